package lamport.lab.analyze;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.nio.file.Path;
import lamport.Cli;
import lamport.Fixtures;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SeveralLogsTest extends Analyzing {
  private static final String A = "a {\"a\":1}\nsend\n";
  private static final String B = "b {\"b\":1, \"a\":1}\nreceive\n";
  private static final String HEADER = "(?<host>\\S*) (?<clock>{.*})\\n(?<event>.*)\n";

  @Test
  void eachFileHasItsOwnForm() {
    Cli result = together(HEADER + "\n" + B, "send\na {\"a\":1}");
    assertThat(stamps(result)).containsExactly("a:1 1 [1,0]", "b:1 2 [1,1]");
    assertThat(result.json().findValuesAsText("text")).containsExactly("send", "receive");
  }

  @Test
  void theFirstFilesHeaderServesTheOthers() {
    String header = "(?<host>\\w+): (?<event>\\w+) (?<clock>{.*})\n\n";
    assertThat(stamps(together(header + "a: send {\"a\":1}", "b: got {\"a\":1,\"b\":1}")))
        .endsWith("b:1 2 [1,1]");
  }

  @Test
  void aLineIsToldWithItsFile() {
    Cli result = together(A, B + "noise\nb {\"b\":2}\nforgets a");
    assertThat(result.err()).contains("second.log, line 3: no event took");
    assertThat(result.json().get("skippedLines")).hasToString("[3]");
    JsonNode fault = result.json().at("/executions/0/faults/0");
    assertThat(fault.get("file").asText()).endsWith("second.log");
    assertThat(fault.get("line").asInt()).isEqualTo(4);
    assertThat(together(A, A).err()).contains("second.log, line 1: ", "first.log, line 1");
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "1700000000000000001 "})
  void theRunsThatGoVectorAppendsArePairedInOrder(String timestamp) {
    String run = timestamp + " \n=== Execution #Mon Jan  5 10:00:0%d UTC 2026  ===\n" + timestamp;
    String first = run.formatted(1) + A + run.formatted(5) + A;
    String second = run.formatted(2) + B + run.formatted(6) + "b {\"b\":1}\nidle\n";
    for (Cli result :
        new Cli[] {together(first, second), analyze(HEADER + "\n" + first + second, "--json")}) {
      assertThat(result.json().findValuesAsText("orderedPairs")).containsExactly("1", "1", "0");
      assertThat(result.err()).isEmpty();
    }
  }

  @Test
  void filesThatDoNotBelongTogetherAreRefused() {
    String header = HEADER + "== (?<trace>.*) ==\n";
    assertThat(together(header + "== x ==\n" + A + "== y ==\n" + A, B).err())
        .contains("has 2 executions and", "second.log has 1");
    assertThat(together(header + "== x ==\n" + A, header + "== y ==\n" + B).err())
        .contains("has the execution 'x' where");
    assertThat(together(A, "P: p1").err()).contains("second.log: it has no clock");
  }

  @Test
  void anEmptyLogIsNamed() {
    Cli result = together(A, "");
    assertThat(stamps(result)).hasSize(1);
    assertThat(result.err()).contains("second.log has no event");
  }

  @Test
  void noneOfThemIsWrittenOver() {
    Path second = folder.resolve("second.log");
    String log = HEADER + "\n" + B;
    assertThat(together(A, log, "--shiviz=" + second).err()).contains("named twice");
    assertThat(Fixtures.read(second)).isEqualTo(log);
  }

  private Cli together(String first, String second) {
    return together(first, second, "--json");
  }

  private Cli together(String first, String second, String option) {
    return Cli.run(
        "analyze",
        whole(option),
        Fixtures.write(folder.resolve("first.log"), first),
        Fixtures.write(folder.resolve("second.log"), second));
  }
}
