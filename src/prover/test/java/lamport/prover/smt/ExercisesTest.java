package lamport.prover.smt;

import static lamport.prover.smt.Theories.attempting;
import static lamport.prover.smt.Theories.falseIn;
import static lamport.prover.smt.Theories.prove;
import static org.assertj.core.api.Assertions.assertThat;

import lamport.prover.ClaimResult;
import lamport.prover.ClaimResult.ClaimStatus;
import lamport.prover.InputText;
import lamport.prover.ModelSources;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The exercises on Z3 behave as docs/prove.md says. */
class ExercisesTest {
  private static final String RULE_5 =
      "(and (= (phase p) Waiting) (first-in-queue p) (heard-from-all p))";
  private static final String WITHOUT_5_II = "(and (= (phase p) Waiting) (first-in-queue p))";
  private static final String WITH_MAXIMUM = "(later (clock actor) stamp)";

  private final String page = ModelSources.read(ModelSources.ROOT.resolve("docs/prove.md"));

  @Test
  void theProtocolThatStudentsEditIsTheProvedOne() {
    assertThat(ModelSources.starter("weaken.smt2"))
        .isEqualTo(Theory.shipped().text(Theory.PROTOCOL));
  }

  @Tag("slow")
  @Test
  void withoutRule5iiEnteringBreaksTheInvariant() {
    ClaimResult result = prove(Theories.withProtocol(RULE_5, WITHOUT_5_II));

    assertThat(falseIn(result))
        .containsExactly(
            "Enters keeps holder-heard-from-all",
            "Enters keeps holder-is-first",
            "Theorem condition-II",
            "Theorem entry-stays-helpful");
    assertThat(page).contains(RULE_5, WITHOUT_5_II).contains(falseIn(result));
    assertThat(result.text())
        .startsWith("Protocol:  the edited protocol in edited.smt2")
        .containsPattern("(?s)Before:.*(P\\d) Waiting.*Step: \\1 enters\nAfter:.*\\1 Holding");
  }

  @Test
  @Tag("slow")
  void withoutTheMaximumMutualExclusionIsStillProved() {
    Theory weakened = Theories.withProtocol(WITH_MAXIMUM, "(clock actor)");
    SmtProver whole = Theories.proverOf(weakened);

    assertThat(page).contains(WITH_MAXIMUM, "Theorem C2");
    assertThat(whole.counterexample(Theories.obligation(whole, "Theorem C2")).orElseThrow())
        .containsPattern("Step: P\\d receives \\w+\\(\\d+\\) from P\\d");
    assertThat(
            prove(weakened.withInvariant(new InputText("mine.smt2", solved("conjunct.smt2"))))
                .text())
        .contains("Proved: mutual exclusion for the edited protocol in edited.smt2")
        .containsPattern("longest one needed: .* requests, .* enters, P\\d releases");
  }

  @Tag("slow")
  @ParameterizedTest
  @ValueSource(strings = {"conjunct.smt2", "inductive.smt2"})
  void theStarterLetsASecondProcessEnter(String name) {
    ClaimResult result = prove(attempting(ModelSources.starter(name)));

    assertThat(result.status()).isEqualTo(ClaimStatus.REFUTED);
    assertThat(falseIn(result)).startsWith("Enters keeps one-holder");
    assertThat(result.text()).containsPattern("After:\n  P0 Holding.*\n  P1 Holding");
  }

  @ParameterizedTest
  @ValueSource(strings = {"conjunct.smt2", "inductive.smt2"})
  void theSolutionIsProved(String name) {
    assertThat(prove(attempting(solved(name))).status()).isEqualTo(ClaimStatus.PROVED);
  }

  private static String solved(String name) {
    return ModelSources.starter(name) + ModelSources.solution(name);
  }
}
