package lamport.lab.sync;

import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import lamport.lab.sync.Topology.Arc;

/**
 * Makes the skew as large as it can. One clock, the leader, runs fast, and all others run slow.
 * Every message takes as long as it may. Each clock sends one tick before news of the leader's time
 * reaches it, so that the news waits almost a whole period. The farthest clock then falls 2κdτ + dξ
 * + κd(μ + ξ) behind.
 */
final class Adversary implements Environment {
  private final Topology topology;
  private final Timing timing;
  private final int leader;

  Adversary(Topology topology, Timing timing, List<Double> offsets) {
    this.topology = topology;
    this.timing = timing;
    leader = leader(topology, offsets);
  }

  /**
   * Picks the clock whose news has the longest way to go. Of several, it picks the one whose
   * starting offset is highest.
   */
  static int leader(Topology topology, List<Double> offsets) {
    return IntStream.range(0, topology.size())
        .boxed()
        .max(
            Comparator.<Integer>comparingInt(topology::eccentricity)
                .thenComparingDouble(offsets::get))
        .orElseThrow();
  }

  @Override
  public boolean startsFast(int clock) {
    return clock == leader;
  }

  @Override
  public long nextSwitch(long now) {
    return NEVER;
  }

  @Override
  public long firstSend(Arc arc) {
    long justUnderOneHop = (long) timing.mu() + unpredictableDelay() - 1;
    return Math.floorMod(
        topology.distance(leader, arc.from()) * justUnderOneHop, (long) timing.tau());
  }

  @Override
  public long unpredictableDelay() {
    return Math.max(0, (long) timing.xi() - 1);
  }
}
