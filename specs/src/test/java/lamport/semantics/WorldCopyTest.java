package lamport.semantics;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import lamport.specs.ClockCondition;
import lamport.specs.MessageBound;
import lamport.specs.MutualExclusion;
import lamport.specs.RequestOrder;
import org.junit.jupiter.api.Test;

/** Sampled runs share a first part by copying its world, so a copy must forget nothing. */
class WorldCopyTest {
  @Test
  void aCopyHasTheSamePhasesMessagesAndBudgets() {
    String scope = "lose=1 app-messages=1";
    TestWorld original = TestWorld.started(scope, MutualExclusion.INSTANCE);
    original.take("P1 requests", (self, network) -> network.broadcast("one"));
    original.take("P0 requests", (self, network) -> network.broadcast("two"));
    original.take("P1 loses from P0");

    TestWorld copy = copyOf(original, scope, MutualExclusion.INSTANCE);

    assertThat(copy.enabled())
        .isEqualTo(original.enabled())
        .contains("P0 enters", "P1 enters", "P0 receives from P1")
        .doesNotContain("P0 loses from P1");
    assertThat(broken(copy, "P0 enters", "P1 enters")).containsExactly(MutualExclusion.INSTANCE);
  }

  @Test
  void aCopyKnowsWhichRequestCameFirstAndSharesNoneOfThat() {
    TestWorld original = TestWorld.started("", RequestOrder.INSTANCE);
    original.take("P0 requests", (self, network) -> network.send(1, "ask"));
    String[] overtaking = {"P1 receives from P0", "P1 requests", "P1 enters"};

    assertThat(broken(copyOf(original, "", RequestOrder.INSTANCE), "P0 enters")).isEmpty();
    assertThat(broken(copyOf(original, "", RequestOrder.INSTANCE), overtaking))
        .containsExactly(RequestOrder.INSTANCE);

    original.take("P1 receives from P0", "P1 requests");
    assertThat(broken(copyOf(original, "", RequestOrder.INSTANCE), "P1 enters"))
        .containsExactly(RequestOrder.INSTANCE);
    assertThat(broken(original, "P1 enters")).containsExactly(RequestOrder.INSTANCE);
  }

  @Test
  void aCopyKnowsTheStampOfEachSend() {
    TestWorld original = TestWorld.started("", ClockCondition.INSTANCE);
    original.take(
        "P0 requests",
        (self, network) -> {
          self.clock = 5;
          network.send(1, "ask");
        });
    TestWorld copy = copyOf(original, "", ClockCondition.INSTANCE);
    original.stubs.get(1).next = (self, network) -> self.clock = 3;

    assertThat(broken(copy, "P1 receives from P0")).containsExactly(ClockCondition.INSTANCE);
  }

  @Test
  void aCopyKnowsHowManyMessagesWereSent() {
    MessageBound bound = new MessageBound(processes -> 1, "1");
    TestWorld original = TestWorld.started("", bound);
    original.take("P0 requests", (self, network) -> network.send(1, "ask"));
    TestWorld copy = copyOf(original, "", bound);
    assertThat(broken(copy, "P0 enters")).isEmpty();
    original.stubs.get(1).next = (self, network) -> network.send(0, "answer");

    assertThat(broken(copy, "P1 receives from P0")).containsExactly(bound);
  }

  /** The copy shares the stubs, which keep nothing that these tests depend on. */
  private static TestWorld copyOf(TestWorld original, String scope, Requirement watched) {
    TestWorld copy = new TestWorld(scope, watched.equals(ClockCondition.INSTANCE), watched);
    copy.world.copyFrom(original.world, process -> process);
    return copy;
  }

  /** What the last of the steps violates. */
  private static List<Requirement> broken(TestWorld play, String... steps) {
    List<Violation> last = List.of();
    for (String step : steps) {
      last = play.world.take(play.step(step)).violations();
    }
    return last.stream().map(violation -> violation.requirement).toList();
  }
}
