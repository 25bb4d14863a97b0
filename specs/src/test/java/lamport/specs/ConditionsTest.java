package lamport.specs;

import static lamport.semantics.TestWorld.started;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import lamport.semantics.Event;
import lamport.semantics.StubProcess;
import lamport.semantics.TestWorld;
import lamport.semantics.WeakFairness;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Each condition on runs just inside its condition, and just outside. */
class ConditionsTest {
  /**
   * P0 sends with stamp 5. P1, at a time, receives, moves its clock, replies, and moves it again.
   */
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          2 | 6 | 6 | 6 | ``
          2 | 6 | 7 | 6 | ``
          2 | 5 | 6 | 6 | ``
          8 | 8 | 9 | 9 | ``
          2 | 5 | 5 | 5 | P1's receipt is stamped 5, which is not above the stamp 5 of P0's send. [1, 2][1, 2]
          8 | 8 | 8 | 8 | P1 receives a message, but its clock stays at 8. [2]
          8 | 7 | 7 | 7 | P1's clock goes back to 7. [2]
          2 | 9 | 7 | 9 | P1's clock goes back to 7. [2]
          """)
  void theClockConditionOnAReceipt(
      long before, long atSend, long after, long stamp, String violation) {
    TestWorld play = started("", ClockCondition.INSTANCE);
    play.take(
        "P0 requests",
        (self, network) -> {
          self.clock = 5;
          network.send(1, "a");
        });
    play.stubs.get(1).clock = before;

    Event event =
        play.take(
            "P1 receives from P0",
            (self, network) -> {
              self.clock = atSend;
              network.send(0, "b");
              self.clock = after;
            });

    assertThat(play.violations(event)).isEqualTo(violation);
    assertThat(event.sends()[0].message.sendStamp).isEqualTo(stamp);
  }

  @Test
  void onlyAStepThatSendsOrReceivesMustTick() {
    TestWorld play = new TestWorld("", true, ClockCondition.INSTANCE);
    play.stubs.get(0).next = (self, network) -> network.broadcast("a");

    assertThat(play.violations(play.start().get(0))).isEmpty();
    assertThat(play.violations(play.take("P0 requests"))).isEmpty();
    assertThat(play.violations(play.take("P1 requests", (self, network) -> network.broadcast("b"))))
        .isEqualTo("P1 sends a message, but its clock stays at 0. [2]");
  }

  @Test
  void twoHoldersBreakConditionOne() {
    TestWorld play = started("processes=3", MutualExclusion.INSTANCE);
    assertThat(play.violations(play.take("P0 requests", "P0 enters"))).isEmpty();
    assertThat(play.violations(play.take("P0 releases", "P2 requests", "P2 enters"))).isEmpty();
    assertThat(play.violations(play.take("P1 requests"))).isEmpty();

    assertThat(play.violations(play.take("P1 enters")))
        .isEqualTo("P1 and P2 both hold the resource. [5, 7]");
  }

  @Test
  void soDoTwoHoldersAtTheStart() {
    TestWorld play = new TestWorld("", false, MutualExclusion.INSTANCE);
    play.stubs.forEach(stub -> stub.holdsAtStart = true);

    assertThat(play.violations(play.start().get(1)))
        .isEqualTo("P0 and P1 both hold the resource. []");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          P0 requests,P1 requests,P1 enters                                                           | ''
          P0 requests,P0 phones P1,P1 requests,P1 enters                                              | P1 P0 [1, 2, 3, 4][1, 3]
          P0 phones P1,P0 requests,P1 requests,P1 enters                                              | ''
          P0 requests,P1 requests,P0 phones P1,P1 enters                                              | ''
          P2 requests,P2 writes to P0,P0 receives from P2,P0 phones P1,P1 requests,P1 enters          | P1 P2 [1, 2, 3, 4, 5, 6][1, 5]
          P0 requests,P0 writes to P1,P1 loses from P0,P1 requests,P1 enters                          | ''
          P0 requests,P0 phones P1,P1 requests,P0 enters,P1 enters                                    | ''
          P0 requests,P0 phones P1,P0 enters,P0 releases,P0 requests,P1 requests,P1 enters            | ''
          P0 requests,P0 writes to P1,P0 enters,P1 receives from P0,P1 requests,P1 enters             | ''
          P0 requests,P0 phones P2,P1 requests,P1 phones P2,P2 requests,P2 enters                     | P2 P0 [1, 2, 5, 6][1, 5]
          P0 requests,P0 phones P1,P1 requests,P1 enters,P1 releases,P1 requests,P1 enters            | P1 P0 [1, 2, 6, 7][1, 6]
          """)
  void conditionTwoFollowsHappenedBefore(String steps, String who) {
    TestWorld play =
        started("processes=3 rounds=2 app-messages=1 phone-calls=2 lose=1", RequestOrder.INSTANCE);

    assertThat(
            play.violations(play.take(steps.split(",")))
                .replaceFirst(" enters ahead of( P.).*\\.", "$1"))
        .isEqualTo(who);
  }

  @Test
  void theChainBetweenTheRequestsIsToldWithTheFewestMessages() {
    TestWorld play = started("processes=3 app-messages=3 phone-calls=1", RequestOrder.INSTANCE);
    play.take("P2 requests", "P2 writes to P0", "P0 receives from P2", "P0 phones P1");
    Event entry =
        play.take(
            "P1 writes to P0",
            "P0 receives from P1",
            "P0 writes to P1",
            "P1 receives from P0",
            "P1 requests",
            "P1 enters");
    assertThat(play.violations(entry))
        .startsWith(
            "P1 enters ahead of P2, whose request happened before its own: P2 requests in step 1,"
                + " P2's app of step 2 reaches P0 in step 3, P0's app of step 7 reaches P1 in step 8, and P1 requests in step 9.");
  }

  @Test
  void aDeadlockNamesAllWhoWaitAndAllWhoCrashed() {
    TestWorld play = started("processes=4 crashes=1");
    play.stubs.forEach(stub -> stub.mayEnter = false);
    play.take("P0 requests", "P2 crashes", "P1 requests", "P3 requests");
    assertThat(play.deadlock())
        .isEqualTo(
            "P0, P1 and P3 wait for ever: P2 crashed, no message can arrive, and nobody may enter. [1, 3, 4]");
  }

  @Test
  void aDeadlockIsAWaiterAndNoOwedStep() {
    TestWorld play = started("app-messages=2", EventualGrant.INSTANCE);
    assertThat(play.deadlock()).isEmpty();
    play.take("P1 requests");
    assertThat(play.deadlock()).isEmpty();

    play.stubs.get(1).mayEnter = false;
    assertThat(play.deadlock())
        .isEqualTo("P1 waits for ever: no message can arrive, and nobody may enter. [1]");

    play.take("P0 writes to P1");
    assertThat(play.deadlock()).isEmpty();
  }

  @ParameterizedTest
  @CsvSource({
    "fifo, '', true",
    "fifo, idle, false",
    "fifo, may enter, false",
    "fifo, may enter at first, true",
    "fifo, stuck channel, false",
    "reorder, '', true",
    "reorder, stuck message, false"
  })
  void aLoopStarvesOnlyIfItIsFair(String network, String twist, boolean starves) {
    TestWorld play = started("network=" + network, EventualGrant.INSTANCE);
    StubProcess waiter = play.stubs.get(1);
    Object ball = new Object();
    play.take(
        "P1 requests",
        (self, net) -> {
          net.send(0, ball);
          if (twist.startsWith("stuck")) {
            net.send(twist.endsWith("channel") ? 1 : 0, "stuck");
          }
        });
    if (twist.equals("idle")) {
      play.take("P1 enters", "P1 releases");
    }
    waiter.mayEnter = twist.startsWith("may enter");

    WeakFairness monitor = WeakFairness.atLoopStart(play.world);
    monitor.beforeStep(play.step("P0 receives from P1"));
    play.take("P0 receives from P1", (self, net) -> net.send(1, ball));
    waiter.mayEnter = twist.equals("may enter");
    monitor.beforeStep(play.step("P1 receives from P0"));
    play.take("P1 receives from P0", (self, net) -> net.send(0, ball));

    play.history.loopAfter(1);
    assertThat(play.explain(monitor.atLoopEnd()))
        .matches(starves ? "P1 waits for ever: steps 2 to 3 can repeat .* \\[1]" : "");
  }

  @Test
  void aProcessThatIsGrantedInTheLoopDoesNotStarve() {
    TestWorld play = started("rounds=unbounded", EventualGrant.INSTANCE);
    play.take("P0 requests");
    WeakFairness monitor = WeakFairness.atLoopStart(play.world);

    for (String step : List.of("P0 enters", "P0 releases", "P0 requests")) {
      monitor.beforeStep(play.step(step));
      play.take(step);
    }

    assertThat(monitor.atLoopEnd()).isEmpty();
  }
}
