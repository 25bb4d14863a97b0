package lamport.pathfinder;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.nio.file.Path;
import lamport.Cli;
import lamport.Fixtures;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The real Java PathFinder against the embedded engine. */
@NeedsJpf
class JpfEngineTest {
  @TempDir Path folder;

  @ParameterizedTest
  @ValueSource(
      strings = {
        "lamport --processes 2",
        "no-tie-break --properties I",
        "no-max",
        "lamport --crashes 1 --app-messages 0",
        "clocks-folded"
      })
  void agreesOnVerdictsAndLengths(String arguments) {
    assertAgreement(arguments);
  }

  @Tag("slow")
  @ParameterizedTest
  @ValueSource(
      strings = {
        "lamport --rounds 2",
        "lamport-initial-holder --rounds 1",
        "lamport-initial-holder --rounds 2",
        "lamport-footnotes --rounds 1",
        "lamport-footnotes --rounds 2",
        "ricart-agrawala --rounds 1",
        "ricart-agrawala --rounds 2",
        "state-machine --rounds 1",
        "state-machine --rounds 2",
        "state-machine --crashes 1 --rounds 1",
        "state-machine-eager",
        "state-machine-queue --rounds 1",
        "state-machine-queue --rounds 2 --app-messages 0",
        "clocks-converse",
        "clocks-strong",
        "clocks-strong-stamped --events 3",
        "siblings --events 4",
        "last-writer-wins",
        "central --properties II",
        "no-tie-break",
        "no-wait",
        "no-ack",
        "no-release",
        "no-increment",
        "ack-set --properties clock",
        "lamport --network reorder",
        "lamport --lose 1",
        "lamport --crashes 1",
        "lamport --phone-calls 1 --rounds 1",
        "lamport --duplicate 1 --rounds 1",
        "ricart-agrawala --network reorder --rounds 1"
      })
  void agreesOnEveryBuiltInAndFault(String arguments) {
    assertAgreement(arguments);
  }

  @Test
  void countsTheSameStates() {
    assertSameCount("lamport --rounds 1 --properties I");
  }

  @Tag("slow")
  @ParameterizedTest
  @ValueSource(
      strings = {
        "lamport --properties I --rounds 2",
        "lamport --properties I --rounds 3",
        "clocks --events 5"
      })
  void countsTheSameStatesAtLargerSizes(String arguments) {
    assertSameCount(arguments);
  }

  @Tag("slow")
  @Test
  void checksEveryPropertyOfTheReferenceInAllFiveScopes() {
    Cli jpf = underJpf("lamport");
    JsonNode embedded = Cli.run("check lamport --json").json();

    assertThat(jpf.status()).isZero();
    assertThat(jpf.json().findValues("states")).isEqualTo(embedded.findValues("states"));
    assertThat(jpf.json().path("scopes").findValuesAsText("engine"))
        .filteredOn("jpf"::equals)
        .hasSize(5);
    assertThat(jpf.json().path("properties").findValuesAsText("verdict")).containsOnly("holds");
  }

  @Test
  void neverPassesALivelock() {
    Cli result =
        Cli.run("check --engine jpf --json --app-messages 0", Fixtures.submission("Polite"));

    assertThat(result.summary()).isEqualTo("III unknown");
    assertThat(result.status()).isEqualTo(3);
  }

  @Test
  void aLimitIsUnknown() {
    Cli result = underJpf("lamport --rounds 2 --max-states 50");

    assertThat(result.status()).isEqualTo(3);
    assertThat(result.lastScope().path("limit").asText()).isEqualTo("states");
  }

  @Test
  void itsRunsAreSavedAndReplayedLikeAnyOther() {
    Path run = folder.resolve("run.txt");
    Cli.run("check no-wait --properties I --engine jpf --save", run);

    assertThat(Cli.run("replay --json", run).summary()).isEqualTo("I in 4");
  }

  @Test
  void refusesWhatTheGuardsRefuse() {
    Cli result = Cli.run("check --engine jpf", Fixtures.submission("StaticQueue"));

    assertThat(result.status()).isEqualTo(2);
    assertThat(result.err()).contains("StaticQueue.queue");
  }

  @Test
  void aGapInItsLibraryIsNoViolationAndNoPass() {
    String source =
        Fixtures.read(Fixtures.submission("TokenRing"))
            .replace(
                "wants = true;",
                "wants = true; java.util.Comparator.<String>naturalOrder()"
                    + ".thenComparingInt(String::length).compare(\"a\", \"a\");");
    Path file = Fixtures.write(folder.resolve("TokenRing.java"), source);

    Cli result = Cli.run("check --engine jpf --processes 2 --properties I", file);

    assertThat(result.status()).isEqualTo(2);
    assertThat(result.err()).contains("Java PathFinder", "default engine");
  }

  private static void assertAgreement(String arguments) {
    Cli embedded = Cli.run("check --json", arguments);
    Cli jpf = underJpf(arguments);

    assertThat(jpf.summary()).isEqualTo(embedded.summary());
    assertThat(jpf.status()).isEqualTo(embedded.status());
    assertThat(jpf.json().path("scopes").size()).isEqualTo(embedded.json().path("scopes").size());
    if (embedded.lastScope().path("complete").asBoolean()) {
      assertThat(jpf.json().findValues("requestsGranted"))
          .isEqualTo(embedded.json().findValues("requestsGranted"));
    }
  }

  private static void assertSameCount(String arguments) {
    assertThat(underJpf(arguments).lastScope().path("states").asLong())
        .isPositive()
        .isEqualTo(Cli.run("check --json", arguments).lastScope().path("states").asLong());
  }

  /** Logs JPF's own statistics, which are the evidence that it ran. */
  private static Cli underJpf(String arguments) {
    Cli result = Cli.run("check --engine jpf --json", arguments);
    assertThat(result.json().path("engine").asText()).isEqualTo("jpf");
    System.out.println("JPF on " + arguments + ": " + result.summary());
    result
        .json()
        .findValues("statistics")
        .forEach(
            lines ->
                lines.forEach(
                    line -> {
                      if (line.asText().matches("(elapsed|states|choice|max memory|with a).*")) {
                        System.out.println("  " + line.asText());
                      }
                    }));
    return result;
  }
}
