package lamport.semantics;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import lamport.model.BroadcastProcess;
import lamport.model.LogicalClock;
import lamport.problems.broadcast.Broadcast;
import lamport.problems.executions.BuiltInClock;
import lamport.problems.executions.Executions;
import lamport.problems.mutex.Mutex;
import lamport.semantics.Action.NetworkEffect;
import lamport.specs.EventualGrant;
import lamport.specs.MessageBound;
import lamport.specs.MutualExclusion;
import lamport.specs.OvertakingBound;
import lamport.specs.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Scopes, steps, actions and requirements, as values and as text. */
class ValuesTest {
  private static final Problem BROADCAST = new Broadcast(BroadcastProcess.class);
  private static final Problem CLOCK = new Executions(LogicalClock.class);
  private static final Problem CLAIMS = new Executions(BuiltInClock.class);

  @Test
  void aScopeReadsBackFromItsSettings() {
    Scope scope =
        TestWorld.scope(
            Scope.smallest(), "Processes=200 rounds=Unbounded requests=1 lose=2 NETWORK=Reorder");
    Scope read = Scope.smallest();
    for (Map.Entry<String, String> setting : scope.settings().entrySet()) {
      read = read.with(setting.getKey(), setting.getValue());
    }

    assertThat(read).isEqualTo(scope).hasSameHashCodeAs(scope).isNotEqualTo(scope.toString());
    assertThat(scope.toString())
        .contains("processes=200", "rounds=unbounded", "lose=2", "network=reorder");
    for (Scope other : List.of(scope.with("network", "fifo"), scope.with(Bound.LOSE, 1))) {
      assertThat(other).isNotEqualTo(scope).doesNotHaveSameHashCodeAs(scope);
    }
  }

  @ParameterizedTest
  @CsvSource({
    "processes=1, from 2 to 200",
    "processes=201, from 2 to 200",
    "processes=unbounded, from 2 to 200",
    "rounds=x, 'from 1 up, or'",
    "network=lossy, fifo or reorder",
    "colour=red, no setting"
  })
  void aWrongSettingIsExplained(String setting, String message) {
    assertThatThrownBy(() -> TestWorld.scope(Scope.smallest(), setting))
        .hasMessageContaining(message);
  }

  @Test
  void stepsAreEqualByAllTheirParts() {
    Step step = new Step(Mutex.DELIVER, 1, 2, 3);

    assertThat(step)
        .isEqualTo(new Step(Mutex.DELIVER, 1, 2, 3))
        .hasSameHashCodeAs(new Step(Mutex.DELIVER, 1, 2, 3))
        .isNotEqualTo("a step");
    assertThat(
            List.of(
                new Step(Action.LOSE, 1, 2, 3),
                new Step(Mutex.DELIVER, 0, 2, 3),
                new Step(Mutex.DELIVER, 1, 0, 3),
                new Step(Mutex.DELIVER, 1, 2)))
        .allSatisfy(other -> assertThat(other).isNotEqualTo(step).doesNotHaveSameHashCodeAs(step));
  }

  @Test
  void requirementsAreReadAsPeopleTypeThem() {
    assertThat(Requirement.listed(" iii , Clock I,exception", Mutex.CONDITIONS))
        .hasToString("[clock, I, III]");
    assertThatThrownBy(() -> Requirement.listed("exception", Mutex.CONDITIONS))
        .hasMessageContaining("always checked");
    assertThatThrownBy(() -> Requirement.listed("I,IV", Mutex.CONDITIONS))
        .hasMessageContaining("'IV'");
    assertThat(Requirement.named("Exception", List.of())).isSameAs(Requirement.NO_EXCEPTION);
  }

  @Test
  void requirementsOfOneNameAreEqualInAnyLetterCase() {
    assertThat(Requirement.unresolved("iii"))
        .isEqualTo(EventualGrant.INSTANCE)
        .hasSameHashCodeAs(EventualGrant.INSTANCE)
        .isNotEqualTo("iii")
        .isNotEqualTo(Requirement.unresolved("ii"))
        .doesNotHaveSameHashCodeAs(Requirement.unresolved("ii"));
  }

  @Test
  void thePublicNamesAreThoseOfTheRequirements() {
    assertThat(
            Stream.concat(
                    Stream.of(new Mutex(), BROADCAST, CLOCK, CLAIMS)
                        .flatMap(problem -> problem.requirements.stream()),
                    Stream.of(
                        Contracts.INSTANCE,
                        new MessageBound(n -> n, "N"),
                        new OvertakingBound(n -> n, "N"),
                        Requirement.NO_EXCEPTION))
                .distinct()
                .map(Requirement::toString))
        .containsExactlyInAnyOrderElementsOf(
            Stream.of(Property.values()).map(Property::toString).toList());
  }

  @Test
  void aProblemTakesTheBoundsThatItsActionsUse() {
    assertThat(Stream.of(Bound.values()).filter(bound -> !new Mutex().takes(bound)))
        .containsExactly(Bound.TIMEOUTS, Bound.TIME_JUMPS, Bound.SKEW, Bound.EVENTS);
    assertThat(Stream.of(Bound.values()).filter(bound -> !BROADCAST.takes(bound)))
        .containsExactly(
            Bound.APP_MESSAGES,
            Bound.PHONE_CALLS,
            Bound.TIMEOUTS,
            Bound.TIME_JUMPS,
            Bound.SKEW,
            Bound.EVENTS);
    assertThat(Stream.of(Bound.values()).filter(CLOCK::takes))
        .containsExactly(Bound.PROCESSES, Bound.RESTARTS, Bound.EVENTS);
    assertThat(Stream.of(Bound.values()).filter(CLAIMS::takes))
        .containsExactly(Bound.PROCESSES, Bound.PHONE_CALLS, Bound.EVENTS);
    assertThat(Stream.of(Bound.values()).filter(Bound::isFault))
        .containsExactly(
            Bound.PHONE_CALLS,
            Bound.LOSE,
            Bound.DUPLICATE,
            Bound.CRASHES,
            Bound.RESTARTS,
            Bound.TIMEOUTS,
            Bound.TIME_JUMPS,
            Bound.SKEW);
    assertThat(Stream.of(new Mutex(), BROADCAST).map(Problem::hasGrants))
        .containsExactly(true, false);
    assertThat(Stream.of(new Mutex(), CLAIMS).map(Problem::offersMessages))
        .containsExactly(false, true);
    assertThat(
            Stream.of("", "rounds=unbounded")
                .map(one -> TestWorld.scope(Scope.smallest(), one).isEndless()))
        .containsExactly(false, true);
  }

  @Test
  void aSlowEngineGetsTheSameScopesButForClaims() {
    assertThat(Stream.of(new Mutex(), new Mutex.Smaller(), BROADCAST))
        .extracting(problem -> problem.defaultScopes(problem.smallest(), true).size())
        .containsExactly(5, 3, 3);
  }

  @Test
  void aMutexsActionsAreClassified() {
    List<Action> all = new Mutex().actions;
    assertThat(all.stream().filter(action -> action.isFair).toList())
        .hasToString("[enters, releases, receives]");
    assertThat(all.stream().filter(Action::endsRound)).containsExactly(Mutex.RELEASE);
    assertThat(all.stream().filter(action -> !action.isEvent()).toList())
        .hasToString("[enters, phones, loses, crashes, misses, restarts]");
  }

  @Test
  void anActionThatTheEnginesWouldMisreadCannotBeDeclared() {
    assertThat(
            List.<Runnable>of(
                () -> Action.of(NetworkEffect.RECEIVE, "x").in(Phase.IDLE),
                () -> Action.of(NetworkEffect.RECEIVE, "x").when("y", process -> true),
                () -> Action.of(NetworkEffect.SEND, "x").leadsTo(Phase.HOLDING),
                () -> Action.of(NetworkEffect.LOCAL, "x").leadsTo(Phase.CRASHED),
                () -> Action.of(NetworkEffect.SEND, "x").runs((process, network) -> {}),
                () -> Action.of(NetworkEffect.SEND, "x").startsRound(),
                () -> Action.of(NetworkEffect.LOCAL, "x").tells(process -> "y"),
                () ->
                    Action.of(NetworkEffect.LOSE, "x")
                        .handles((process, from, message, network) -> {}),
                () -> Action.of(NetworkEffect.LOCAL, "x").endsWith(Bound.EVENTS),
                () -> Action.of(NetworkEffect.SEND, "x").fair().build(),
                () -> Action.of(NetworkEffect.TIMEOUT, "x").fair().build(),
                () -> Action.of(NetworkEffect.TIMEOUT, "x").spends(Bound.TIMEOUTS).build(),
                () -> Action.of(NetworkEffect.LOCAL, "x").fair().spends(Bound.EVENTS).build()))
        .allSatisfy(
            declaration ->
                assertThatThrownBy(declaration::run)
                    .hasMessageContaining("'x' cannot be declared so"));
  }

  @Test
  void theConditionsAreClassified() {
    assertThat(Liveness.in(Mutex.CONDITIONS)).isEqualTo(EventualGrant.INSTANCE);
    assertThat(Liveness.in(Mutex.CONDITIONS.subList(0, 3))).isNull();
    assertThat(Mutex.CONDITIONS.stream().filter(Requirement::isOptional).toList())
        .hasToString("[clock, II]");
    assertThat(Mutex.CONDITIONS)
        .noneMatch(Requirement::isGoal)
        .noneMatch(Requirement::isInformative)
        .allMatch(condition -> condition.fits(Scope.smallest().with("rounds", "unbounded")));
    assertThat(MutualExclusion.INSTANCE.calledMethod()).isNull();
    assertThat(MutualExclusion.INSTANCE.readsChannels()).isFalse();
  }
}
