package lamport.proofs.smt;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import lamport.proofs.ModelSources;
import org.junit.jupiter.api.Test;

/** The exercises behave as docs/exercises.md says. */
class ExercisesTest {
  private static final String RULE_5 =
      "(and (= (phase p) Waiting) (first-in-queue p) (heard-from-all p))";
  private static final String WITHOUT_5_II = "(and (= (phase p) Waiting) (first-in-queue p))";
  private static final String WITH_MAXIMUM = "(later (clock actor) stamp)";

  private final String page = ModelSources.read(ModelSources.ROOT.resolve("docs/exercises.md"));
  private final Theory theory = Theory.shipped();
  private final String draft = theory.text("exercises/missing-conjunct");

  @Test
  void withoutRule5iiEnteringBreaksTheInvariant() {
    SmtProver prover = new SmtProver(theory.with("protocol", RULE_5, WITHOUT_5_II));
    List<String> unproved = prover.unproved();

    assertThat(unproved)
        .containsExactly(
            "Enters keeps holder-heard-from-all",
            "Enters keeps holder-is-first",
            "Theorem condition-II",
            "Theorem entry-stays-helpful");
    assertThat(page).contains(RULE_5, WITHOUT_5_II).contains(unproved);
    assertThat(prover.failure(prover.obligation(unproved.get(1))).orElseThrow())
        .startsWith("Not proved: Enters keeps holder-is-first\nA holder's request precedes")
        .containsPattern("(?s)Before:.*(P\\d) Waiting.*Step: \\1 enters\nAfter:.*\\1 Holding");
  }

  @Test
  void withoutTheMaximumConditionIIsStillProved() {
    Theory weakened = theory.with("protocol", WITH_MAXIMUM, "(clock actor)");
    SmtProver whole = new SmtProver(weakened);
    String invariant = theory.text(Theory.INVARIANT);
    String upToConditionI = invariant.substring(0, invariant.indexOf("; ---- The Clock Condition"));

    assertThat(page).contains(WITH_MAXIMUM, "Theorem C2");
    assertThat(whole.failure(whole.obligation("Theorem C2")).orElseThrow())
        .containsPattern("Step: P\\d receives \\w+\\(\\d+\\) from P\\d");
    assertThat(new SmtProver(weakened.with(Theory.INVARIANT, upToConditionI)).unproved())
        .allMatch(name -> name.startsWith("Theorem"))
        .doesNotContain("Theorem condition-I");
  }

  @Test
  void theDraftInvariantLetsASecondProcessEnter() {
    SmtProver prover = new SmtProver(theory.attempting(draft));
    List<String> unproved = prover.unproved();

    assertThat(unproved)
        .containsExactly("Enters keeps one-holder", "Enters keeps nobody-is-overtaken");
    assertThat(page).contains(unproved.get(0));
    assertThat(prover.failure(prover.obligation(unproved.get(0))).orElseThrow())
        .containsPattern("After:\n  P0 Holding.*\n  P1 Holding");
  }

  @Test
  void oneMoreConjunctMakesTheDraftInductive() {
    Term answer =
        theory.claims(Theory.INVARIANT).stream()
            .filter(conjunct -> conjunct.name().equals("request-is-in-transit-or-queued"))
            .findAny()
            .orElseThrow();

    assertThat(new SmtProver(theory.attempting(draft + "; The answer.\n" + answer)).unproved())
        .isEmpty();
  }
}
