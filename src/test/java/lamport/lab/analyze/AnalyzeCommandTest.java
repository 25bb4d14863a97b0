package lamport.lab.analyze;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.nio.file.Path;
import java.util.List;
import lamport.Cli;
import lamport.Fixtures;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Document;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class AnalyzeCommandTest extends Analyzing {
  @Test
  void figure1HasThePapersFigures() {
    Cli result = Cli.run("analyze figure1 --json");
    JsonNode json = result.json();
    assertThat(List.of("events", "processes", "orderedPairs", "concurrentPairs"))
        .map(key -> json.get(key).asInt())
        .containsExactly(15, 3, 58, 47);
    assertThat(String.join("; ", stamps(result)))
        .isEqualTo(
            "p1 1 [1,0,0]; q1 1 [0,1,0]; r1 1 [0,0,1]; p2 2 [2,1,0]; q2 2 [1,2,0]; r2 2 [0,0,2]; "
                + "p3 3 [3,1,0]; q3 3 [1,3,0]; q4 4 [1,4,0]; q5 5 [1,5,0]; r3 5 [1,4,3]; "
                + "p4 6 [4,5,0]; q6 6 [1,6,0]; r4 6 [1,4,4]; q7 7 [1,7,2]");
    Fixtures.assertMatchesExpected(
        "analyze/figure1", Cli.run("analyze figure1 --compare p1 r4").out());
  }

  @ParameterizedTest
  @CsvSource({
    "p1 r4, before, p1 q2 q4 r3 r4",
    "R4 Q:1, after, q1 r4",
    "p3 q3, concurrent, ''",
    "p1 p1, same, ''"
  })
  void comparesTwoEvents(String pair, String relation, String chain) {
    JsonNode comparison =
        Cli.run("analyze figure1 --json --compare", pair).json().findValue("comparison");
    assertThat(comparison.get("relation").asText()).isEqualTo(relation);
    assertThat(
            String.join(" ", comparison.get("chain").valueStream().map(JsonNode::asText).toList()))
        .isEqualTo(chain);
  }

  @Test
  void aSeedGivesOneExecution() {
    String seven = Cli.run("analyze 7 --processes 4 --events 20").out();
    assertThat(seven).contains("20 events on 4 processes");
    assertThat(seven).isEqualTo(Cli.run("analyze --seed 7 --processes 4 --events 20").out());
  }

  @Test
  void countsPassTheRangeOfAnInt() {
    JsonNode json = Cli.run("analyze 1 --processes 1 --events 100000 --json").json();
    assertThat(json.get("orderedPairs").asLong()).isEqualTo(100_000L * 99_999 / 2);
    assertThat(json.get("concurrentPairs").asLong()).isZero();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          ''                                 | name one of
          figure1 --compare p1 z9            | has no event 'z9'
          figure1 --events 3                 | only for a random execution
          figure1 --execution 2              | has 1 execution
          1 --send-probability 2             | from 0 to 1
          1 --events 2000000000              | too large
          no-such-file.log                   | no such file
          """)
  void badArgumentsAreNamed(String arguments, String cause) {
    Cli result = Cli.run("analyze", arguments);
    assertThat(result.err()).contains(cause);
    assertThat(result.status()).isEqualTo(2);
  }

  @Test
  void theMatricesShowWhereStampsMislead() {
    Path file = folder.resolve("page.html");
    Cli.run("analyze figure1 --report", file);
    Document page = Jsoup.parse(Fixtures.read(file));
    assertThat(page.select(".matrix .before, .matrix .invented, .matrix .wrong"))
        .map(cells -> cells.attr("d").split("M", -1).length - 1)
        .containsExactly(58, 58 + 36, 2 * 36);

    analyze("A: a1=1 a2=2\nB: b1=2\na2 -> b1", "--report", file);
    page = Jsoup.parse(Fixtures.read(file));
    assertThat(page.select("figcaption").last().text()).contains("do not rise (1 pair)");
    assertThat(page.select(".by-step .marked .label").text()).isEqualTo("b1 must be 3");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          P: p1=2/Q: q1=1/p1 -> q1             | q1 must be 2       | q1 is stamped 1, but must be 2. Nor does it follow from the earlier slips: IR2 gives 3
          P: p1=(2,0)/Q: q1=(0,1)/p1 -> q1     | q1 must be (1,1)   | but the rules give (1,1): the entry of P must be 1. Nor does it follow from the earlier slips, which lead to (2,1)
          P: p1=9 p2=5 p3=4/mark by the Clock Condition | p3 must be above 9 | is stamped 5; it must be above p1's 9
          """)
  void afterTwoSlipsTheDiagramAndTheTableGiveTheSameRightValue(
      String sheet, String label, String sentence) {
    Path file = folder.resolve("page.html");
    analyze(sheet.replace('/', '\n'), "--report", file);
    Document page = Jsoup.parse(Fixtures.read(file));
    assertThat(page.select(".by-step .marked .label").last().text()).isEqualTo(label);
    assertThat(page.select("td").last().text()).contains(sentence);
  }

  @Test
  void pastTheirLimitTheMatricesAreLeftOut() {
    Path file = folder.resolve("page.html");
    Cli.run("analyze 1 --events 201 --report", file);
    Document page = Jsoup.parse(Fixtures.read(file));
    assertThat(page.select(".matrix")).isEmpty();
    assertThat(page.select(".left-out").text()).contains("up to 200 events, and there are 201");
    assertThat(page.select(".by-step .event")).hasSize(201);
  }

  @Test
  void aLogsTextStaysText() {
    Path file = folder.resolve("page.html");
    String log = "<img/src=x> {\"<img/src=x>\":1}\n</script><img src=x onerror=alert(1)>\u001b[2J";
    assertThat(analyze(log, "--report", file).out()).contains("alert(1)>\\u001b[2J");
    assertThat(Jsoup.parse(Fixtures.read(file)).select("img")).isEmpty();
  }

  @Test
  void theLogIsNotWrittenOver() {
    assertThat(analyze("A: a1", "--shiviz", folder.resolve("in.txt")).status()).isEqualTo(2);
    assertThat(folder.resolve("in.txt")).hasContent("A: a1");
  }
}
