package lamport.problems.broadcast;

import static org.assertj.core.api.Assertions.assertThat;

import lamport.model.machine.TotalOrderMulticast;
import lamport.semantics.Bound;
import lamport.semantics.Event;
import lamport.semantics.Phase;
import lamport.semantics.Scope;
import lamport.semantics.TestWorld;
import org.junit.jupiter.api.Test;

/** The paper's state machine, and its eager variant, as a broadcast. */
class BroadcastTest {
  @Test
  void replicasThatWaitDeliverInOneOrder() {
    TestWorld play = start("rounds=2", false);
    Event issue = play.take("P1 broadcasts", "P1 broadcasts", "P0 broadcasts");
    assertThat(issue.sends()[0].message.content).hasToString("10(1)");
    assertThat(issue.timeAfter()).isEqualTo(1);
    assertThat(play.world.phase(0)).isEqualTo(Phase.IDLE);
    assertThat(play.world.waiters() & 1).isEqualTo(1);

    assertThat(play.take("P0 receives from P1").violations()).isEmpty();
    assertThat(play.facts).containsExactly("delivers 10", "delivers 11");
    assertThat(play.take("P0 receives from P1").violations()).isEmpty();
    assertThat(play.facts).containsExactly("delivers 21");
    assertThat(play.world.waiters() & 3).isEqualTo(2);

    assertThat(play.take("P1 receives from P0", "P1 receives from P0").violations()).isEmpty();
    assertThat(Broadcaster.of(play.world, 1).log.lines(0))
        .containsExactly("delivers 10", "delivers 11", "delivers 21");
    assertThat(play.world.waiters()).isZero();
  }

  @Test
  void eagerOnesDiverge() {
    TestWorld play = start("processes=3", true);
    assertThat(play.violations(play.take("P2 broadcasts", "P1 broadcasts")))
        .isEqualTo("P1 has delivered 11, but P2 has delivered 12. [1, 2][1, 2]");
  }

  @Test
  void logsMayDivergeAfterAShorterOneHasEnded() {
    TestWorld play = start("processes=3 rounds=2", true);
    Event last =
        play.take(
            "P0 broadcasts",
            "P1 receives from P0",
            "P2 receives from P0",
            "P1 broadcasts",
            "P2 broadcasts");
    assertThat(play.violations(last))
        .startsWith("P2 has delivered 10 then 12, but P1 has delivered 10 then 11. [4, 5]");
  }

  @Test
  void eagerOnesDeliverAnEffectBeforeItsCause() {
    TestWorld play = start("processes=3", true);
    assertThat(play.take("P0 broadcasts", "P1 receives from P0", "P1 broadcasts").violations())
        .isEmpty();
    assertThat(play.violations(play.take("P2 receives from P1", "P2 receives from P1")))
        .endsWith(
            "P2 delivers 11 ahead of 10, although the broadcast of 10 in step 1 happened before that of 11 in step 3. [1, 3, 5][1, 3]");
  }

  @Test
  void aLaterCommandDoesNotStandInForAMissingCause() {
    TestWorld play = start("processes=3 rounds=2 lose=1", true);
    play.take(
        "P0 broadcasts",
        "P1 receives from P0",
        "P1 broadcasts",
        "P0 broadcasts",
        "P2 loses from P0",
        "P2 receives from P0");
    play.take("P2 receives from P1", "P2 receives from P1");
    assertThat(play.judge("causal-order")).startsWith("P2 delivers 20 ahead of 10,");
  }

  @Test
  void oneCrashHaltsTheOthers() {
    TestWorld play = start("crashes=1", false);
    play.take("P1 broadcasts", "P0 crashes");
    assertThat(play.deadlock())
        .isEqualTo("P1 never delivers 11: P0 crashed, no message can arrive. [1]");
  }

  @Test
  void aCrashCutsABroadcastShortFromItsEnd() {
    TestWorld play = StubBroadcast.start("processes=3 rounds=2 crashes=1", StubBroadcast::new);
    play.take("P0 broadcasts", "P0 broadcasts");
    assertThat(play.enabled()).noneMatch(step -> step.contains("misses"));

    play.take("P0 crashes", "P1 receives from P0");
    assertThat(play.enabled())
        .filteredOn(step -> step.contains("misses"))
        .containsExactly("P1 misses from P0", "P2 misses message 2 from P0");
    assertThat(play.take("P2 misses message 2 from P0").received()).isNull();
    assertThat(play.take("P2 receives from P0").received().content).isEqualTo(10);
  }

  @Test
  void onAReorderingNetworkAnyOfItsMessagesMayBeMissed() {
    TestWorld play = StubBroadcast.start("rounds=2 crashes=1 network=reorder", StubBroadcast::new);
    play.take("P0 broadcasts", "P0 broadcasts", "P0 crashes");

    assertThat(play.enabled()).contains("P1 misses from P0", "P1 misses message 2 from P0");
  }

  @Test
  void anApplicationMessageCarriesTheClock() {
    TestWorld play = start("app-messages=1", false);
    Event receipt =
        play.take("P0 broadcasts", "P0 writes to P1", "P1 receives from P0", "P1 receives from P0");

    assertThat(receipt.received().content).hasToString("app(2)");
    assertThat(receipt.timeAfter()).isEqualTo(3);
    assertThat(receipt.violations()).isEmpty();
  }

  @Test
  void thereIsNoStepWhoseCausalityTheClassCouldNotFollow() {
    String settings = "app-messages=1 phone-calls=1";
    assertThat(StubBroadcast.start(settings, StubBroadcast::new).enabled())
        .containsExactly("P0 broadcasts", "P1 broadcasts");
    assertThat(start(settings, false).enabled())
        .containsExactly("P0 broadcasts", "P1 broadcasts", "P0 writes to P1", "P1 writes to P0");
  }

  @Test
  void aTimerOfABroadcastFiresAndSends() {
    TestWorld play = StubBroadcast.start("", StubBroadcast.WithTimer::new);
    play.take("P0 broadcasts");

    assertThat(play.take("P0 times out").sends())
        .extracting(send -> send.message.content)
        .containsExactly(10);
    assertThat(play.world.used(Bound.TIMEOUTS)).isEqualTo(1);
    assertThat(play.world.postponed()).hasToString("[P0 times out]");
  }

  @Test
  void onlyAClassWithAClockIsSearchedWithApplicationMessages() {
    Broadcast clocked = new Broadcast(TotalOrderMulticast.class);
    Broadcast plain = new Broadcast(StubBroadcast.class);
    Scope base = plain.smallest();

    assertThat(base).isEqualTo(TestWorld.scope(Scope.smallest(), "app-messages=0"));
    assertThat(TestWorld.changes(base, clocked.defaultScopes(base, false)))
        .containsExactly("app-messages=1", "rounds=2 requests=3", "processes=3 requests=1");
    assertThat(clocked.widerScopes(base)).anyMatch(scope -> scope.get(Bound.APP_MESSAGES) == 1);
    assertThat(plain.defaultScopes(base, false))
        .hasSize(3)
        .allMatch(scope -> scope.get(Bound.APP_MESSAGES) == 0);
    assertThat(plain.widerScopes(base))
        .isNotEmpty()
        .allMatch(scope -> scope.get(Bound.APP_MESSAGES) == 0);
  }

  @Test
  void aBroadcastMayDoWithoutAnOrderButNotWithoutDelivery() {
    assertThat(
            new Broadcast(StubBroadcast.class)
                .requirements.stream().filter(one -> !one.isOptional()).toList())
        .hasToString("[progress, once]");
  }

  @Test
  void aPredicateSeesTheUsersObjectAndMessages() {
    TestWorld play = start("", false);

    assertThat(play.world.problem().ownPartOf(play.world.process(0)))
        .isInstanceOf(TotalOrderMulticast.class);
    assertThat(play.world.problem().ownPartOf("a message")).isEqualTo("a message");
  }

  private static TestWorld start(String settings, boolean eager) {
    TestWorld play =
        new TestWorld(
            new Broadcast(TotalOrderMulticast.class),
            TotalOrderMulticast.class,
            settings,
            eager ? TotalOrderMulticast.Eager::new : TotalOrderMulticast::new);
    play.start();
    return play;
  }
}
