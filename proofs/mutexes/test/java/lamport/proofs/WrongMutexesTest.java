package lamport.proofs;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import lamport.Cli;
import lamport.Fixtures;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** No wrong class is proved, least of all one whose mistake no search reaches. */
@Tag("slow")
class WrongMutexesTest {
  private static final String DEFERS = "else if (wants && (";

  @TempDir Path folder;

  static List<Path> wrongFiles() throws IOException {
    try (Stream<Path> files = Files.list(Fixtures.RESOURCES.resolve("plan/wrong"))) {
      return files.sorted().toList();
    }
  }

  /** Each of these breaks a condition on grants, or is no mutex at all. */
  @ParameterizedTest
  @MethodSource("wrongFiles")
  void aWrongSubmissionIsNotProved(Path file) {
    assertThat(Proofs.provedOf(file)).doesNotContain("II", "III");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          else if (wants && ( | else if (wants && m.ts() < 1_000_000 && ( | I
          else if (wants && ( | else if (wants && from != 40 && ( | I
          all.cardinality() == n | all.cardinality() >= Math.min(n, 40) | I
          deferred) net.send | deferred) if (p < 40) net.send | III
          Math.max(clock, ts) + 1 | (ts < 1_000_000 ? Math.max(clock, ts) : clock) + 1 | clock
          myTs = ++clock; | myTs = Math.min(++clock, 1_000_000); | II
          wants = false; | wants = false; assert n < 40; | exception
          """)
  void aMistakeBeyondAnySearchIsNotProved(String right, String wrong, String broken) {
    assertThat(Proofs.provedOf(Fixtures.edited(Proofs.RICART, folder, right, wrong)))
        .doesNotContain(broken);
  }

  /** Each turn of a loop makes its own choices. Here two turns differ, and then it throws. */
  @ParameterizedTest
  @ValueSource(
      strings = {
        "List<Integer> all = new ArrayList<>(); for (int p = 0; p < n; p++) all.add(p); while (!all.isEmpty()) { if (all.size() == 1) a = true; else b = true; all.remove(0); }",
        "BitSet all = new BitSet(); all.set(0, n); for (int p = all.nextSetBit(0); p >= 0; p = all.nextSetBit(p + 1)) if (all.nextSetBit(p + 1) < 0) a = true; else b = true;",
        "for (int p = 0; p < n; p++) { boolean up = p == 0; int w = java.util.stream.IntStream.range(0, n).filter(q -> q != id).boxed().min((x, y) -> up ? x - y : y - x).get(); if (w < id) a = true; else b = true; }"
      })
  void turnsThatDifferAreNotTakenToBeAlike(String loop) {
    String trap =
        "wants = false; if (clock > 1_000_000) { boolean a = false, b = false; "
            + loop
            + " assert !(a && b); }";

    assertThat(Proofs.provedOf(Fixtures.edited(Proofs.RICART, folder, "wants = false;", trap)))
        .isEmpty();
  }

  @Test
  void whatTheCheckPassesIsShownAsAStepWithItsLines() {
    Path file =
        Fixtures.edited(Proofs.RICART, folder, DEFERS, "else if (wants && m.ts() < 1_000_000 && (");

    Cli result = Cli.run("prove --properties I", file);

    assertThat(result.status()).isEqualTo(3);
    assertThat(result.prose())
        .startsWith("BitSetClone: not proved (I")
        .containsPattern("Step: . receives \\(isRequest=true\\) from ., with ts = 100\\d{4}")
        .contains("BitSetClone.java:22 else net.send(from, new Msg(false, clock));")
        .contains("No run need reach this state", "`lamport check` finds no violation");
  }
}
