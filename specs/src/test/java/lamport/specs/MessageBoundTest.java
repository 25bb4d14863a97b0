package lamport.specs;

import static lamport.semantics.TestWorld.started;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.Collections;
import java.util.function.BiConsumer;
import java.util.stream.Stream;
import lamport.model.Network;
import lamport.problems.mutex.Mutex;
import lamport.semantics.Event;
import lamport.semantics.Scope;
import lamport.semantics.StubProcess;
import lamport.semantics.TestWorld;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MessageBoundTest {
  private static final MessageBound BOUND = new MessageBound(n -> n - 1, "N-1");

  @Test
  void eachRequestAllowsSoManyMessagesToAnyProcess() {
    TestWorld play = started("processes=3", BOUND);
    assertThat(play.take("P0 requests", (self, network) -> network.broadcast("a")).violations())
        .isEmpty();
    play.take("P1 requests", "P0 enters");
    assertThat(
            play.take("P2 receives from P0", (self, network) -> network.broadcast("b"))
                .violations())
        .isEmpty();

    assertThat(play.violations(play.take("P0 releases", (self, network) -> network.send(1, "c"))))
        .isEqualTo("5 messages are sent for 2 requests, where 3 processes may send 4. [1, 4, 5]");
  }

  @Test
  void messagesAtTheStartToOneselfOrOfTheApplicationDoNotCount() {
    TestWorld play = new TestWorld("app-messages=1", false, BOUND);
    play.stubs.get(0).next = (self, network) -> network.broadcast("a");

    assertThat(play.start()).flatExtracting(Event::violations).isEmpty();
    assertThat(play.take("P0 writes to P1").violations()).isEmpty();
    assertThat(
            play.take("P1 receives from P0", (self, network) -> network.send(1, "b")).violations())
        .isEmpty();
    assertThat(
            play.violations(
                play.take("P1 receives from P1", (self, network) -> network.send(0, "c"))))
        .isEqualTo("1 message is sent for 0 requests, where 2 processes may send 0. [3]");
  }

  @ParameterizedTest
  @CsvSource({"1, ''", "2, '2 messages are sent for 1 request, where 2 processes may send 1. [1]'"})
  void aHoldAtTheStartCountsAsARequest(int messages, String violation) {
    TestWorld play = new TestWorld("", false, BOUND);
    play.stubs.get(1).holdsAtStart = true;
    play.start();

    assertThat(play.violations(play.take("P1 releases", sending(messages)))).isEqualTo(violation);
  }

  @Test
  void aFractionAddsUpOverTheRequests() {
    TestWorld play = started("", new MessageBound(n -> 1.5, "1.5"));
    play.take("P0 requests");

    assertThat(play.take("P1 requests", sending(3)).violations()).isEmpty();
    assertThat(play.violations(play.take("P1 enters"))).isEmpty();
    assertThat(play.violations(play.take("P1 releases", sending(1)))).contains("may send 3.");
  }

  @Test
  void aFloodIsAViolationEvenWhenAllHaveHeldAndRequested() {
    TestWorld play = new TestWorld("", false, BOUND);
    play.stubs.forEach(stub -> stub.holdsAtStart = true);
    play.start();
    play.take("P0 releases", "P1 releases", "P0 requests");

    assertThat(play.violations(play.take("P1 requests", sending(50))))
        .startsWith("50 messages are sent for 4 requests");
  }

  @Test
  void aFormulaBelowZeroAllowsNoMessage() {
    TestWorld play = started("", new MessageBound(n -> n - 3, "N-3"));

    assertThat(play.violations(play.take("P0 requests", sending(1)))).contains("may send 0.");
  }

  @Test
  void countingStopsJustPastWhatAnyRunMaySend() {
    assertThat(BOUND.ceiling(new Mutex(), scope("processes=3 rounds=2")))
        .isEqualTo(2 * (6 + 3) + 1);
    assertThat(BOUND.ceiling(new Mutex(), scope("processes=3 rounds=2 requests=4")))
        .isEqualTo(2 * (4 + 3) + 1);
    assertThat(BOUND.ceiling(new Mutex(), scope("rounds=unbounded"))).isEqualTo(Integer.MAX_VALUE);
  }

  @Test
  void itIsOptionalAndFitsOnlyAScopeWhoseRequestsEnd() {
    assertThat(BOUND.isOptional()).isTrue();
    assertThat(BOUND.meaning).isEqualTo("at most N-1 messages per request");
    assertThat(
            Stream.of("", "rounds=unbounded requests=9", "rounds=unbounded")
                .map(one -> BOUND.fits(scope(one))))
        .containsExactly(true, true, false);
  }

  private static BiConsumer<StubProcess, Network<Object>> sending(int messages) {
    return (self, network) -> Collections.nCopies(messages, "a").forEach(network::broadcast);
  }

  private static Scope scope(String settings) {
    return TestWorld.scope(Scope.smallest(), settings);
  }
}
