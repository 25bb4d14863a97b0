package lamport.lab.analyze;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.nio.file.Path;
import lamport.Cli;
import lamport.Fixtures;
import org.jsoup.Jsoup;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ClockRulesTest extends Analyzing {
  private static final String EVENTS = "P: p1 p2\nQ: q1 q2\np2 -> q2\n";

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          P starts at 10 and ticks by 5/Q ticks by 7   | p1 15, p2 20, q1 7, q2 21
          P (start 10, step 5):/Q (d=7):               | p1 15, p2 20, q1 7, q2 21
          P: start=10 step=5/Q: step=7                 | p1 15, p2 20, q1 7, q2 21
          P: start=10/Q: start=0/P: step 5/Q: step 7   | p1 15, p2 20, q1 7, q2 21
          P starts at 10. P ticks by 5, Q ticks by 7.  | p1 15, p2 20, q1 7, q2 21
          steps: P=5, Q=7/start: P=10                  | p1 15, p2 20, q1 7, q2 21
          P's clock ticks by 5, Q by 7/P starts at 10. | p1 15, p2 20, q1 7, q2 21
          P ticks by 5/Q ticks by 30                   | p1 5, p2 10, q1 30, q2 60
          All clocks start at 3 and tick by 2          | p1 5, p2 7, q1 5, q2 8
          start = 3/d = 2                              | p1 5, p2 7, q1 5, q2 8
          P and Q tick by 2/receipt: max + step        | p1 2, p2 4, q1 2, q2 6
          clocks tick by 2/Q ticks by 1                | p1 2, p2 4, q1 1, q2 5
          first stamp 0                                | p1 0, p2 1, q1 0, q2 2
          Step 2                                       | p1 1, p2 2, q1 1, q2 3
          """)
  void aSheetStatesItsClocks(String rules, String expected) {
    assertThat(stamps(analyze(rules.replace('/', '\n') + "\n" + EVENTS, "--json")))
        .map(event -> event.substring(0, event.lastIndexOf(' ')))
        .containsExactlyInAnyOrder(expected.split(", "));
  }

  @Test
  void eventsMayHaveTheNamesOfSettings() {
    Cli result = analyze("P: start=1 d\nd = 2", "--json");
    assertThat(stamps(result)).containsExactly("start 1 [1]", "d 2 [2]");
    assertThat(result.json().findValue("claims").asInt()).isEqualTo(2);
    assertRefused(analyze("P: a=1\nP: tick=2"), 2, "may set a clock or list an event");
  }

  @Test
  void orderAndCountsFollowTheStatedClocks() {
    Cli result = analyze(EVENTS + "P starts at 999999999 and ticks by 999999999", "--json");
    assertThat(stamps(result)).startsWith("q1 1 [0,1]").endsWith("q2 2999999998 [2,2]");
    assertThat(result.json().findValue("concurrentPairsWithUnequalStamps").asInt()).isEqualTo(2);
  }

  @Test
  void aFaultIsToldByTheStatedClocks() {
    assertThat(analyze(EVENTS + "P ticks by 5\np1=4 p2=11 q2=11").out())
        .contains(
            "p1 is stamped 4, but P starts at 0 and ticks by 5, which gives 5.",
            "p2 is stamped 11, but must be 10. Nor does it follow from the earlier slips: IR1 gives 9,",
            "5 more than p1's 4.");
    assertThat(analyze(EVENTS + "d = 2\np1=2 p2=4 q1=2 q2=6").out()).contains("max + step");
    assertThat(analyze(EVENTS + "Clocks start at 1\np1=1 p2=2").out()).contains("stamp 1'");
  }

  @Test
  void thePageDrawsTheStatedClocks() {
    Path page = folder.resolve("page.html");
    analyze(EVENTS + "P ticks by 500000", "--report", page);
    assertThat(Jsoup.parse(Fixtures.read(page)).select(".by-step .event .stamp").eachText())
        .containsExactlyInAnyOrder("500000", "1000000", "1", "1000001");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          Z ticks by 5                    | 1 | no such process
          P ticks by 0                    | 1 | at least 1
          P ticks by 2/P ticks by 3       | 2 | line 1 sets this clock otherwise
          Assume that it ticks by 5 here  | 1 | cannot read
          P ticks by 2.5                  | 1 | cannot read
          """)
  void aRuleThatCannotBeUsedIsRefused(String rules, int line, String cause) {
    assertRefused(analyze(rules.replace('/', '\n') + "\n" + EVENTS), line, cause);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"Mark by the Clock Condition", "marking: clock condition", "Clock Condition only"})
  void aSheetAsksForTheClockConditionAlone(String rule) {
    Cli result = analyze(rule + "\n" + EVENTS + "p1=0 p2=40 q1=50 q2=51", "--json");
    assertThat(result.status()).isZero();
    assertThat(stamps(result))
        .containsExactly("p1 0 [1,0]", "p2 40 [2,0]", "q1 50 [0,1]", "q2 51 [2,2]");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          P: a=5 b=5                          | b  | 0
          P: a=9 b/Q: c d=9/b -> c            | d  | 0
          P: a=20/Q: b=14 c=15 d=21/a -> b    | b  | 1
          P: a=7 b=9 (3)                      | b  | 0
          P: a=1 b c=2/Q: d=1                 | '' | 0
          """)
  void theClockConditionComparesClaimsAlongChains(String lines, String faults, int carriedOn) {
    JsonNode json = analyze(lines.replace('/', '\n'), "--json --clock-condition").json();
    assertThat(String.join(" ", json.findValuesAsText("event"))).isEqualTo(faults);
    assertThat(json.findValue("carriedOn").asInt()).isEqualTo(carriedOn);
  }
}
