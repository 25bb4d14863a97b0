import lamport.model.*;

/** It forgets a reading in a restart, which matters only for the readings of format-5.txt. */
public class Forgetting implements ProtocolProcess<Long> {
  long noted;
  long heard;

  public Forgetting(int self, int processes) {}

  @LocalAction
  void note(Network<Long> network) {
    System.currentTimeMillis();
    noted = System.currentTimeMillis();
    network.broadcast(noted);
  }

  public void receive(int from, Long reading, Network<Long> network) {
    heard = reading + System.currentTimeMillis();
  }

  @Invariant
  static boolean agreed(GlobalState<Forgetting, Long> s) {
    return s.process(0).heard != 2_000_100_000_002L + 2_000_000_000_002L || s.process(1).noted > 0;
  }
}
