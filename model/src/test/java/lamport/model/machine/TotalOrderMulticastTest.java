package lamport.model.machine;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import lamport.model.RecordingNetwork;
import org.junit.jupiter.api.Test;

/** What P1 of three processes sends and delivers. */
class TotalOrderMulticastTest {
  private final TotalOrderMulticast process = new TotalOrderMulticast(1, 3);
  private final RecordingNetwork<Notice<Integer>> network = new RecordingNetwork<>();
  private final List<Integer> delivered = new ArrayList<>();

  @Test
  void aCommandIsDeliveredOnceWhenAllHaveBeenHeardFrom() {
    process.broadcast(11, network, delivered::add);
    process.receive(0, new Notice<>(2, null), network, delivered::add);
    assertThat(delivered).isEmpty();

    process.receive(2, new Notice<>(2, null), network, delivered::add);
    assertThat(delivered).containsExactly(11);

    process.receive(2, new Notice<>(3, null), network, delivered::add);
    assertThat(delivered).containsExactly(11);
    assertThat(network.sent).containsExactly("11(1) to all");
  }

  @Test
  void commandsAreAcknowledgedToAllAndTiesGoByProcess() {
    process.broadcast(11, network, delivered::add);
    process.receive(2, new Notice<>(1, 12), network, delivered::add);
    process.receive(0, new Notice<>(1, 10), network, delivered::add);

    assertThat(delivered).containsExactly(10, 11, 12);
    assertThat(network.sent).containsExactly("11(1) to all", "ACK(2) to all", "ACK(3) to all");
  }

  @Test
  void aCommandIsStampedAfterAnApplicationMessage() {
    assertThat(process.onAppSend()).isEqualTo(1);
    process.onAppReceive(7);
    process.broadcast(11, network, delivered::add);

    assertThat(process.time()).isEqualTo(9);
    assertThat(network.sent).containsExactly("11(9) to all");
  }

  @Test
  void theEagerVariantDeliversWithoutWaiting() {
    TotalOrderMulticast eager = new TotalOrderMulticast.Eager(1, 3);
    eager.broadcast(11, network, delivered::add);
    eager.receive(0, new Notice<>(1, 10), network, delivered::add);

    assertThat(delivered).containsExactly(11, 10);
  }
}
