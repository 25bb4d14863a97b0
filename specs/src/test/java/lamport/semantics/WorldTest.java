package lamport.semantics;

import static lamport.semantics.TestWorld.started;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.List;
import lamport.model.Network;
import lamport.problems.mutex.Mutex;
import lamport.specs.ClockCondition;
import org.junit.jupiter.api.Test;

class WorldTest {
  @Test
  void aProcessGoesRoundItsPhasesWithinItsRounds() {
    TestWorld play = started("rounds=2");
    assertThat(play.enabled()).containsExactly("P0 requests", "P1 requests");

    play.stubs.get(1).mayEnter = false;
    play.take("P1 requests");
    assertThat(play.enabled()).containsExactly("P0 requests");
    assertThat(play.world.waiters() & 3).isEqualTo(2);

    play.stubs.get(1).mayEnter = true;
    play.take("P1 enters");
    assertThat(play.enabled()).containsExactly("P0 requests", "P1 releases");

    assertThat(play.take("P1 releases", "P1 requests", "P1 enters", "P1 releases").rounds())
        .isEqualTo(2);
    assertThat(play.enabled()).containsExactly("P0 requests");
    assertThat(play.world.node(1).rounds()).isEqualTo(2);
    assertThat(play.world.waiters()).isZero();
    assertThat(play.stubs.get(1).log)
        .containsExactly("start", "request", "release", "request", "release");
  }

  @Test
  void eachWaiterHasABit() {
    TestWorld play = started("processes=3");
    assertThat(play.world.waiters()).isZero();

    play.take("P0 requests", "P2 requests");
    assertThat(play.world.waiters()).isEqualTo(0b101);
  }

  @Test
  void whatIsUnboundedIsNotCounted() {
    TestWorld play = started("rounds=unbounded requests=2");
    play.take("P0 requests", "P0 enters", "P0 releases", "P0 requests");

    assertThat(play.world.node(0).rounds()).isZero();
    assertThat(play.world.used(Bound.MAX_STEPS)).isZero();
    assertThat(play.world.used(Bound.REQUESTS)).isEqualTo(2);
    assertThat(play.enabled()).containsExactly("P0 enters");
  }

  @Test
  void aChannelIsFifoAndCopiesAtBothEnds() {
    TestWorld play = started("processes=3 requests=1");
    play.take(
        "P0 requests",
        (self, network) -> {
          network.broadcast("a");
          network.send(2, "b");
          network.send(0, "c");
        });
    assertThat(play.enabled())
        .containsExactly(
            "P0 enters", "P0 receives from P0", "P1 receives from P0", "P2 receives from P0");
    assertThat(play.world.channels().inTransit())
        .extracting(e -> e.content)
        .containsExactly("c'", "a'", "a'", "b'");

    Event last = play.take("P2 receives from P0", "P2 receives from P0");

    assertThat(play.stubs.get(2).log).containsExactly("start", "a'' from 0", "b'' from 0");
    assertThat(last.received()).isSameAs(last.taken).isNotNull();
    assertThat(play.world.channels().between(0, 2)).isEmpty();
  }

  @Test
  void faultsActOnAnyMessageOfAReorderingChannel() {
    TestWorld play = started("network=reorder lose=1 duplicate=1 requests=1");
    play.take(
        "P1 requests",
        (self, network) -> List.of("a", "b", "c").forEach(word -> network.send(0, word)));
    assertThat(play.enabled())
        .hasSize(10)
        .contains("P0 receives message 3 from P1", "P0 loses from P1");

    Event loss = play.take("P0 receives and keeps message 3 from P1", "P0 loses message 2 from P1");

    assertThat(loss.received()).isNull();
    assertThat(loss.taken.content).isEqualTo("b'");
    assertThat(play.stubs.get(0).log).containsExactly("start", "c'' from 1");
    assertThat(play.world.channels().between(1, 0))
        .extracting(e -> e.content)
        .containsExactly("a'", "c'");
    assertThat(play.enabled())
        .containsExactly("P1 enters", "P0 receives from P1", "P0 receives message 2 from P1");
  }

  @Test
  void aCrashedProcessTakesNoStepsAndGetsNoMessages() {
    TestWorld play = started("processes=3 crashes=1 app-messages=1 phone-calls=1 requests=2");
    play.take("P2 requests", (self, network) -> network.broadcast("a"));
    play.take("P1 requests", (self, network) -> network.broadcast("b"));
    play.take("P2 enters");
    assertThat(play.enabled()).contains("P0 crashes", "P1 crashes").doesNotContain("P2 crashes");

    assertThat(play.violations(play.take("P1 crashes"))).isEmpty();
    play.take("P2 releases", (self, network) -> network.send(1, "c"));

    assertThat(play.enabled())
        .containsExactly(
            "P0 receives from P1",
            "P2 receives from P1",
            "P0 receives from P2",
            "P0 writes to P2",
            "P2 writes to P0",
            "P0 phones P2",
            "P2 phones P0",
            "P0 misses from P1",
            "P2 misses from P1");
    assertThat(play.world.waiters()).isZero();
  }

  @Test
  void anApplicationMessageReachesOnlyAClock() {
    TestWorld clocked = started("app-messages=1", ClockCondition.INSTANCE);
    TestWorld plain = started("app-messages=1");

    Event receipt = clocked.take("P0 writes to P1", "P1 receives from P0");
    plain.take("P0 writes to P1", "P1 receives from P0");

    assertThat(clocked.stubs.get(1).log).containsExactly("start", "app 101");
    assertThat(List.of(receipt.received().sendStamp, receipt.timeAfter()))
        .containsExactly(1L, 101L);
    assertThat(plain.stubs.get(1).log).containsExactly("start");
    assertThat(plain.enabled()).containsExactly("P0 requests", "P1 requests");
  }

  @Test
  void aStepPastABoundIsCutAndNotJudged() {
    TestWorld clocks = started("max-clock=3", ClockCondition.INSTANCE);
    TestWorld steps = started("max-steps=1");

    assertThat(clocks.take("P0 requests", (self, network) -> self.clock = 3).isCut()).isFalse();
    assertThat(clocks.take("P0 enters").timeBefore()).isEqualTo(3);
    assertThat(clocks.take("P1 requests", (self, network) -> self.clock = 4).isCut()).isTrue();
    assertThat(steps.take("P0 requests").isCut()).isFalse();
    assertThat(steps.take("P0 enters").isCut()).isTrue();
  }

  @Test
  void anExceptionIsAViolationWhereverItIsThrown() {
    TestWorld play = started("");
    play.take("P1 requests");
    play.stubs.get(1).whenAsked =
        () -> {
          throw new IllegalStateException("asked");
        };
    Event entry = play.take("P1 enters");
    TestWorld unbuilt =
        new TestWorld(
            new Mutex(),
            Object.class,
            "",
            (self, processes) -> {
              throw new ExceptionInInitializerError(new IllegalStateException());
            });

    assertThat(entry.thrown()).hasMessage("asked");
    assertThat(play.violations(entry))
        .isEqualTo("P1 throws java.lang.IllegalStateException: asked [2]");
    assertThat(entry.violations().get(0).requirement).isEqualTo(Requirement.NO_EXCEPTION);
    assertThat(unbuilt.start())
        .singleElement()
        .extracting(Event::thrown)
        .isInstanceOf(IllegalStateException.class);
    assertThat(unbuilt.world.hasStarted()).isFalse();
    assertThat(unbuilt.world.phase(0)).isEqualTo(Phase.IDLE);
    assertThat(play.world.hasStarted()).isTrue();
  }

  @Test
  void whatNoRunCanMeanIsRefused() {
    List<Network<Object>> kept = new ArrayList<>();
    started("").take("P0 requests", (self, network) -> kept.add(network));
    TestWorld fickle = started("");
    fickle.take("P0 requests");
    Step entry = fickle.step("P0 enters");
    fickle.stubs.get(0).mayEnter = false;
    TestWorld late = new TestWorld("max-clock=1", true);
    late.stubs.get(1).clock = 2;

    assertThatThrownBy(() -> kept.get(0).send(1, "a"))
        .isInstanceOf(Refusal.class)
        .hasMessageContaining("after the call");
    assertThatThrownBy(() -> fickle.world.take(entry)).hasMessageContaining("two answers");
    assertThatThrownBy(late.world::start).hasMessageContaining("P1's clock starts above");
    for (int to : new int[] {-1, 2}) {
      assertThatThrownBy(
              () -> started("").take("P0 requests", (self, network) -> network.send(to, "a")))
          .hasMessageContaining("does not exist");
    }
  }

  @Test
  void aStepThatIsRepeatedLeadsToTheSameStateAndSendsNothing() {
    TestWorld play = new TestWorld("rounds=2", false);
    Node node = play.world.node(1);
    play.stubs.get(1).holdsAtStart = true;
    node.repeat(play.world.problem().start, null);
    assertThat(node.phase()).isEqualTo(Phase.HOLDING);
    node.repeat(Mutex.RELEASE, null);
    play.stubs.get(1).next = (self, network) -> network.broadcast("a");
    node.repeat(Mutex.REQUEST, null);
    node.repeat(Mutex.DELIVER, new MessageInTransit(0, 1, false, "b"));

    assertThat(play.stubs.get(1).log).containsExactly("start", "release", "request", "b' from 0");
    assertThat(List.of(node.phase(), node.rounds())).containsExactly(Phase.WAITING, 1);
    assertThat(play.world.channels().inTransit()).isEmpty();
  }
}
