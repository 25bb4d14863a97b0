package lamport.proofs;

import static org.assertj.core.api.Assertions.assertThat;

import lamport.Cli;
import lamport.checker.load.BuiltIn;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The claims of docs/verified.md that rest on {@code lamport prove}. */
class ShippedMutexesTest {
  @Test
  void thePapersAlgorithmIsProvedFromItsJava() {
    assertAllIsProved(Cli.run("prove lamport --json"));
  }

  @Tag("slow")
  @ParameterizedTest
  @ValueSource(
      strings = {
        "lamport-initial-holder",
        "lamport-footnotes",
        "ricart-agrawala",
        "ricart-agrawala --network reorder"
      })
  void aVariantIsProved(String arguments) {
    assertAllIsProved(Cli.run("prove --json", arguments));
  }

  /** docs/built-ins.md says what each breaks. */
  @Tag("slow")
  @ParameterizedTest
  @CsvSource({
    "no-tie-break, clock II III exception",
    "no-wait, clock exception",
    "no-ack, clock I II exception",
    "no-release, clock I II exception",
    "no-max, I exception",
    "no-increment, I exception",
    "ack-set, I III exception",
    "central, ''"
  })
  void ofAMistakeOnlyWhatItKeepsIsProved(String name, String proved) {
    assertThat(String.join(" ", Proofs.provedOf(BuiltIn.named(name).orElseThrow().load())))
        .isEqualTo(proved);
  }

  @Tag("slow")
  @Test
  void thePapersAlgorithmNeedsFifoChannels() {
    Cli result = Cli.run("prove lamport --network reorder --properties I");

    assertThat(result.status()).isEqualTo(1);
    assertThat(result.prose()).startsWith("lamport: violated (I).").contains("out of order");
  }

  private static void assertAllIsProved(Cli result) {
    assertThat(result.status()).as(result.err() + result.out()).isZero();
    assertThat(result.json().path("properties").findValuesAsText("verdict"))
        .hasSize(5)
        .containsOnly("proved");
  }
}
