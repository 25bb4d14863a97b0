package lamport.problems.executions;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.List;
import java.util.function.BiPredicate;
import lamport.model.LogicalClock;
import lamport.semantics.Event;
import lamport.semantics.Refusal;
import lamport.semantics.Requirement;
import lamport.semantics.Scope;
import lamport.semantics.StateInvariant;
import lamport.semantics.TestWorld;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A user's own clock under {@code clock} and {@code exact}. */
class LogicalClockTest {
  private static final Executions PROBLEM = new Executions(Scalar.class);

  private static final class Scalar implements LogicalClock<Integer> {
    final List<Integer> senders = new ArrayList<>();
    BiPredicate<Integer, Integer> order = (a, b) -> a < b;
    int stepOnReceipt = 1;
    private int time;

    @Override
    public Integer tick() {
      return ++time;
    }

    @Override
    public Integer receive(int from, Integer stamp) {
      senders.add(from);
      time = Math.max(time, stamp) + stepOnReceipt;
      return time;
    }

    @Override
    public boolean isBefore(Integer a, Integer b) {
      return order.test(a, b);
    }
  }

  private final List<Scalar> clocks = List.of(new Scalar(), new Scalar(), new Scalar());
  private final TestWorld play =
      new TestWorld(PROBLEM, Scalar.class, "", (self, all) -> clocks.get(self));

  LogicalClockTest() {
    play.start();
  }

  @Test
  void aReceiptGetsItsSenderAndLogsItsStamp() {
    Event receipt = play.take("P2 acts", "P1 receives from P2");

    assertThat(receipt.violations()).isEmpty();
    assertThat(play.facts).containsExactly("stamp 2");
    assertThat(clocks.get(1).senders).containsExactly(2);
  }

  @Test
  void aProcessShowsItsLatestStamp() {
    play.take("P0 acts", "P0 acts");

    assertThat(PROBLEM.ownStamp(play.world.process(0), String::valueOf)).isEqualTo("2");
    assertThat(PROBLEM.ownStamp(play.world.process(1), String::valueOf)).isNull();
  }

  /** These calls are made so that the contract of {@code isBefore} is checked. */
  @Test
  void theNewAndTheReceivedStampAreComparedWithTheKnownOnes() {
    play.take("P0 acts", "P0 acts", "P1 acts", "P1 receives from P0");
    List<String> asked = new ArrayList<>();
    StampingProcess process = StampingProcess.of(play.world, 1);
    clocks.get(1).order = (a, b) -> asked.add(a + "<" + b);

    assertThat(process.compareKnownStamps()).isTrue();
    assertThat(asked).containsExactly("1<2", "2<1", "1<1", "1<1", "2<2", "2<2", "2<1", "1<2");

    clocks.get(1).order = (a, b) -> 1 / (a - b) < 0;
    assertThat(process.compareKnownStamps()).isFalse();
  }

  @Test
  void equalStampsAreNotEachBeforeTheOther() {
    clocks.forEach(clock -> clock.order = (a, b) -> a <= b);
    clocks.get(1).stepOnReceipt = 0;
    play.take("P0 acts", "P1 receives from P0");

    assertThat(play.judge("clock"))
        .startsWith(
            "P0's event in step 1 happened before P1's in step 2, but isBefore(1, 1) is true as well.");
  }

  @Test
  void anAnswerThatChangesLaterIsFound() {
    play.take("P0 acts", "P0 acts", "P0 acts");
    clocks.get(0).order = (a, b) -> a < b && b > 2;

    assertThat(play.judge("clock")).contains("isBefore(1, 2) is false");
  }

  @Test
  void aScalarClockIsNotExact() {
    assertThat(play.violations(play.take("P0 acts", "P0 acts", "P1 acts")))
        .isEqualTo(
            "P1's event in step 3 did not happen before P0's in step 2, but isBefore(1, 2) is true. [2, 3][2, 3]");
    assertThat(play.judge("clock")).isEmpty();
  }

  @Test
  void aNewEventIsComparedWithOldOnesToo() {
    assertThat(play.violations(play.take("P0 acts", "P0 acts", "P0 acts", "P1 acts")))
        .startsWith("P1's event in step 4 did not happen before P0's in step 2,");
  }

  @Test
  void aReceiptThatDoesNotTickBreaksTheClockCondition() {
    clocks.get(0).stepOnReceipt = 0;

    assertThat(play.violations(play.take("P1 acts", "P0 receives from P1")))
        .isEqualTo(
            "P1's event in step 1 happened before P0's in step 2, but isBefore(1, 1) is false. [1, 2][1, 2]");
  }

  @Test
  void happenedBeforeIsFollowedThroughAThirdProcess() {
    clocks.forEach(clock -> clock.order = (a, b) -> a + 1 == b);

    assertThat(play.violations(play.take("P0 acts", "P1 receives from P0"))).isEmpty();
    assertThat(play.violations(play.take("P2 receives from P1")))
        .startsWith("P0's event in step 1 happened before P2's in step 3,");
  }

  @Test
  void noEventIsBeforeItself() {
    clocks.get(0).order = (a, b) -> a <= b;

    assertThat(play.violations(play.take("P0 acts")))
        .isEqualTo(
            "P0's event in step 1 did not happen before itself, but isBefore(1, 1) is true. [1]");
  }

  @ParameterizedTest
  @ValueSource(ints = {0, 1})
  void theClocksOfBothEventsAreAsked(int wrong) {
    clocks.get(wrong).order = (a, b) -> false;
    play.take("P0 acts", "P1 receives from P0");

    assertThat(play.judge("clock")).contains("isBefore(1, 2) is false");
  }

  @Test
  void anIsBeforeThatThrowsKeepsNoProperty() {
    clocks.get(0).order =
        (a, b) -> {
          throw new IllegalStateException("no order");
        };
    play.take("P0 acts", "P1 receives from P0");

    assertThat(play.judge("clock"))
        .isEqualTo("isBefore(1, 2) throws java.lang.IllegalStateException: no order [1, 2][1, 2]");
    assertThat(play.judge("exact")).contains("throws");
  }

  @Test
  void aRefusalInIsBeforeIsNoViolation() {
    clocks.get(0).order =
        (a, b) -> {
          throw new Refusal("hidden input");
        };

    assertThatThrownBy(() -> play.take("P0 acts")).isInstanceOf(Refusal.class);
  }

  @Test
  void tellingAnEarlierEventFromALaterOneIsEvidence() {
    StateInvariant evidence = PROBLEM.evidence();
    assertThat(evidence.isGoal()).isTrue();
    assertThat(evidence.calledMethod()).isEqualTo("isBefore");

    play.take("P0 acts", "P1 acts");
    assertThat(evidence.check(play.world)).isNull();
    play.take("P0 acts");
    assertThat(evidence.check(play.world)).isNotNull();
  }

  @ParameterizedTest
  @ValueSource(booleans = {true, false})
  void oneAnswerToEverythingIsNoEvidence(boolean answer) {
    clocks.forEach(clock -> clock.order = (a, b) -> answer);
    play.take("P0 acts", "P0 acts", "P1 receives from P0");

    assertThat(PROBLEM.evidence().check(play.world)).isNull();
  }

  @Test
  void anOrderOfConcurrentEventsIsNoEvidence() {
    clocks.get(0).order = (a, b) -> true;
    clocks.get(1).order = (a, b) -> false;
    play.take("P0 acts", "P1 acts");

    assertThat(PROBLEM.evidence().check(play.world)).isNull();
  }

  @Test
  void exactnessOnlyInforms() {
    assertThat(PROBLEM.requirements).hasToString("[clock, exact]");
    assertThat(PROBLEM.requirements)
        .filteredOn(Requirement::isInformative)
        .containsExactly(Claims.EXACT);
    assertThat(PROBLEM.requirements)
        .filteredOn(Requirement::isOptional)
        .containsExactly(Claims.EXACT);
  }

  @Test
  void aPredicateSeesTheUsersClockAndStamps() {
    play.take("P0 acts");

    assertThat(PROBLEM.ownPartOf(play.world.process(1))).isSameAs(clocks.get(1));
    assertThat(PROBLEM.ownPartOf(play.world.message(0, 1, 0))).isEqualTo(1);
    assertThat(PROBLEM.ownPartOf("other")).isEqualTo("other");
  }

  @Test
  void twoToFourProcessesAreSearchedWithFewerEventsOnASlowEngine() {
    Scope base = PROBLEM.smallest();

    assertThat(base.toString()).contains("processes=3", "events=6", "phone-calls=0", "reorder");
    assertThat(TestWorld.changes(base, PROBLEM.defaultScopes(base, false)))
        .containsExactly("processes=2 events=7", "", "processes=4 events=5");
    assertThat(TestWorld.changes(base, PROBLEM.defaultScopes(base, true)))
        .containsExactly("processes=2 events=5", "events=4", "processes=4 events=3");
  }
}
