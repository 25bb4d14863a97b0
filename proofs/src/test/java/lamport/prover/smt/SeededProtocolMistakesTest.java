package lamport.prover.smt;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import java.util.stream.Stream;
import lamport.prover.InputText;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The proof needs every part of the protocol, and every conjunct of the invariant. */
class SeededProtocolMistakesTest {
  @ParameterizedTest(name = "without {0}: {3}")
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          FIFO | Nothing) is-oldest) | Nothing) true) | Receives keeps channels-are-ordered
          the tie-break | (and (= t u) (lower-id p q)) | false | Enters keeps holder-is-first
          rule 5(i) | Waiting) (first-in-queue p) | Waiting) | Enters keeps holder-is-first
          rule 5(ii) | (heard-from-all p))) | )) | Enters keeps holder-is-first
          the maximum | (later (clock actor) stamp) | (clock actor) | Theorem C2
          the maximum | (later (clock actor) stamp) | (clock actor) \
          | Receives keeps knowledge-raises-the-clock
          the tick | (+ 1 (ite | (+ 0 (ite | Theorem C1
          acknowledgments | Request)) Ack | Request)) Nothing \
          | Receives keeps request-has-an-answer-coming
          releases | Releases) Release | Releases) Nothing \
          | Releases keeps stale-request-has-a-release-coming
          clearing the flags | (= p actor)) false | (= p actor)) (heard p q) \
          | Releases keeps heard-means-later
          """)
  void aNamedObligationIsFalse(String part, String original, String seeded, String obligation) {
    Theory theory = Theories.withProtocol(original, seeded);
    SmtProver prover = Theories.proverOf(theory);

    assertThat(Theories.proves(prover, Theories.obligation(prover, obligation))).as(part).isFalse();
    assertThat(Theories.satisfies(theory, Theories.obligation(prover, obligation).negation()))
        .as(part)
        .isTrue();
  }

  @Tag("slow")
  @TestFactory
  Stream<DynamicTest> everyConjunctIsNeeded() {
    return Theory.shipped().claims(Theory.INVARIANT).stream()
        .map(SExpression::name)
        .map(name -> dynamicTest(name, () -> assertThat(falseWithout(name)).isNotEmpty()));
  }

  private static Stream<Obligation> falseWithout(String conjunct) {
    Theory theory = Theory.shipped();
    StringBuilder others = new StringBuilder();
    for (SExpression other : theory.claims(Theory.INVARIANT)) {
      if (!other.name().equals(conjunct)) {
        others.append("; ").append(other.comment()).append('\n').append(other).append('\n');
      }
    }
    Theory weakened =
        theory.with(Theory.INVARIANT, new InputText("others.smt2", others.toString()));
    SmtProver prover = Theories.proverOf(weakened);
    return prover.obligations().stream()
        .filter(
            each -> !Theories.proves(prover, each) && Theories.satisfies(weakened, each.negation()))
        .limit(1);
  }
}
