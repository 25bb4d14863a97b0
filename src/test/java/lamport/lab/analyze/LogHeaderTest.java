package lamport.lab.analyze;

import static org.assertj.core.api.Assertions.assertThat;

import lamport.Cli;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LogHeaderTest extends Analyzing {
  private static final String CLOCK_FIRST = "(?<host>\\S*) (?<clock>{.*})\\n(?<event>.*)";
  private static final String TEXT_FIRST = "(?<event>.*)\\n(?<host>\\S*) (?<clock>{.*})";

  /** CF and TF stand for the two patterns, and a1 for a clock line. */
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          TF/NEXT/x/a1/NEXT/y/a1                        | x ; y | []
          /NEXT/x/a1/NEXT/y/a1                          | x ; y | []
          /NEXT/a1/x/NEXT/a1/y                          | x ; y | []
          CF/run \\d+/run 1/a1/x/run 2/a1/rerun 3       | x ; rerun 3 | []
          CF/---/a1/x --- y/a2/z                        | x --- y, z | []
          TF/x/a1/x/a2                                  | x, x  | []
          /x/a1/x/a2                                    | x, x  | []
          CF/Run of Monday/a1/x                         | x     | [2]
          CF//a1/x/DEBUG saw a2/a2/y                    | x, y  | [5]
          CF//a1/x/DEBUG saw b1                         | x     | [5]
          CF//1700000000 a1/x/a2/y                      | x, y  | []
          CF//INFO a1/x/INFO a2/y                       | x, y  | []
          CF//a1/x/INFO a2/y/INFO a3/z                  | x, y, z | []
          CF/^=== Run/=== Run 1/a1/x/=== Run 2/a1/y     | x ; y | []
          17 a1/x/18 a2/19 a3/y                         | x, , y | []
          sent {"key":"value"}/a1                       | sent {"key":"value"} | []
          """)
  void theHeaderIsReadAsShiVizReadsIt(String lines, String texts, String skipped) {
    String log =
        lines
            .replaceAll("\\b([ab])(\\d)\\b", "$1 {\"$1\":$2}")
            .replace("CF", CLOCK_FIRST)
            .replace("TF", TEXT_FIRST);
    for (String lineEnd : new String[] {"\n", " \t\r\n"}) {
      Cli result = analyze(log.replace("/", lineEnd), "--json");
      assertThat(result.json().get("executions"))
          .map(execution -> String.join(", ", execution.findValuesAsText("text")))
          .containsExactly(texts.split(" ; "));
      assertThat(result.json().get("skippedLines")).hasToString(skipped);
    }
  }

  @Test
  void aClockCountsHoweverFarIntoItsLineItIs() {
    String prefix = "-".repeat(70);
    String log = "a {\"a\":1}\nx\n%s a {\"a\":2}\ny\n%s a {\"a\":3}\nz".formatted(prefix, prefix);
    assertThat(stamps(analyze(CLOCK_FIRST + "\n\n" + log, "--json"))).hasSize(3);
  }

  @Test
  void aLogThatNoFitMendsKeepsItsError() {
    assertRefused(analyze(CLOCK_FIRST + "\n\na {\"a\":1}\nx\na {\"a\":3}\ny"), 5, "a gap");
  }
}
