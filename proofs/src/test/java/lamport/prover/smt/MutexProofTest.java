package lamport.prover.smt;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import java.util.stream.Stream;
import lamport.prover.smt.Z3.Satisfiability;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;

/** The proof of the Clock Condition and of conditions I to III for every number of processes. */
@Tag("z3")
class MutexProofTest {
  private final Theory theory = Theory.shipped();
  private final SmtProver prover = Theories.proverOf(theory);
  private final String invariant = Obligation.invariantOf(theory);

  @TestFactory
  Stream<DynamicTest> everyObligationIsProved() {
    return prover.obligations().stream()
        .map(
            obligation ->
                dynamicTest(
                    obligation.name(),
                    () ->
                        assertThat(Theories.proves(prover, obligation))
                            .withFailMessage(
                                () -> prover.counterexample(obligation).orElse("not proved"))
                            .isTrue()));
  }

  @Test
  void noTheoremOrActionIsLost() {
    assertThat(theory.actions())
        .containsExactly("Requests", "Enters", "Releases", "Receives", "Writes");
    assertThat(theory.claims(Theory.THEOREMS))
        .extracting(SExpression::name)
        .contains(
            "channels-fill-in-stamp-order",
            "C1",
            "C2",
            "clock-condition",
            "condition-I",
            "condition-II",
            "no-deadlock",
            "waits-until-granted",
            "some-step-helps",
            "unreleased-never-grows",
            "ungranted-never-grows",
            "early-unreceived-never-grows",
            "answer-unreceived-grows-only-at-a-price",
            "release-lowers-the-rank",
            "entry-lowers-the-rank",
            "receipt-lowers-the-rank",
            "release-stays-helpful",
            "entry-stays-helpful",
            "receipt-stays-helpful");
  }

  @Test
  void everyClaimIsExplained() {
    assertThat(prover.obligations()).allMatch(each -> !each.claim().comment().isEmpty());
  }

  @Test
  void theInvariantAllowsAHolderAndAWaiter() {
    String state = "(and " + invariant + " (= (phase x) Holding) (= (phase y) Waiting))";

    assertThat(Theories.satisfies(theory, state)).isTrue();
  }

  @Test
  void theAxiomsDoNotContradictEachOther() {
    assertThat(prover.ask("(and (lower-id x y) (lower-id y actor))")).isEqualTo(Satisfiability.SAT);
  }

  /** An obligation whose hypothesis is never true would be proved whatever it concluded. */
  @Test
  @Tag("slow")
  void everyHypothesisCanBeTrue() {
    assertThat(prover.obligations().stream().map(Obligation::hypothesis).distinct())
        .isNotEmpty()
        .allMatch(formula -> Theories.satisfies(theory, formula));
  }
}
