package lamport.semantics;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import lamport.semantics.Action.NetworkEffect;
import lamport.semantics.runtime.Jml;
import org.junit.jupiter.api.Test;

/** A problem's own actions do what they declare. */
class ActionTest {
  @Test
  void aLocalActionHasItsPhasesItsTestAndItsCode() {
    TestWorld play =
        start(
            "",
            Action.<StubProcess>of(NetworkEffect.LOCAL, "grabs")
                .in(Phase.IDLE)
                .when("mayEnter", StubProcess::mayEnter)
                .leadsTo(Phase.HOLDING)
                .startsRound()
                .runs((process, network) -> network.broadcast("mine"))
                .build());
    ((StubProcess) play.world.process(0)).mayEnter = false;
    assertThat(play.enabled()).containsExactly("P1 grabs");

    Event grab = play.take("P1 grabs");

    assertThat(grab.enters(Phase.HOLDING)).isTrue();
    assertThat(grab.rounds()).isEqualTo(1);
    assertThat(grab.sends()).hasSize(1);
  }

  @Test
  void aCallReachesItsPeerAtOnceAndEndsWithAnotherBudget() {
    Action call =
        Action.<StubProcess>of(NetworkEffect.CALL, "calls")
            .endsWith(Bound.LOSE)
            .tells(process -> "hello")
            .handles((process, from, message, network) -> process.log.add(message + " " + from))
            .build();
    TestWorld play = start("lose=1", call);
    play.take("P0 calls P1");

    assertThat(((StubProcess) play.world.process(1)).log).containsExactly("hello 0");
    assertThat(start("lose=0", call).enabled()).isEmpty();
  }

  @Test
  void aClauseThatIsFalseInThePeerCountsAgainstTheCall() {
    Action call =
        Action.of(NetworkEffect.CALL, "calls")
            .tells(process -> "hello")
            .handles((process, from, message, network) -> Jml.fail("it is rude."))
            .build();
    TestWorld play = start("", call);

    assertThat(play.violations(play.take("P0 calls P1"))).contains("it is rude.");
  }

  @Test
  void aTimeoutIsFairAndSpendsTheTimeouts() {
    Action timeout = Action.<StubProcess.WithHooks>timeout(process -> process);

    assertThat(timeout.isFair).isTrue();
    assertThat(timeout.budget).isEqualTo(Bound.TIMEOUTS);
  }

  private static TestWorld start(String settings, Action action) {
    Problem problem =
        new Problem(Action.QUIET_START, List.of(action), List.of(Contracts.INSTANCE)) {
          @Override
          public Scope smallest() {
            return Scope.smallest();
          }

          @Override
          public List<Scope> defaultScopes(Scope base, boolean isSlow) {
            return List.of(base);
          }
        };
    TestWorld play =
        new TestWorld(
            problem,
            StubProcess.WithContracts.class,
            settings,
            (self, all) -> new StubProcess.WithContracts());
    play.start();
    return play;
  }
}
