package lamport.specs;

import static lamport.specs.TestWorld.started;
import static lamport.specs.TestWorld.violations;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Each monitor on runs just inside its condition, and just outside. */
class MonitorsTest {
  /**
   * P0 sends with stamp 5. P1, at a time, receives, moves its clock, replies, and moves it again.
   */
  @ParameterizedTest
  @CsvSource({
    "2, 6, 6, 6, ''",
    "2, 6, 7, 6, ''",
    "2, 5, 6, 6, ''",
    "8, 8, 9, 9, ''",
    "2, 5, 5, 5, 'RECEIPT_NOT_AFTER_SEND at P1, with P0'",
    "8, 8, 8, 8, CLOCK_STOOD_STILL at P1",
    "8, 7, 7, 7, CLOCK_WENT_BACK at P1",
    "2, 9, 7, 9, CLOCK_WENT_BACK at P1"
  })
  void theClockConditionOnAReceipt(
      long before, long atSend, long after, long stamp, String violation) {
    TestWorld play = started("", Property.CLOCK);
    play.take(
        "P0 requests",
        (self, network) -> {
          self.clock = 5;
          network.send(1, "a");
        });
    play.cast.get(1).clock = before;

    Event event =
        play.take(
            "P1 receives from P0",
            (self, network) -> {
              self.clock = atSend;
              network.send(0, "b");
              self.clock = after;
            });

    assertThat(String.join("", violations(event))).isEqualTo(violation);
    assertThat(event.sends.get(0).envelope.sendStamp()).isEqualTo(stamp);
  }

  @Test
  void onlyAStepThatSendsOrReceivesMustTick() {
    TestWorld play = new TestWorld("", true, Set.of(Property.CLOCK));
    play.cast.get(0).next = (self, network) -> network.broadcast("a");

    assertThat(violations(play.world.start().get(0))).isEmpty();
    assertThat(violations(play.take("P0 requests"))).isEmpty();
    assertThat(violations(play.take("P1 requests", (self, network) -> network.broadcast("b"))))
        .containsExactly("CLOCK_STOOD_STILL at P1");
  }

  @Test
  void twoHoldersBreakConditionOne() {
    TestWorld play = started("processes=3", Property.I);
    assertThat(violations(play.take("P0 requests", "P0 enters"))).isEmpty();
    assertThat(violations(play.take("P0 releases", "P2 requests", "P2 enters"))).isEmpty();
    assertThat(violations(play.take("P1 requests"))).isEmpty();

    assertThat(violations(play.take("P1 enters"))).containsExactly("TWO_HOLDERS at P1, with P2");
  }

  @Test
  void soDoTwoHoldersAtTheStart() {
    TestWorld play = new TestWorld("", false, Set.of(Property.I));
    play.cast.forEach(puppet -> puppet.holdsAtStart = true);

    assertThat(violations(play.world.start().get(1))).containsExactly("TWO_HOLDERS at P1, with P0");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          P0 requests,P1 requests,P1 enters                                                           | ''
          P0 requests,P0 phones P1,P1 requests,P1 enters                                              | P1, with P0
          P0 phones P1,P0 requests,P1 requests,P1 enters                                              | ''
          P0 requests,P1 requests,P0 phones P1,P1 enters                                              | ''
          P2 requests,P2 writes to P0,P0 receives from P2,P0 phones P1,P1 requests,P1 enters          | P1, with P2
          P0 requests,P0 writes to P1,P1 loses from P0,P1 requests,P1 enters                          | ''
          P0 requests,P0 phones P1,P1 requests,P0 enters,P1 enters                                    | ''
          P0 requests,P0 phones P1,P0 enters,P0 releases,P0 requests,P1 requests,P1 enters            | ''
          P0 requests,P0 writes to P1,P0 enters,P1 receives from P0,P1 requests,P1 enters             | ''
          P0 requests,P0 phones P2,P1 requests,P1 phones P2,P2 requests,P2 enters                     | P2, with P0
          P0 requests,P0 phones P1,P1 requests,P1 enters,P1 releases,P1 requests,P1 enters            | P1, with P0
          """)
  void conditionTwoFollowsHappenedBefore(String steps, String who) {
    TestWorld play =
        started("processes=3 rounds=2 app-messages=1 phone-calls=2 lose=1", Property.II);

    assertThat(String.join("", violations(play.take(steps.split(",")))))
        .isEqualTo(who.isEmpty() ? "" : "REQUEST_OVERTAKEN at " + who);
  }

  @Test
  void aDeadlockIsAWaiterAndNoOwedStep() {
    TestWorld play = started("app-messages=2", Property.III);
    assertThat(deadlock(play)).isNull();
    play.take("P1 requests");
    assertThat(deadlock(play)).isNull();

    play.cast.get(1).mayEnter = false;
    assertThat(deadlock(play)).hasToString("DEADLOCK at P1");

    play.take("P0 writes to P1");
    assertThat(deadlock(play)).isNull();
  }

  @ParameterizedTest
  @CsvSource({
    "fifo, '', STARVATION at P1",
    "fifo, idle, ",
    "fifo, may enter, ",
    "fifo, may enter at first, STARVATION at P1",
    "fifo, stuck channel, ",
    "reorder, '', STARVATION at P1",
    "reorder, stuck message, "
  })
  void aLoopStarvesOnlyIfItIsFair(String network, String twist, String verdict) {
    TestWorld play = started("network=" + network, Property.III);
    StubProcess waiter = play.cast.get(1);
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

    ProgressMonitor monitor = ProgressMonitor.atLoopStart(play.world, envelope -> envelope.message);
    monitor.beforeStep(play.step("P0 receives from P1"));
    play.take("P0 receives from P1", (self, net) -> net.send(1, ball));
    waiter.mayEnter = twist.equals("may enter");
    monitor.beforeStep(play.step("P1 receives from P0"));
    play.take("P1 receives from P0", (self, net) -> net.send(0, ball));

    Violation violation = monitor.atLoopEnd();
    assertThat(violation == null ? null : violation.toString()).isEqualTo(verdict);
  }

  @Test
  void aProcessThatIsGrantedInTheLoopDoesNotStarve() {
    TestWorld play = started("rounds=unbounded", Property.III);
    play.take("P0 requests");
    ProgressMonitor monitor = ProgressMonitor.atLoopStart(play.world, envelope -> envelope.message);

    for (String step : List.of("P0 enters", "P0 releases", "P0 requests")) {
      monitor.beforeStep(play.step(step));
      play.take(step);
    }

    assertThat(monitor.atLoopEnd()).isNull();
  }

  private static Violation deadlock(TestWorld play) {
    return ProgressMonitor.deadlock(play.world, play.world.enabled());
  }
}
