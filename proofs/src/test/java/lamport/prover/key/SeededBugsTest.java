package lamport.prover.key;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import lamport.prover.Deadline;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** No contract is proved for nothing: each has a bug that leaves its proof open. */
@Tag("slow")
class SeededBugsTest {
  /**
   * A proof that stays open uses up its whole budget, so CI takes every second one, and {@code
   * -Dlamport.exhaustive=true} all.
   */
  static Stream<ListedContract> contracts() {
    List<ListedContract> all = ListedContract.all();
    int stride = Boolean.getBoolean("lamport.exhaustive") ? 1 : 2;
    return IntStream.range(0, all.size()).filter(at -> at % stride == 0).mapToObj(all::get);
  }

  @ParameterizedTest(name = "{0}")
  @MethodSource("contracts")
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

  /** The command takes a callee by its contract, and these five are proved only with its code. */
  @Test
  @EnabledIfSystemProperty(named = "lamport.exhaustive", matches = "true")
  void theCommandFindsNoVacuousOrCircularProofInTheModel(@TempDir Path scratch) throws Exception {
    String report =
        ContractProof.of(JmlSources.shipped().inputs(), scratch, Deadline.NONE, step -> {}).text();

    assertThat(report)
        .contains("Not proved: 5 of " + ListedContract.all().size())
        .doesNotContain("vacuous", "circular");
    assertThat(report.lines().filter(line -> line.startsWith("NOT PROVED")))
        .map(line -> line.replaceAll(".* (\\w+\\.\\w+)\\(.*", "$1"))
        .containsExactly(
            "MutexRules.mayEnter",
            "MutexRules.isFirstInQueue",
            "Vectors.before",
            "Vectors.equal",
            "Vectors.concurrent");
  }
}
