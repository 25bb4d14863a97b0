package lamport.prover.key;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import lamport.prover.key.KeyProver.ProofOutcome;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** KeY proves the JML contracts of the shipped source, under Java's own integers. */
@Tag("key")
@Tag("slow")
class ContractsTest {
  private static Loaded all;

  /** A call brings in all cases of its callee. A normal case needs no exceptional one. */
  private static Loaded normal;

  @BeforeAll
  static void start(@TempDir Path one, @TempDir Path other) throws IOException {
    all = JmlSources.shipped().load(one);
    normal = JmlSources.shipped().normalCasesOnly().load(other);
  }

  @AfterAll
  static void stop() {
    all.close();
    normal.close();
  }

  static List<String> listed() {
    return ListedContract.all().stream().map(ListedContract::name).toList();
  }

  @Test
  void theContractsInTheSourceAreThoseListed() {
    assertThat(all.claims()).extracting(Claim::name).containsExactlyInAnyOrderElementsOf(listed());
  }

  @ParameterizedTest(name = "{0}")
  @MethodSource("listed")
  void isProved(String contract) {
    Loaded key = contract.contains(" throws") ? all : normal;
    ProofOutcome outcome = key.prove(contract);

    assertThat(outcome.open()).isEmpty();
    assertThat(key.names(outcome.used()))
        .as("contracts assumed")
        .isSubsetOf(listed())
        .doesNotContain(contract);
  }
}
