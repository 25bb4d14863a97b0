package lamport.model;

import static org.assertj.core.api.Assertions.assertThat;

import lamport.model.Message.Kind;
import org.junit.jupiter.api.Test;

/** What P1 of two processes puts on the network. */
class LamportMutexTest {
  private final LamportMutex mutex = new LamportMutex(1, 2);
  private final RecordingNetwork<Message> network = new RecordingNetwork<>();

  @Test
  void startsSilentAndWithoutTheResource() {
    mutex.start(network);

    assertThat(network.sent).isEmpty();
    assertThat(mutex.holdsAtStart()).isFalse();
    assertThat(mutex.mayRequest()).isTrue();
    assertThat(mutex.time()).isZero();
  }

  @Test
  void oneUseIsARequestAnAcknowledgmentAndARelease() {
    mutex.request(network);
    assertThat(mutex.mayEnter()).isFalse();

    mutex.receive(0, new Message(Kind.ACK, 2), network);
    assertThat(mutex.mayEnter()).isTrue();

    mutex.release(network);
    assertThat(network.sent).containsExactly("REQUEST(1) to all", "RELEASE(4) to all");
    assertThat(mutex.time()).isEqualTo(4);
  }

  @Test
  void anEarlierRequestIsAcknowledgedAndBlocksUntilItsRelease() {
    mutex.request(network);
    mutex.receive(0, new Message(Kind.REQUEST, 1), network);
    mutex.receive(0, new Message(Kind.ACK, 2), network);
    assertThat(mutex.mayEnter()).isFalse();

    mutex.receive(0, new Message(Kind.RELEASE, 4), network);
    assertThat(mutex.mayEnter()).isTrue();
    assertThat(network.sent).containsExactly("REQUEST(1) to all", "ACK(2) to P0");
  }

  @Test
  void applicationMessagesMoveTheClockAndNothingElse() {
    mutex.request(network);
    assertThat(mutex.onAppSend()).isEqualTo(2);

    mutex.onAppReceive(7);
    assertThat(mutex.time()).isEqualTo(8);
    assertThat(mutex.mayEnter()).isFalse();
  }

  @Test
  void aMessageWithoutAStampShowsOnlyItsKind() {
    assertThat(new Message(Kind.ACK, Message.UNSTAMPED)).hasToString("ACK");
  }
}
