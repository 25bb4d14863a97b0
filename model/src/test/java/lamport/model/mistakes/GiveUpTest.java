package lamport.model.mistakes;

import static org.assertj.core.api.Assertions.assertThat;

import lamport.model.Message;
import lamport.model.RecordingNetwork;
import org.junit.jupiter.api.Test;

/** P1 of two processes, with a peer that answers or is silent. */
class GiveUpTest {
  private final GiveUp mutex = new GiveUp(1, 2);
  private final RecordingNetwork<Message> network = new RecordingNetwork<>();

  @Test
  void theTimerRunsFromTheRequestToTheEntry() {
    assertThat(mutex.isTimerSet()).isFalse();
    mutex.request(network);
    mutex.receive(0, new Message(Message.Kind.ACK, 2), network);
    assertThat(mutex.isTimerSet()).isTrue();
    assertThat(mutex.mayEnter()).isTrue();

    mutex.onEnter(network);
    assertThat(mutex.isTimerSet()).isFalse();
  }

  @Test
  void aTimeoutLetsItInAheadOfAnEarlierRequest() {
    mutex.receive(0, new Message(Message.Kind.REQUEST, 1), network);
    mutex.request(network);
    assertThat(mutex.mayEnter()).isFalse();

    mutex.onTimeout(network);
    assertThat(mutex.mayEnter()).isTrue();
    assertThat(mutex.isTimerSet()).isFalse();
    assertThat(network.sent).containsExactly("ACK(2) to P0", "REQUEST(3) to all");
  }

  @Test
  void theNextRequestWaitsAgain() {
    mutex.request(network);
    mutex.onTimeout(network);
    mutex.onEnter(network);
    mutex.release(network);
    mutex.request(network);

    assertThat(mutex.mayEnter()).isFalse();
    assertThat(mutex.isTimerSet()).isTrue();
  }
}
