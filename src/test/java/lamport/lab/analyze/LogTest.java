package lamport.lab.analyze;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import lamport.Cli;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class LogTest extends Analyzing {
  private static final String ONE_LINE = "^(?<host>\\w+) (?<clock>{[^}]*}) (?<event>.*)";
  private static final String GOVECTOR =
      """
      b {"b":2, "a":1}
      got it
      a {"a":1, "idle":0}
      sent {"key":"value"}
      b {"b":1}
      began
      """;
  private static final String SHIVIZ =
      """
      began
      b {"b":1}
      sent {"key":"value"}
      a {"a":1}
      got it
      b {"a":1,"b":2}
      """;

  static List<String> forms() {
    String header = "(?<host>\\S*) (?<clock>{.*})\\n(?<event>.*)\n";
    return List.of(
        GOVECTOR,
        SHIVIZ,
        "\uFEFF" + GOVECTOR.replace("\n", " \r\n").strip(),
        SHIVIZ.replace("\n", "\r\n\r\n"),
        GOVECTOR.replace("\n", "\n\n"),
        "A title\n" + GOVECTOR,
        "A title\n" + SHIVIZ,
        header + "\n" + GOVECTOR,
        header + GOVECTOR,
        "\n^=== (?<trace>.*) ===$\n=== one ===\n" + SHIVIZ);
  }

  @ParameterizedTest
  @MethodSource("forms")
  void theUsualFormsNeedNoOption(String log) {
    Cli result = analyze(log, "--json");
    assertThat(stamps(result)).containsExactly("a:1 1 [1,0]", "b:1 1 [0,1]", "b:2 2 [1,2]");
    assertThat(result.json().findValuesAsText("text"))
        .containsExactly("sent {\"key\":\"value\"}", "began", "got it");
    assertThat(result.status()).isZero();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"a {\"a\":1}\nb {\"b\":1}\ntext", "x\nc {\"c\":1}\na {\"a\":1}\nb {\"b\":1}"})
  void anEventWithoutTextDoesNotSwallowItsNeighbour(String log) {
    assertThat(stamps(analyze(log, "--json"))).hasSize(log.split("\\{", -1).length - 1);
  }

  @Test
  void aDelimiterPartsExecutions() {
    String log = "== one ==\na {\"a\":1} x\nb {\"b\":1} y\n== two ==\na {\\\"a\\\":1} z\n";
    Object delimiter = whole("^== (?<trace>.*) ==$");
    Cli result = analyze(log, "--json --regex", whole(ONE_LINE), "--delimiter", delimiter);
    assertThat(result.json().findValuesAsText("title")).containsExactly("one", "two");
    assertThat(result.json().findValuesAsText("events")).containsExactly("3", "2", "1");
    assertThat(result.err()).isEmpty();
    assertThat(
            analyze(log, "--execution 2 --regex", whole(ONE_LINE), "--delimiter", delimiter).out())
        .contains("two: 1 event")
        .doesNotContain("one:");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          a {"a":1,"b":1} x/b {"a":1,"b":1} y     | 2 | form a cycle
          a {"a":1} x/b {"a":2,"b":1} y           | 2 | a receipt with no send
          a {"a":1,"ghost":1} x                   | 1 | a receipt with no send
          a {"a":1} x/a {"a":3} y                 | 2 | a gap in the own entries of 'a'
          a {"a":1} x/a ("a":2) y/a {"a":3} z     | 3 | the first of them line 2
          a {"a":1} x/a {"a":1} y                 | 2 | own entry 1 here and on line 1
          a {"b":1} x                             | 1 | no entry for its own host
          a {"a":1.5} x                           | 1 | is not a vector clock
          a {"a":99999999999} x                   | 1 | is not a vector clock
          a {"a":1,"a":2} x                       | 1 | two entries
          /nothing fits/at all                    | 2 | --regex does not match here, at 'nothing fits'
          """)
  void aBrokenLogIsReportedWithItsLine(String lines, int line, String cause) {
    assertRefused(analyze(lines.replace('/', '\n'), "--regex", whole(ONE_LINE)), line, cause);
  }

  @Test
  void linesThatNoEventTookAreNamed() {
    Cli result =
        analyze(
            "a {\"a\":1} x\n-noise\u001b[2J\n\na {\"a\":2} y\n-end",
            "--json --regex",
            whole(ONE_LINE));
    assertThat(result.json().get("skippedLines")).hasToString("[2,5]");
    assertThat(result.err()).contains("line 2: no event took '-noise\\u001b[2J'", "line 5");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          a {"a":1} x/b {"a":1,"b":1} y/b {"b":2} z          | line 3: b:2 has the vector (0,2)
          a {"a":1} x/b {"a":1,"b":1} y/c {"b":1,"c":1} z    | the entry of a must be 1
          """)
  void aClockThatForgetsIsAFault(String lines, String fault) {
    Cli result = analyze(lines.replace('/', '\n'), "--regex", whole(ONE_LINE));
    assertThat(result.out()).contains("1 of 3 claimed stamps breaks the rules", fault);
    assertThat(result.status()).isEqualTo(1);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          {.*}            | {x}
          a{2}{,}         | aa{,}
          [[&&]+          | [&
          a[^]b           | a b
          (?<a_b>x)\\k<a_b> | xx
          \\e\\p\\/\\h    | ep/h
          /A\\sb/gi       | a\u00a0B
          """)
  void patternsMeanWhatTheyDoInJavaScript(String pattern, String text) {
    assertThat(JavaScriptPattern.compile(pattern).matcher(text).matches()).isTrue();
  }

  @Test
  void aPatternThatCannotWorkIsRefused() {
    assertThat(analyze(GOVECTOR, "--regex (?<host>").err())
        .contains("--regex: this is not a pattern");
    assertThat(analyze(GOVECTOR, "--regex (?<host>.)(?<event>.)").err())
        .contains("needs a group (?<clock>");
    Cli endless = analyze("x".repeat(500), "--regex (?<host>.*)(?<event>.*.*.*.*)(?<clock>y)");
    assertRefused(endless, 1, "in reasonable time");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"figure1", "1 --processes 12 --events 150", "2 --send-probability 1 --events 99"})
  void ourExportReadsBackWithTheSameStamps(String source) {
    Path log = folder.resolve("out.log");
    Cli original = Cli.run("analyze", source, "--json --shiviz", log);
    Cli again = Cli.run("analyze", log, "--json");
    assertThat(again.status()).isZero();
    assertThat(again.err()).isEmpty();
    for (String key : List.of("stamp", "vector", "process", "orderedPairs")) {
      assertThat(again.json().findValues(key))
          .isNotEmpty()
          .isEqualTo(original.json().findValues(key));
    }
  }

  @Test
  void theCounterexamplesOfACheckReadBack() {
    Path log = folder.resolve("out.log");
    Cli.run("check no-max --shiviz", log);
    assertThat(Cli.run("analyze", log, "--json").json().findValuesAsText("title"))
        .containsExactly("1. The Clock Condition", "2. Condition III");
    Cli.run("check central --shiviz", log);
    assertThat(Cli.run("analyze", log, "--compare P1:1 P2:2").out())
        .contains("P1:1 happened before P2:2");
  }
}
