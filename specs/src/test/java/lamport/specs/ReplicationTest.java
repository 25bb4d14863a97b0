package lamport.specs;

import static lamport.specs.TestWorld.violations;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.EnumSet;
import org.junit.jupiter.api.Test;

class ReplicationTest {
  @Test
  void replicasThatWaitApplyInOneOrder() {
    TestWorld play = start("rounds=2", false);
    Event issue = play.take("P1 requests", "P1 requests", "P0 requests");
    assertThat(issue.sends.get(0).envelope.message).hasToString("P0.1(1)");
    assertThat(play.world.phase(0)).isEqualTo(Phase.IDLE);
    assertThat(play.world.firstWaiter()).isZero();

    assertThat(violations(play.take("P0 receives from P1"))).isEmpty();
    assertThat(violations(play.take("P0 receives from P1"))).isEmpty();
    assertThat(play.world.firstWaiter()).isEqualTo(1);
    assertThat(violations(play.take("P1 receives from P0", "P1 receives from P0"))).isEmpty();

    assertThat(viewOf(play, 0)).containsExactly(1, 0, 1000, 1001, 2001);
    assertThat(viewOf(play, 1)).containsExactly(2, 0, 1000, 1001, 2001);
    assertThat(play.world.firstWaiter()).isEqualTo(Step.NOBODY);
  }

  @Test
  void eagerOnesDiverge() {
    assertThat(violations(start("", true).take("P0 requests", "P1 requests")))
        .containsExactly("LOGS_DIVERGE at P1, with P0");
  }

  @Test
  void eagerOnesApplyAnEffectBeforeItsCause() {
    TestWorld play = start("processes=3", true);
    assertThat(violations(play.take("P0 requests", "P1 receives from P0", "P1 requests")))
        .isEmpty();

    assertThat(violations(play.take("P2 receives from P1", "P2 receives from P1")))
        .contains("CAUSE_OVERTAKEN at P2");
  }

  @Test
  void aLaterCommandDoesNotStandInForAMissingCause() {
    TestWorld play = start("processes=3 rounds=2 lose=1", true);
    play.take(
        "P0 requests",
        "P1 receives from P0",
        "P1 requests",
        "P0 requests",
        "P2 loses from P0",
        "P2 receives from P0");

    play.take("P2 receives from P1", "P2 receives from P1");

    assertThat(viewOf(play, 2)[Replicated.PREMATURE]).isEqualTo(1001);
  }

  @Test
  void onlyTheChosenPropertyIsWatched() {
    TestWorld play =
        new TestWorld("", LoggingReplica.Eager::new, EnumSet.of(Property.CAUSAL_ORDER));
    play.world.start();

    assertThat(violations(play.take("P0 requests", "P1 requests"))).isEmpty();
  }

  @Test
  void oneCrashHaltsTheOthers() {
    TestWorld play = start("crashes=1", false);
    play.take("P1 requests", "P0 crashes");

    assertThat(ProgressMonitor.deadlock(play.world, play.world.enabled()))
        .hasToString("NEVER_APPLIED at P1");
  }

  @Test
  void causalityThatCannotBeFollowedIsRefused() {
    assertThatThrownBy(() -> start("app-messages=1", false).take("P0 writes to P1"))
        .isInstanceOf(Refusal.class);
  }

  private static TestWorld start(String settings, boolean eager) {
    TestWorld play =
        new TestWorld(
            settings,
            eager ? LoggingReplica.Eager::new : LoggingReplica::new,
            EnumSet.allOf(Property.class));
    play.world.start();
    return play;
  }

  private static int[] viewOf(TestWorld play, int process) {
    return ((Replicated) play.world.process(process)).view();
  }
}
