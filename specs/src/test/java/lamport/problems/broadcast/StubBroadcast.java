package lamport.problems.broadcast;

import java.util.Arrays;
import java.util.function.IntConsumer;
import java.util.function.Supplier;
import lamport.model.BroadcastProcess;
import lamport.model.Clocked;
import lamport.model.Network;
import lamport.model.Timed;
import lamport.semantics.TestWorld;

/** It sends each command to all others, and delivers only what the test tells it to. */
class StubBroadcast implements BroadcastProcess<Integer> {
  static final class WithClock extends StubBroadcast implements Clocked {
    @Override
    public long time() {
      return 0;
    }

    @Override
    public long onAppSend() {
      return 0;
    }

    @Override
    public void onAppReceive(long timestamp) {}
  }

  /** It sends its latest command again and again. */
  static final class WithTimer extends StubBroadcast implements Timed<Integer> {
    @Override
    public boolean isTimerSet() {
      return latest != 0;
    }

    @Override
    public void onTimeout(Network<Integer> network) {
      network.broadcast(latest);
    }
  }

  int latest;
  private int[] due = {};

  static TestWorld start(String settings, Supplier<StubBroadcast> kind) {
    Class<?> type = kind.get().getClass();
    TestWorld play = new TestWorld(new Broadcast(type), type, settings, (self, all) -> kind.get());
    play.start();
    return play;
  }

  /** Takes steps such as "P0 broadcasts: 10 11", where the numbers are what the step delivers. */
  static void run(TestWorld play, String steps) {
    for (String step : steps.split(",", -1)) {
      String[] parts = step.strip().split(": ", -1);
      if (parts.length > 1) {
        Object own = Broadcaster.of(play.world, play.step(parts[0]).process).own;
        ((StubBroadcast) own).due =
            Arrays.stream(parts[1].split(" ")).mapToInt(Integer::parseInt).toArray();
      }
      play.take(parts[0]);
    }
  }

  @Override
  public void broadcast(int command, Network<Integer> network, IntConsumer deliver) {
    latest = command;
    network.broadcast(command);
    handOver(deliver);
  }

  @Override
  public void receive(int from, Integer message, Network<Integer> network, IntConsumer deliver) {
    handOver(deliver);
  }

  private void handOver(IntConsumer deliver) {
    Arrays.stream(due).forEach(deliver);
    due = new int[0];
  }
}
