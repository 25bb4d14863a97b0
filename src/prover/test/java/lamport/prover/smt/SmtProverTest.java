package lamport.prover.smt;

import static lamport.prover.smt.Theories.attempting;
import static lamport.prover.smt.Theories.falseIn;
import static lamport.prover.smt.Theories.prove;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import lamport.io.BadInput;
import lamport.prover.ClaimResult;
import lamport.prover.ClaimResult.ClaimStatus;
import lamport.prover.Deadline;
import lamport.prover.ModelSources;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The ways in which the driver could call something proved that is not. */
class SmtProverTest {
  private static final String NOBODY_HOLDS =
      "(define-fun idle () Bool (forall ((p Process)) (not (pending p))))";

  @Test
  void unknownIsNoProof() {
    ClaimResult starved = InvariantProof.of(attempting(NOBODY_HOLDS), 1, Deadline.NONE, step -> {});

    assertThat(starved.status()).isEqualTo(ClaimStatus.UNKNOWN);
    assertThat(starved.text()).contains("unknown  Requests keeps idle (mine.smt2:1)");
  }

  @Test
  void aPassedDeadlineIsNoProof() {
    ClaimResult late = InvariantProof.of(Theory.shipped(), new Deadline(() -> 0), step -> {});

    assertThat(late.status()).isEqualTo(ClaimStatus.UNKNOWN);
    assertThat(late.text()).contains("Not proved: 103 of 103", "--time-limit");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          false                                                 | Start establishes f
          true                                                  | Theorem mutual-exclusion
          (forall ((p Process)) (not (pending p)))              | Requests keeps f
          (forall ((peer Process)) (= (phase peer) Idle))       | Requests keeps f
          """)
  void aWrongInvariantIsRefuted(String formula, String obligation) {
    ClaimResult result = prove(attempting("(define-fun f () Bool " + formula + ")"));

    assertThat(result.status()).isEqualTo(ClaimStatus.REFUTED);
    assertThat(falseIn(result)).containsExactly(obligation);
    assertThat(result.text()).contains("Counterexample to \"" + obligation, "  P0 ");
  }

  @Test
  void aHelperIsReadInTheNextStateToo() {
    String helper = "(define-fun rests ((p Process)) Bool (= (phase p) Idle))\n";

    assertThat(
            falseIn(
                prove(
                    attempting(
                        helper + "(define-fun f () Bool (forall ((p Process)) (rests p)))"))))
        .containsExactly("Requests keeps f");
  }

  @ParameterizedTest
  @CsvSource(
      delimiterString = " :: ",
      quoteCharacter = '"',
      textBlock =
          """
          (assert false)                                         :: 'assert' has no place here
          (check-sat)                                            :: 'check-sat' has no place here
          stray                                                  :: 'stray' has no place here
          ()                                                     :: has no place here
          (declare-fun oracle (Process) Bool)                    :: nothing new can be declared
          (define-fun f () Bool true                             :: never closed
          (define-fun f () Bool true))                           :: closes nothing
          (define-fun f () Bool)                                 :: a definition has the form
          (define-fun f () Bool (pendng watched-process))        :: unknown constant pendng
          (define-fun f () Bool (clock watched-process))         :: sort mismatch
          (define-fun g () Bool false)                           :: already defined, at mine.smt2:1
          (define-fun phase ((t Int)) Phase Idle)                :: already defined, at state.smt2
          (define-fun and ((a Bool) (b Bool)) Bool true)         :: already defined
          (define-fun mutual-exclusion () Bool true)             :: already defined
          (define-fun f () Bool (= (|phase| watched-process) Idle)) :: neither a plain name
          (define-fun f () Bool (< 0watched-stamp))              :: neither a plain name
          (define-fun f () Bool (! true :named n))               :: neither a plain name
          (define-fun f.next () Bool true)                       :: must speak of one state
          (define-fun f () Bool (= action Enters))               :: must speak of one state
          (define-fun f () Bool (= incoming Nothing))            :: must speak of one state
          (define-fun f () Bool (let ((stamp stamp)) (> stamp 0))) :: must speak of one state
          (define-fun f () Bool (= (clock.next watched-process) 0)) :: must speak of one state
          """)
  void aMalformedOrCheatingLineIsRefused(String line, String complaint) {
    assertThatThrownBy(() -> prove(attempting("(define-fun g () Bool true)\r\n\r\n" + line)))
        .isInstanceOf(BadInput.class)
        .hasMessageStartingWith("mine.smt2:3: ")
        .hasMessageContaining(complaint);
  }

  @Test
  void aFileWithNoConjunctIsRefused() {
    assertThatThrownBy(() -> prove(attempting("; only a comment")))
        .hasMessageContaining("no conjunct");
  }

  @ParameterizedTest
  @CsvSource({"(= (phase p) Idle), a process requests", "false, that is initial"})
  @Tag("slow")
  void aProtocolThatDoesNothingIsNotProved(String start, String lacking) {
    Theory still =
        Theories.edited(
            attempting(NOBODY_HOLDS), Theory.PROTOCOL, "(= (phase actor) Idle)", "false");
    ClaimResult result =
        prove(Theories.edited(still, Theory.PROTOCOL, "(= (phase p) Idle)", start));

    assertThat(result.status()).isEqualTo(ClaimStatus.REFUTED);
    assertThat(result.text()).contains(lacking, "vacuous");
  }

  @Tag("slow")
  @ParameterizedTest
  @CsvSource({
    "(ite (= action Enters) Holding, (ite (= action Enters) Waiting, a process holds",
    "(distinct incoming App), false, a process enters"
  })
  void aProtocolInWhichNobodyHoldsIsNotProved(String right, String wrong, String lacking) {
    String invariant =
        ModelSources.starter("conjunct.smt2") + ModelSources.solution("conjunct.smt2");
    ClaimResult result =
        prove(Theories.edited(attempting(invariant), Theory.PROTOCOL, right, wrong));
    assertThat(result.status()).isNotEqualTo(ClaimStatus.PROVED);
    assertThat(result.text())
        .contains("implies mutual exclusion: yes", "no run from the start", lacking);
  }

  @Test
  void aProtocolThatLacksADefinitionIsNamed() {
    assertThatThrownBy(
            () -> prove(Theories.withProtocol("(define-fun clock.next", "(define-fun other")))
        .hasMessageStartingWith("edited.smt2: it lacks")
        .hasMessageContaining("clock.next");
  }
}
