package lamport.problems;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.Stream;
import lamport.model.BroadcastProcess;
import lamport.model.LamportMutex;
import lamport.model.MutexProcess;
import lamport.model.machine.TotalOrderMulticast;
import lamport.model.mistakes.GiveUp;
import lamport.problems.executions.BuiltInClock;
import lamport.semantics.Bound;
import org.junit.jupiter.api.Test;

class ProblemKindTest {
  private interface Both extends BroadcastProcess<Object>, MutexProcess<Object> {}

  @Test
  void aClassIsOfTheFirstKindThatItImplements() {
    assertThat(
            Stream.of(LamportMutex.class, TotalOrderMulticast.class, BuiltInClock.class, Both.class)
                .map(type -> ProblemKind.of(type).toString()))
        .containsExactly("mutex", "broadcast", "clock", "mutex");
    assertThat(ProblemKind.of(String.class)).isNull();
  }

  @Test
  void eachKindHasItsProperties() {
    assertThat(
            Stream.of(ProblemKind.values())
                .map(kind -> kind.problemFor(kind.type).requirements.toString()))
        .containsExactly(
            "[clock, I, II, III]",
            "[clock, same-order, causal-order, progress, once]",
            "[]",
            "[clock, exact]");
  }

  @Test
  void aProblemHasTheStepsOfTheClassThatItIsFor() {
    assertThat(ProblemKind.MUTEX.problemFor(GiveUp.class).takes(Bound.TIMEOUTS)).isTrue();
    assertThat(
            ProblemKind.BROADCAST.problemFor(TotalOrderMulticast.class).takes(Bound.APP_MESSAGES))
        .isTrue();
  }

  @Test
  void aClockIsNoProcess() {
    assertThat(
            Stream.of(
                    new LamportMutex(0, 2),
                    new TotalOrderMulticast(0, 2),
                    new BuiltInClock(0, 2),
                    null)
                .map(ProblemKind::isProcess))
        .containsExactly(true, true, false, false);
  }
}
