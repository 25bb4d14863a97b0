package lamport.prover.smt;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import lamport.prover.smt.Z3.Satisfiability;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.FieldSource;

/** PC1, PC2 and epsilon / (1 - kappa) at most delta rule out the anomaly, over the reals. */
@Tag("z3")
class PhysicalClocksProofTest {
  private static final List<String> PREMISES =
      List.of("drift-is-small", "call-takes-time", "PC1", "PC2", "skew-is-small");

  @Test
  void thePremisesRuleOutTheAnomaly() {
    assertThat(canHold(PREMISES, "anomaly")).isEqualTo(Satisfiability.UNSAT);
  }

  @Test
  void thePremisesCanBeMet() {
    assertThat(canHold(PREMISES, "true")).isEqualTo(Satisfiability.SAT);
  }

  @ParameterizedTest
  @FieldSource("PREMISES")
  void theAnomalyIsPossibleWithout(String premise) {
    assertThat(canHold(without(premise), "anomaly")).isEqualTo(Satisfiability.SAT);
  }

  @Test
  void aBoundThatIgnoresDriftIsNotEnough() {
    assertThat(canHold(without("skew-is-small"), "(and anomaly (<= epsilon delta))"))
        .isEqualTo(Satisfiability.SAT);
  }

  private static List<String> without(String premise) {
    List<String> others = new ArrayList<>(PREMISES);
    others.remove(premise);
    return others;
  }

  private static Satisfiability canHold(List<String> premises, String formula) {
    String question = "(assert (and %s %s))".formatted(String.join(" ", premises), formula);
    try (Z3 z3 = new Z3(Theory.shipped().text("physical-clocks") + question)) {
      return z3.check();
    }
  }
}
