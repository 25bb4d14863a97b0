package lamport.simulate;

import java.util.SplittableRandom;

/** A kind of sampled run. A trial depends on its number and its source of chance alone. */
interface Workload {
  Trial trial(long number, SplittableRandom random);
}
