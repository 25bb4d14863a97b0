package lamport.semantics;

import static lamport.semantics.TestWorld.startedWithHooks;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import lamport.model.LogicalClock;
import lamport.problems.executions.BuiltInClock;
import lamport.problems.executions.Executions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What a user's predicate sees. */
class StateViewTest {
  private final TestWorld play = startedWithHooks("processes=3 app-messages=2 requesters=all");
  private final StateView view = new StateView(play.world, play.world.problem());

  @Test
  void itShowsEachProcessWithItsPhase() {
    play.take("P0 requests", "P1 requests", "P1 enters");

    assertThat(view.processes()).isEqualTo(3);
    assertThat(view.process(2)).isSameAs(play.stubs.get(2));
    assertThat(Stream.of(0, 1, 2).map(view::waits)).containsExactly(true, false, false);
    assertThat(Stream.of(0, 1, 2).map(view::holds)).containsExactly(false, true, false);
  }

  @Test
  void aProcessThatRefusesToRequestDoesNotWait() {
    play.stubs.get(0).mayRequest = false;

    assertThat(play.world.waiters()).isEqualTo(1);
    assertThat(view.waits(0)).isFalse();
  }

  @Test
  void aChannelHasOnlyTheProtocolsMessagesOldestFirst() {
    play.take("P0 writes to P2");
    play.take("P0 requests", (self, network) -> network.send(2, 1));
    play.take("P0 writes to P2");
    play.take(
        "P0 enters",
        (self, network) -> Arrays.asList(null, 3).forEach(one -> network.send(2, one)));

    assertThat(view.channel(0, 2)).containsExactly(1, null, 3);
    assertThat(view.channel(2, 0)).isEmpty();
    assertThatThrownBy(() -> view.channel(0, 2).remove(0))
        .isInstanceOf(UnsupportedOperationException.class);
  }

  @ParameterizedTest
  @ValueSource(ints = {-1, 3})
  void aProcessThatDoesNotExistIsNamed(int id) {
    assertThat(
            List.<Runnable>of(
                () -> view.process(id),
                () -> view.waits(id),
                () -> view.holds(id),
                () -> view.channel(id, 0),
                () -> view.channel(0, id)))
        .allSatisfy(
            question ->
                assertThatThrownBy(question::run)
                    .hasMessage("there is no P" + id + " among 3 processes"));
  }

  @ParameterizedTest
  @ValueSource(ints = {-1, 1})
  void aMessageThatDoesNotExistIsNamed(int position) {
    play.take("P0 requests", (self, network) -> network.send(1, "a"));

    assertThatThrownBy(() -> view.channel(0, 1).get(position))
        .hasMessage("there is no message " + position + " in a channel of 1");
  }

  @Test
  void ofAClockItShowsTheUsersObjectsAndNobodyWaits() {
    Problem problem = new Executions(LogicalClock.class);
    TestWorld clocks = new TestWorld(problem, BuiltInClock.class, "", BuiltInClock::new);
    clocks.start();
    clocks.take("P0 acts");
    StateView seen = new StateView(clocks.world, problem);

    assertThat(seen.process(0)).isInstanceOf(BuiltInClock.class);
    assertThat(seen.channel(0, 1)).hasToString("[m(1)]");
    assertThat(seen.waits(0)).isFalse();
  }
}
