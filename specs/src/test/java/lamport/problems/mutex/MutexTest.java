package lamport.problems.mutex;

import static lamport.semantics.TestWorld.startedWithHooks;
import static org.assertj.core.api.Assertions.assertThat;

import lamport.model.MutexProcess;
import lamport.model.mistakes.GiveUp;
import lamport.semantics.Bound;
import lamport.semantics.Event;
import lamport.semantics.Phase;
import lamport.semantics.Scope;
import lamport.semantics.StubProcess;
import lamport.semantics.TestWorld;
import lamport.specs.RequestOrder;
import org.junit.jupiter.api.Test;

/** The optional methods of a mutex, and its scopes. */
class MutexTest {
  private interface Server extends MutexProcess<Object> {
    @Override
    default boolean mayRequest() {
      return false;
    }
  }

  interface Helper {
    static boolean mayRequest() {
      return false;
    }
  }

  private static class ByInterface extends StubProcess implements Server, Helper {}

  private static final class BySuperclass extends ByInterface {}

  private static final class WithHelper extends StubProcess implements Helper {}

  @Test
  void aProcessRequestsOnlyWhileItMay() {
    TestWorld play = startedWithHooks("");
    play.stubs.get(0).mayRequest = false;
    assertThat(play.enabled()).containsExactly("P1 requests");

    play.stubs.get(0).mayRequest = true;
    play.take("P0 requests");
    assertThat(play.stubs.get(0).log).containsExactly("start", "request");
  }

  @Test
  void anInheritedMayRequestIsAskedToo() {
    assertThat(new TestWorld("", ByInterface::new).world.problem().actions)
        .doesNotContain(Mutex.REQUEST);
    TestWorld play = new TestWorld("", BySuperclass::new);
    play.start();

    assertThat(play.enabled()).isEmpty();
  }

  @Test
  void aClassThatKeepsTheDefaultsIsSparedTheCalls() {
    assertThat(new Mutex(WithHelper.class).actions)
        .isEqualTo(new Mutex().actions)
        .contains(Mutex.REQUEST, Mutex.ENTER);
  }

  @Test
  void onEnterIsPartOfTheStepThatGrants() {
    TestWorld play = startedWithHooks("requests=1");
    play.take("P0 requests");
    Event entry = play.take("P0 enters", (self, network) -> network.send(1, "in"));

    assertThat(entry.enters(Phase.HOLDING)).isTrue();
    assertThat(play.stubs.get(0).log).containsExactly("start", "request", "enter");
    assertThat(play.enabled()).containsExactly("P0 releases", "P1 receives from P0");
  }

  @Test
  void whatOnEnterSendsCarriesNoGrantedRequest() {
    TestWorld play = startedWithHooks("", RequestOrder.INSTANCE);
    play.take("P0 requests");
    play.take("P0 enters", (self, network) -> network.send(1, "in"));

    assertThat(play.take("P1 receives from P0", "P1 requests", "P1 enters").violations()).isEmpty();
  }

  @Test
  void onlyATimedClassGetsAnEarlyTimeout() {
    assertThat(new Mutex().smallest()).isEqualTo(Scope.smallest());
    assertThat(new Mutex(GiveUp.class).smallest())
        .isEqualTo(Scope.smallest().with(Bound.TIMEOUTS, 1));
  }

  @Test
  void theFiveScopesKeepTheirOrderAndTheFaultsOfTheBase() {
    Scope base = TestWorld.scope(Scope.smallest(), "lose=1 timeouts=2 requesters=all");

    assertThat(TestWorld.changes(base, new Mutex().defaultScopes(base, false)))
        .containsExactly(
            "",
            "rounds=2",
            "processes=3 requests=2",
            "processes=3 app-messages=0",
            "processes=4 requests=2 app-messages=0");
    assertThat(TestWorld.changes(base, new Mutex().widerScopes(base)))
        .contains("rounds=3", "processes=3 rounds=unbounded app-messages=0");
  }

  @Test
  void applicationMessagesAreEqualByTheirStamps() {
    assertThat(new ApplicationMessage(1))
        .isEqualTo(new ApplicationMessage(1))
        .hasSameHashCodeAs(new ApplicationMessage(1))
        .isNotEqualTo(new ApplicationMessage(2))
        .doesNotHaveSameHashCodeAs(new ApplicationMessage(2))
        .isNotEqualTo("app(1)")
        .hasToString("app(1)");
  }
}
