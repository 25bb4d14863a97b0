package lamport.checker.simulate;

import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.SplittableRandom;

/** Random choices that {@link SplittableRandom} lacks. */
final class Draw {
  private Draw() {}

  /** Draws an integer from a closed range, so that its logarithm is uniformly distributed. */
  static int logUniform(int least, int most, SplittableRandom random) {
    double value = least * Math.pow((most + 1.0) / least, random.nextDouble());
    return Math.min(most, (int) value);
  }

  /**
   * Draws from the exponential distribution with mean 1. The JDK's own method gives different
   * numbers in different releases.
   */
  static double exponential(SplittableRandom random) {
    return -Math.log(1 - random.nextDouble());
  }

  static void shuffle(List<?> list, SplittableRandom random) {
    Collections.shuffle(list, new Random(random.nextLong()));
  }
}
