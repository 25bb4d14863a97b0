package lamport.proofs;

import static lamport.junit.ProtocolAssert.assertThatProtocol;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.stream.StreamSupport;
import lamport.Cli;
import lamport.Fixtures;
import lamport.model.mistakes.NoWait;
import lamport.model.variants.RicartAgrawala;
import lamport.specs.Property;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The proof of a mutex through each interface, and together with the other features. */
@Tag("slow")
class ProveInACourseTest {
  private static final Path SOLUTION = Fixtures.RESOURCES.resolve("solutions/Ricart.java");
  private static final String LAST_FIELD = "  boolean wants;";

  @TempDir Path folder;

  @Test
  void theInvariantIsInTheClassesOwnWordsShortestFirstAndAlwaysTheSame() {
    Cli first = Cli.run("prove --verbose --json", Proofs.RICART);

    List<String> clauses =
        StreamSupport.stream(first.json().path("invariant").spliterator(), false)
            .map(JsonNode::asText)
            .toList();
    assertThat(clauses)
        .isSortedAccordingTo(Comparator.comparingInt(String::length))
        .anyMatch(clause -> clause.contains(".myTs"));
    assertThat(first.json().path("report").asText())
        .contains(clauses.get(0), "no int or long overflows");
    assertThat(Cli.run("prove --verbose --json", Proofs.RICART)).isEqualTo(first);
  }

  @Test
  void aRealCounterexampleIsShownAndCanBeReplayed() {
    Path file = Fixtures.edited(Proofs.RICART, folder, "id < from", "id != from");
    Path run = folder.resolve("run.txt");

    Cli result = Cli.run("prove", file, "--save", run);

    assertThat(result.status()).isEqualTo(1);
    assertThat(result.out()).startsWith("BitSetClone: violated (III).").contains("wait for ever");
    assertThat(Cli.run("replay", run, file).status()).isEqualTo(1);
  }

  @Test
  void aPropertyOfOnesOwnIsNeverCalledProved() {
    String invariant =
        "@Invariant static boolean calm(GlobalState<BitSetClone, Msg> s) { return true; }";
    Path file = Fixtures.edited(Proofs.RICART, folder, LAST_FIELD, LAST_FIELD + invariant);

    Cli result = Cli.run("prove --json --properties I,calm", file);

    assertThat(result.status()).isEqualTo(3);
    assertThat(result.json().at("/properties/calm/verdict").asText()).isEqualTo("not-proved");
    assertThat(result.json().at("/properties/I/verdict").asText()).isEqualTo("proved");
  }

  @Test
  void aFalseContractIsRefutedBesideAProvedProtocol() {
    Path file =
        Fixtures.edited(
            Proofs.RICART,
            folder,
            "  public long onAppSend",
            "  /*@ ensures \\result == 0; @*/\n  public long onAppSend");

    Cli result = Cli.run("prove --json --properties I,jml", file);

    assertThat(result.status()).isEqualTo(1);
    assertThat(result.json().at("/properties/jml/verdict").asText()).isEqualTo("violated");
    assertThat(result.json().at("/properties/I/verdict").asText()).isEqualTo("proved");
  }

  @Test
  void theWalkthroughsLastStepIsTrue() {
    String page = Fixtures.read(Fixtures.ROOT.resolve("docs/walkthrough.md"));
    String source = page.substring(page.lastIndexOf("```java\n") + 8).split("```", -1)[0];
    Path file = Fixtures.write(folder.resolve("Asking.java"), source);

    assertThat(Proofs.provedOf(file)).containsExactly("I", "III", "exception");
    assertThat(
            Proofs.provedOf(
                Fixtures.edited(
                    file, folder, "== processes - 1", ">= Math.min(processes - 1, 40)")))
        .doesNotContain("I");
  }

  @Test
  void junitAssertsAProof() {
    assertThatProtocol(RicartAgrawala.class).with("network", "reorder").isProved();
    assertThatThrownBy(() -> assertThatProtocol(NoWait.class).isProved(Property.I))
        .isInstanceOf(AssertionError.class)
        .hasMessageContaining("both hold the resource");
  }

  @Test
  void theExerciseGivesItsPointsOnlyForAProof() {
    Path work = folder.resolve("in");
    Fixtures.write(work.resolve("ann.java"), Fixtures.read(SOLUTION));
    String text = Fixtures.read(Proofs.RICART);
    Fixtures.write(
        work.resolve("bob.java"),
        text.replace("deferred) net.send", "deferred) if (p < 400) net.send"));
    Path refused =
        Fixtures.write(folder.resolve("cat.java"), text.replace("id < from", "id % n < from % n"));

    Cli.run("grade --exercise prove-ricart", work, "--out", folder.resolve("out"));

    assertThat(folder.resolve("out/summary.csv"))
        .content()
        .containsPattern("ann,holds,20,")
        .containsPattern("bob,[a-z-]+,5,");
    assertThat(Cli.run("check --exercise prove-ricart", refused).prose())
        .contains("5 of 20 points", "a remainder");
  }
}
