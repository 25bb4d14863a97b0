package lamport.problems.replication;

import static org.assertj.core.api.Assertions.assertThat;

import lamport.semantics.Event;
import lamport.semantics.Phase;
import lamport.semantics.Step;
import lamport.semantics.TestWorld;
import org.junit.jupiter.api.Test;

class ReplicationTest {
  @Test
  void replicasThatWaitApplyInOneOrder() {
    TestWorld play = start("rounds=2", false);
    Event issue = play.take("P1 requests", "P1 requests", "P0 requests");
    assertThat(issue.sends()[0].message.content).hasToString("P0.1(1)");
    assertThat(issue.timeAfter()).isEqualTo(1);
    assertThat(play.world.phase(0)).isEqualTo(Phase.IDLE);
    assertThat(play.world.firstWaiter()).isZero();

    assertThat(play.take("P0 receives from P1").violations()).isEmpty();
    assertThat(play.facts).containsExactly("applies P0.1", "applies P1.1");
    assertThat(play.take("P0 receives from P1").violations()).isEmpty();
    assertThat(play.facts).containsExactly("applies P1.2");
    assertThat(play.world.firstWaiter()).isEqualTo(1);

    assertThat(play.take("P1 receives from P0", "P1 receives from P0").violations()).isEmpty();
    assertThat(Replication.applied(play.history, 1))
        .isEqualTo("P1 has applied P0.1 then P1.1 then P1.2");
    assertThat(play.world.firstWaiter()).isEqualTo(Step.NOBODY);
  }

  @Test
  void eagerOnesDiverge() {
    TestWorld play = start("processes=3", true);
    assertThat(play.violations(play.take("P2 requests", "P1 requests")))
        .isEqualTo("P1 has applied P1.1, but P2 has applied P2.1. [1, 2][1, 2]");
  }

  @Test
  void logsMayDivergeAfterAShorterOneHasEnded() {
    TestWorld play = start("processes=3 rounds=2", true);
    Event last =
        play.take(
            "P0 requests",
            "P1 receives from P0",
            "P2 receives from P0",
            "P1 requests",
            "P2 requests");
    assertThat(play.violations(last))
        .startsWith("P2 has applied P0.1 then P2.1, but P1 has applied P0.1 then P1.1. [4, 5]");
  }

  @Test
  void eagerOnesApplyAnEffectBeforeItsCause() {
    TestWorld play = start("processes=3", true);
    assertThat(play.take("P0 requests", "P1 receives from P0", "P1 requests").violations())
        .isEmpty();
    assertThat(play.violations(play.take("P2 receives from P1", "P2 receives from P1")))
        .endsWith("P2 has applied P1.1, without a command that happened before the last. [5]");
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
    assertThat(LoggingReplica.of(play.world, 2).log().premature).hasToString("P1.1");
  }

  @Test
  void oneCrashHaltsTheOthers() {
    TestWorld play = start("crashes=1", false);
    play.take("P1 requests", "P0 crashes");
    assertThat(play.deadlock())
        .isEqualTo(
            "P1 never applies a command that was issued: P0 crashed, no message can arrive. [1]");
  }

  @Test
  void thereIsNoStepWhoseCausalityCouldNotBeFollowed() {
    assertThat(start("app-messages=1 phone-calls=1", false).enabled())
        .containsExactly("P0 requests", "P1 requests");
  }

  private static TestWorld start(String settings, boolean eager) {
    TestWorld play =
        new TestWorld(
            new Replication(), settings, eager ? LoggingReplica.Eager::new : LoggingReplica::new);
    play.start();
    return play;
  }
}
