package lamport.semantics;

import static lamport.semantics.TestWorld.started;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.util.List;
import lamport.model.GlobalState;
import lamport.problems.mutex.Mutex;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class StatePredicateTest {
  /** They are private, as a user's may be. */
  @SuppressWarnings("UnusedMethod") // They are called by reflection.
  private static final class Predicates {
    private static boolean firstHolds(GlobalState<?, ?> state) {
      return state.holds(0);
    }

    private static boolean firstIsOut(GlobalState<?, ?> state) {
      return !state.holds(0);
    }

    private static boolean answersAsTheStub(GlobalState<StubProcess, ?> state) {
      return state.process(0).mayEnter();
    }
  }

  @Test
  void anInvariantIsViolatedByTheFirstStateInWhichItIsFalse() throws Exception {
    TestWorld play = started("", predicate("firstIsOut", false));
    assertThat(play.take("P0 requests").violations()).isEmpty();

    Event entry = play.take("P0 enters");

    assertThat(play.violations(entry))
        .isEqualTo("the @Invariant at Mine.java:12 is false after step 2. [2]");
    assertThat(entry.violations().get(0).explain(play.history).isWitness).isFalse();
  }

  @Test
  void theFirstStateIsJudgedOnceAllHaveStarted() throws Exception {
    TestWorld play = new TestWorld("", false, predicate("firstHolds", false));

    assertThat(play.start())
        .extracting(play::violations)
        .containsExactly("", "the @Invariant at Mine.java:12 is false at the start. []");
  }

  @Test
  void aGoalIsWitnessedByAStateInWhichItIsTrue() throws Exception {
    TestWorld play = started("", predicate("firstHolds", true));
    assertThat(play.take("P0 requests").violations()).isEmpty();

    Event entry = play.take("P0 enters");

    assertThat(play.violations(entry))
        .isEqualTo("the @Reachable at Mine.java:12 is true after step 2. [2]");
    assertThat(entry.violations().get(0).explain(play.history).comparing(1, 2).isWitness).isTrue();
  }

  @ParameterizedTest
  @ValueSource(booleans = {true, false})
  void aPredicateThatThrowsIsViolatedAndNoWitness(boolean isGoal) throws Exception {
    TestWorld play = started("");
    play.take("P1 requests");
    play.stubs.get(0).whenAsked = () -> play.stubs.add(-1, null);

    Violation violation = predicate("answersAsTheStub", isGoal).check(play.world);

    // The place is the user's, although it is the JDK that throws.
    assertThat(play.explain(violation))
        .matches(
            "after step 1 it gives no answer, but at StatePredicateTest.java:\\d+ throws java.lang.IndexOutOfBoundsException.* \\[1]");
    assertThat(violation.explain(play.history).isWitness).isFalse();
  }

  @Test
  void aThrowWithoutAStackIsPlacedAtTheMethod() throws Exception {
    Error bare = new StackOverflowError();
    bare.setStackTrace(new StackTraceElement[0]);
    TestWorld play = throwing(bare);

    assertThat(play.explain(predicate("answersAsTheStub", false).check(play.world)))
        .isEqualTo(
            "at the start it gives no answer, but at Mine.java:12 throws java.lang.StackOverflowError []");
  }

  @Test
  void aRefusalOrALackOfMemoryIsNoVerdict() throws Exception {
    StatePredicate predicate = predicate("answersAsTheStub", false);
    for (Error error : List.of(new Refusal("hidden input"), new OutOfMemoryError())) {
      assertThatThrownBy(() -> predicate.check(throwing(error).world)).isSameAs(error);
    }
  }

  @ParameterizedTest
  @CsvSource({"true, false, true in some state", "false, true, true in every state"})
  void itTellsAnEngineWhatItIs(boolean isGoal, boolean readsChannels, String meaning)
      throws Exception {
    StatePredicate predicate =
        new StatePredicate(method("firstHolds"), isGoal, new Mutex(), "", readsChannels);

    assertThat(List.of(predicate.name, predicate.calledMethod())).containsOnly("firstHolds");
    assertThat(predicate.meaning).isEqualTo(meaning);
    assertThat(predicate.isGoal()).isEqualTo(isGoal);
    assertThat(predicate.readsChannels()).isEqualTo(readsChannels);
  }

  @Test
  void evenACheckedExceptionIsRethrownAsItIs() {
    Exception checked = new IOException();
    InvocationTargetException empty = new InvocationTargetException(null);

    assertThatThrownBy(() -> Rethrow.unchanged(new InvocationTargetException(checked)))
        .isSameAs(checked);
    assertThatThrownBy(() -> Rethrow.unchanged(empty)).isSameAs(empty);
  }

  private static TestWorld throwing(Error error) {
    TestWorld play = started("");
    play.stubs.get(0).whenAsked =
        () -> {
          throw error;
        };
    return play;
  }

  private static StatePredicate predicate(String name, boolean isGoal) throws Exception {
    return new StatePredicate(method(name), isGoal, new Mutex(), "Mine.java:12", false);
  }

  private static Method method(String name) throws Exception {
    return Predicates.class.getDeclaredMethod(name, GlobalState.class);
  }
}
