package lamport.semantics.runtime;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Makes the calls that generated code makes. */
class CheckedCallTest {
  static class Counter implements Jml.HasInvariants {
    int count;

    @Override
    public void checkJmlInvariants(CheckedCall call) {
      Evaluation clause = call.evaluate("inv", "count");
      if (clause != null) {
        clause.end(clause.see(0, count) >= 0);
      }
    }
  }

  static final class Holder implements Jml.ReachesInvariants {
    final Counter counter = new Counter();
    final List<Integer> list = new ArrayList<>(List.of(1));
  }

  static final class FailsToInitialize {
    static {
      Jml.fail("early");
    }
  }

  private final Holder holder = new Holder();
  private CheckedCall call;

  @BeforeEach
  void startAStep() {
    Jml.takeFailure();
    call = new CheckedCall();
  }

  private String reported() {
    call.report(" now");
    return Jml.takeFailure();
  }

  @Test
  void aFalseClauseShowsTheValuesThatItSaw() {
    Evaluation clause = call.evaluate("c", "a b c d e f g h i unseen forgotten".split(" "));
    List<Object> passed =
        List.of(
            clause.see(0, true),
            clause.see(1, (byte) 1),
            clause.see(2, (short) 2),
            clause.see(3, 'x'),
            clause.see(4, 4),
            clause.see(5, 5L),
            clause.see(6, 6f),
            clause.see(7, 7d),
            clause.see(8, "s"),
            clause.see(10, 9));
    clause.forget(10);
    clause.end(false);
    assertThat(passed).containsExactly(true, (byte) 1, (short) 2, 'x', 4, 5L, 6f, 7d, "s", 9);
    assertThat(call.evaluate("next")).isNull();
    assertThat(call.report("")).isFalse();
    assertThat(call.report("")).isTrue();
    Jml.fail("later");
    assertThat(Jml.takeFailure())
        .isEqualTo(
            "c is false: a = true, b = 1, c = 2, d = x, e = 4, f = 5, g = 6.0, h = 7.0, i = \"s\".");
    assertThat(Jml.takeFailure()).isNull();
  }

  @Test
  void whatAClauseCallsChecksNothingAndMayNotSend() {
    Jml.requireNoClause();
    Evaluation clause = call.evaluate("c");
    CheckedCall inner = new CheckedCall();
    inner.endCase(0);
    assertThat(inner.evaluate("inner")).isNull();
    assertThat(inner.applies(0)).isFalse();
    clause.threw(catchThrowable(Jml::requireNoClause));
    assertThat(reported())
        .isEqualTo("c throws IllegalStateException (a clause must not send) now.");
  }

  @Test
  void oldIsEvaluatedInTheStateAtEntry() {
    call.remember(holder.counter);
    call.remember(holder);
    holder.counter.count++;
    holder.list.add(2);
    Evaluation clause = call.evaluate("c", "old");
    assertThat(clause.see(clause.old(0), holder.counter.count)).isZero();
    assertThat(holder.counter.count).isOne();
    assertThat(clause.see(0, false)).isFalse();
    assertThat(clause.see(clause.old(0), holder.list)).isSameAs(holder.list);
    assertThat(clause.see(clause.old(0), new ArrayList<>(holder.list))).containsExactly(1);
    assertThat(clause.see(0, holder)).isSameAs(holder);
    assertThat(Stream.of(new Object(), holder, null).map(clause::isFresh))
        .containsExactly(true, false, false);
    clause.old(0);
    clause.threw(new ArithmeticException("hidden"));
    assertThat(holder.list).containsExactly(1, 2);
    assertThat(reported()).startsWith("c throws ArithmeticException now: old = Holder(");
    call.requireUnchanged("pure");
    assertThat(reported()).isEqualTo("pure is broken: the call changes count.");
  }

  @Test
  void aSideEffectIsUndoneAndReportedEvenIfAnotherCaseApplies() {
    Evaluation clause = call.evaluate("c");
    clause.protect(holder);
    clause.end(holder.list.add(2));
    call.endCase(0);
    assertThat(holder.list).containsExactly(1);
    assertThat(reported()).isEqualTo("c changes list, but a clause must have no side effect.");
  }

  @Test
  void oneCaseMustApply() {
    call.evaluate("first").end(false);
    call.endCase(0);
    call.requireACase("");
    assertThat(reported()).isEqualTo("first is false.");
    call.evaluate("second").end(false);
    call.endCase(1);
    call.requireACase("");
    assertThat(reported()).isEqualTo("first is false, and no other case applies.");
    call.evaluate("third").end(true);
    call.endCase(2);
    call.requireACase("");
    call.save(3, 8L);
    assertThat(reported()).isNull();
    assertThat(Stream.of(0, 2, 4).map(call::applies)).containsExactly(false, true, false);
    assertThat(call.saved(3)).isEqualTo(8L);
  }

  @Test
  void aHeadingSaysHowTheCallMustEnd() {
    call.requireUnchanged("pure");
    call.requireReturn("normal");
    call.requireThrow("exceptional");
    assertThat(call.hasReturned()).isTrue();
    assertThat(reported()).startsWith("exceptional is broken");
    call.threw(new ArithmeticException());
    call.requireThrow("exceptional");
    call.requireReturn("normal");
    assertThat(call.hasReturned()).isFalse();
    assertThat(reported()).isEqualTo("normal is broken: the call throws ArithmeticException.");
  }

  @Test
  void invariantsAreFoundInWhatAProcessReaches() {
    assertThat(Stream.of(holder, holder.counter, "").map(Jml::hasInvariants))
        .containsExactly(true, true, false);
    for (int count : new int[] {0, -1}) {
      holder.counter.count = count;
      for (Object process : List.of(holder, holder.counter)) {
        assertThat(Jml.checkInvariants(process)).isEqualTo(count == 0);
        assertThat(reported())
            .isEqualTo(count == 0 ? null : "inv is false after the step: count = -1.");
      }
      Evaluation clause = call.evaluate("c");
      assertThat(clause.meetsInvariants(holder.counter)).isEqualTo(count == 0);
      assertThat(clause.meetsInvariants(null)).isFalse();
      clause.end(true);
      holder.counter.checkJmlInvariants(call);
      call.endEntryInvariants();
      assertThat(call.metInvariants()).isEqualTo(count == 0);
      assertThat(reported()).isNull();
    }
  }

  @Test
  void onlyTheListedExceptionsMayBeThrown() {
    call.requireOnly("signals_only", "");
    assertThat(reported()).isNull();
    ArithmeticException thrown = new ArithmeticException();
    call.threw(thrown);
    assertThat(call.thrown()).isSameAs(thrown);
    call.requireOnly("signals_only", "", Error.class, RuntimeException.class, Error.class);
    assertThat(reported()).isNull();
    call.requireOnly("signals_only", " Add it.", Error.class);
    assertThat(reported())
        .isEqualTo("signals_only is broken: the call throws ArithmeticException. Add it.");
    call.threw(new StackOverflowError());
    call.requireOnly("signals_only", "");
    assertThat(reported()).isNull();
  }

  @Test
  void aFrameIsCheckedOnlyIfItWasStarted() {
    call.frame(0, holder).field(holder, "list");
    holder.list.add(2);
    call.requireFrame(0, "assignable", "call");
    assertThat(reported()).isNull();
    holder.counter.count++;
    call.requireFrame(1, "assignable", "loop");
    assertThat(reported()).isNull();
    call.requireFrame(0, "assignable", "call");
    assertThat(reported()).isEqualTo("assignable is broken: the call changes count.");
  }

  @ParameterizedTest
  @CsvSource({"2, 1, true", "0, -1, true", "1, 1, false", "1, 2, false", "-1, -2, false"})
  void aMeasureMustFallFromZeroOrAbove(long first, long second, boolean falls) {
    Evaluation clause = call.evaluate("decreases");
    assertThat(clause.falls(call, 0, clause.number(first))).isTrue();

    clause.end(clause.falls(call, 0, clause.number(second)));

    String failure =
        "decreases is false now. A turn takes it from %s to %s, but must lower it from 0 or above.";
    assertThat(reported()).isEqualTo(falls ? null : failure.formatted(first, second));
  }

  @Test
  void aGhostIsSetEvenWhereNothingIsChecked() {
    assertThat(call.isOn()).isTrue();
    Evaluation clause = call.evaluate("c");
    CheckedCall inner = new CheckedCall();
    assertThat(inner.isOn()).isFalse();

    Evaluation set = inner.execute("set");
    set.protectAllBut("count", holder);
    set.end(++holder.counter.count > 0);
    clause.end(true);

    assertThat(holder.counter.count).isOne();
    assertThat(inner.report("")).isTrue();
  }

  @Test
  void aClauseHasAPlaceWhileItIsEvaluated() {
    Evaluation clause = call.evaluate("c");
    clause.at("Mine.java", 7);
    assertThat(Jml.clauseUnderWay()).isEqualTo(new StackTraceElement("", "", "Mine.java", 7));
    clause.end(true);
    assertThat(Jml.clauseUnderWay()).isNull();
  }

  @Test
  void anOldCollectionIsExplainedAsAReference() {
    call.remember(holder);
    Evaluation clause = call.evaluate("c", "other", "old list");
    clause.end(clause.see(clause.old(1), holder.list).isEmpty());
    assertThat(reported()).contains("old list is a reference");

    Evaluation copy = call.evaluate("c", "old copy");
    copy.end(copy.see(copy.old(0), new ArrayList<>(holder.list)).isEmpty());
    assertThat(reported()).isEqualTo("c is false now: old copy = [1].");
  }

  @Test
  void aQuantifierSeesEachValueOnce() {
    Evaluation clause = call.evaluate("c");
    List<Object> all =
        Arrays.asList(1000L, 1000L, null, holder.list, holder.list, List.of(1), "a", "a");
    assertThat(clause.members(all)).containsExactly(1000L, List.of(1), List.of(1), "a");
    assertThat(List.of(clause.number(1), clause.number(0.1f), clause.number(0.1)))
        .hasToString("[1, 0.1, 0.1]");
  }

  @Test
  void whatNoReplayCouldShowIsThrown() {
    assertThatThrownBy(FailsToInitialize::new)
        .isInstanceOf(AssertionError.class)
        .hasMessage("early");
    OutOfMemoryError full = new OutOfMemoryError();
    assertThatThrownBy(() -> call.evaluate("c").threw(full)).isSameAs(full);
  }
}
