package lamport.lab.analyze;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import lamport.Cli;
import lamport.Fixtures;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Document;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Sheets and logs as people type them, from test/resources/executions. */
class SampleExecutionsTest extends Analyzing {
  @Test
  void aVectorWithNoEqualsSignIsAClaim() {
    Cli result = Cli.run("analyze", sample("no-equals.txt"));
    assertThat(result.out()).contains("Every claimed stamp follows the rules (4 checked)");
    Cli wrong = analyze(Fixtures.read(sample("no-equals.txt")).replace("[1, 2]", "[0, 2]"));
    assertThat(wrong.out()).contains("line 4: q2 has the vector (0,2)");
  }

  @Test
  void otherWordsAreLocalEvents() {
    assertThat(stamps(Cli.run("analyze --json", sample("other-words.txt"))))
        .hasSize(5)
        .endsWith("q3 4 [2,3]");
  }

  @Test
  void withoutArrowsSendsAndReceiptsPairByNumber() {
    Cli result = Cli.run("analyze --json", sample("no-arrows.txt"));
    assertThat(stamps(result)).endsWith("b 6 [4,2]");
    assertThat(result.err()).contains("paired by their numbers");
  }

  @Test
  void ownRatesKeepTheClockCondition() {
    Path sheet = sample("own-rates.txt");
    Cli byRules = Cli.run("analyze", sheet);
    assertThat(byRules.out()).contains("keep the Clock Condition; --clock-condition");
    assertThat(byRules.status()).isEqualTo(1);
    assertThat(Cli.run("analyze --clock-condition", sheet).status()).isZero();
    assertThat(analyze("P ticks by 5\nQ ticks by 7\n" + Fixtures.read(sheet)).status()).isZero();
  }

  @Test
  void aLateReceiptIsTheOneFaultByTheClockCondition() {
    Path sheet = sample("own-rates-late.txt");
    assertThat(Cli.run("analyze --json --clock-condition", sheet).json().findValuesAsText("event"))
        .containsExactly("q2");
    assertThat(Cli.run("analyze", sheet).out()).doesNotContain("keep the Clock Condition");
  }

  @Test
  void thePageOfAPartlyStampedSheetShowsItsFault() {
    Path file = folder.resolve("page.html");
    Cli.run("analyze", sample("partly-stamped.txt"), "--report", file);
    Document page = Jsoup.parse(Fixtures.read(file));
    assertThat(page.select(".by-step .marked .stamp").text()).isEqualTo("2");
    assertThat(page.select(".by-step .marked .label").text()).isEqualTo("q2 must be 3");
    assertThat(page.select(".by-step .event").stream().map(e -> e.select("text").text()))
        .containsExactlyInAnyOrder(
            "? p1 must be 1",
            "2 p2",
            "? p3 must be 3",
            "? q1 must be 1",
            "2 q2 must be 3",
            "? q3 must be 4");
    assertThat(page.select("figcaption").last().text())
        .contains("unequal (0 pairs)", "do not rise (1 pair)");
  }

  @ParameterizedTest
  @CsvSource({"trailing-space.log, 3 3", "word-delimiter.log, 2 1 1", "delimiter-in-text.log, 2 2"})
  void aHeaderMeansWhatItDoesInShiViz(String log, String eventsInAllAndInEach) {
    Cli result = Cli.run("analyze --json", sample(log));
    assertThat(result.json().findValuesAsText("events"))
        .containsExactly(eventsInAllAndInEach.split(" "));
    assertThat(result.err()).isEmpty();
  }

  @Test
  void theLogsOfTwoProcessesAreOneExecution() {
    Cli result = Cli.run("analyze --json", sample("right.log"), sample("left.log"));
    assertThat(stamps(result))
        .containsExactly("left:1 1 [1,0]", "left:2 2 [2,0]", "right:1 3 [2,1]");
    assertThat(result.json().get("orderedPairs").asInt()).isEqualTo(3);
    assertThat(Cli.run("analyze", sample("right.log")).err()).contains("name that too");
  }

  private static Path sample(String name) {
    return Fixtures.RESOURCES.resolve("executions").resolve(name);
  }
}
