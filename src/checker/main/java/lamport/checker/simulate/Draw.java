package lamport.checker.simulate;

import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.SplittableRandom;

/** Random choices that {@link SplittableRandom} lacks. */
final class Draw {
  private Draw() {}

  /** A whole number in a closed range, with each doubling as likely as any other. */
  static int logUniform(int least, int most, SplittableRandom random) {
    double value = least * Math.pow((most + 1.0) / least, random.nextDouble());
    return Math.min(most, (int) value);
  }

  /** With mean 1. The library's own gives other numbers in other releases. */
  static double exponential(SplittableRandom random) {
    return -Math.log(1 - random.nextDouble());
  }

  static void shuffle(List<?> list, SplittableRandom random) {
    Collections.shuffle(list, new Random(random.nextLong()));
  }
}
