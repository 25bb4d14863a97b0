package lamport.proofs.key;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import lamport.proofs.Deadline;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** No contract is proved for nothing: each has a bug that leaves its proof open. */
@Tag("slow")
class SeededBugsTest {
  @ParameterizedTest(name = "{0}")
  @MethodSource("lamport.proofs.key.ListedContract#all")
  void aBugLeavesTheProofOpen(ListedContract contract, @TempDir Path scratch) throws Exception {
    try (Loaded prover = contract.withBug().load(scratch)) {
      assertThat(prover.prove(contract.name()).closed()).as(contract.bug()).isFalse();
    }
  }

  @Test
  void aProofReportsTheContractsThatItUses(@TempDir Path scratch) throws Exception {
    try (Loaded prover = JmlSources.shipped().load(scratch)) {
      assertThat(prover.names(prover.prove("MutexRules.mayEnter()").used()))
          .containsExactlyInAnyOrder("MutexRules.hasHeardFromAll()", "MutexRules.isFirstInQueue()");
    }
  }

  /** The command also rules out vacuous and circular proofs. */
  @Test
  void theCommandProvesTheModel(@TempDir Path scratch) throws Exception {
    assertThat(
            ContractProof.of(JmlSources.shipped().inputs(), scratch, Deadline.NONE, step -> {})
                .text())
        .contains("Proved: %1$d of %1$d".formatted(ListedContract.all().size()));
  }
}
