package lamport.specs;

import static lamport.specs.TestWorld.started;
import static lamport.specs.TestWorld.violations;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import lamport.model.Network;
import org.junit.jupiter.api.Test;

class WorldTest {
  @Test
  void aProcessGoesRoundItsPhasesWithinItsRounds() {
    TestWorld play = started("rounds=2");
    assertThat(play.enabled()).containsExactly("P0 requests", "P1 requests");

    play.cast.get(1).mayEnter = false;
    play.take("P1 requests");
    assertThat(play.enabled()).containsExactly("P0 requests");
    assertThat(play.world.firstWaiter()).isEqualTo(1);

    play.cast.get(1).mayEnter = true;
    play.take("P1 enters");
    assertThat(play.enabled()).containsExactly("P0 requests", "P1 releases");

    play.take("P1 releases", "P1 requests", "P1 enters", "P1 releases");
    assertThat(play.enabled()).containsExactly("P0 requests");
    assertThat(play.world.rounds(1)).isEqualTo(2);
    assertThat(play.world.firstWaiter()).isEqualTo(Step.NOBODY);
    assertThat(play.cast.get(1).log)
        .containsExactly("start", "request", "release", "request", "release");
  }

  @Test
  void whatIsUnboundedIsNotCounted() {
    TestWorld play = started("rounds=unbounded requests=2");
    play.take("P0 requests", "P0 enters", "P0 releases", "P0 requests");

    assertThat(play.world.rounds(0)).isZero();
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
        .extracting(e -> e.message)
        .containsExactly("c'", "a'", "a'", "b'");

    Event last = play.take("P2 receives from P0", "P2 receives from P0");

    assertThat(play.cast.get(2).log).containsExactly("start", "a'' from 0", "b'' from 0");
    assertThat(last.received()).isSameAs(last.taken()).isNotNull();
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
    assertThat(loss.taken().message).isEqualTo("b'");
    assertThat(play.cast.get(0).log).containsExactly("start", "c'' from 1");
    assertThat(play.world.channels().between(1, 0))
        .extracting(e -> e.message)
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

    assertThat(violations(play.take("P1 crashes"))).isEmpty();
    play.take("P2 releases", (self, network) -> network.send(1, "c"));

    assertThat(play.enabled())
        .containsExactly(
            "P0 receives from P1",
            "P2 receives from P1",
            "P0 receives from P2",
            "P0 writes to P2",
            "P2 writes to P0",
            "P0 phones P2",
            "P2 phones P0");
    assertThat(play.world.firstWaiter()).isEqualTo(Step.NOBODY);
  }

  @Test
  void anApplicationMessageReachesOnlyAClock() {
    TestWorld clocked = started("app-messages=1", Property.CLOCK);
    TestWorld plain = started("app-messages=1");

    Event receipt = clocked.take("P0 writes to P1", "P1 receives from P0");
    plain.take("P0 writes to P1", "P1 receives from P0");

    assertThat(clocked.cast.get(1).log).containsExactly("start", "app 101");
    assertThat(List.of(receipt.received().sendStamp(), receipt.timeAfter()))
        .containsExactly(1L, 101L);
    assertThat(plain.cast.get(1).log).containsExactly("start");
    assertThat(plain.enabled()).containsExactly("P0 requests", "P1 requests");
  }

  @Test
  void aStepPastABoundIsCutAndNotJudged() {
    TestWorld clocks = started("max-clock=3", Property.CLOCK);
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
    play.cast.get(1).whenAsked =
        () -> {
          throw new IllegalStateException("asked");
        };
    Event entry = play.take("P1 enters");
    TestWorld stillborn =
        new TestWorld(
            "",
            (self, processes) -> {
              throw new IllegalStateException();
            },
            Set.of());

    assertThat(entry.thrown()).hasMessage("asked");
    assertThat(violations(entry)).containsExactly("THREW at P1");
    assertThat(entry.violations.get(0).property()).isEqualTo(Property.EXCEPTION);
    assertThat(stillborn.world.start()).hasSize(1);
    assertThat(stillborn.world.created()).isZero();
    assertThat(stillborn.world.phase(0)).isEqualTo(Phase.IDLE);
    assertThat(play.world.created()).isEqualTo(2);
  }

  @Test
  void whatNoRunCanMeanIsRefused() {
    List<Network<Object>> kept = new ArrayList<>();
    started("").take("P0 requests", (self, network) -> kept.add(network));
    TestWorld fickle = started("");
    fickle.take("P0 requests");
    Step entry = fickle.step("P0 enters");
    fickle.cast.get(0).mayEnter = false;
    TestWorld late = new TestWorld("max-clock=1", true, Set.of());
    late.cast.get(1).clock = 2;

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
}
