package lamport.lab.sync;

import java.util.SplittableRandom;
import lamport.lab.sync.Topology.Arc;

/**
 * Chooses delays and the first times of sending uniformly at random. A clock switches between fast
 * and slow after exponentially distributed times with a mean of 2τ.
 */
final class RandomEnvironment implements Environment {
  private static final int PERIODS_PER_SWITCH = 2;

  private final Timing timing;
  private final SplittableRandom random;

  RandomEnvironment(Timing timing, long seed) {
    this.timing = timing;
    random = new SplittableRandom(seed);
  }

  @Override
  public boolean startsFast(int clock) {
    return random.nextBoolean();
  }

  @Override
  public long nextSwitch(long now) {
    double periods = -PERIODS_PER_SWITCH * StrictMath.log1p(-random.nextDouble());
    return now + (long) (periods * timing.tau());
  }

  @Override
  public long firstSend(Arc arc) {
    return (long) (random.nextDouble() * timing.tau());
  }

  @Override
  public long unpredictableDelay() {
    return (long) (random.nextDouble() * timing.xi());
  }
}
