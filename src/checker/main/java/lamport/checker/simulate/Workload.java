package lamport.checker.simulate;

import java.util.SplittableRandom;

/** A kind of sampled run. A trial depends only on its number and its random generator. */
interface Workload {
  Trial trial(long number, SplittableRandom random);

  /** The most rounds of one process in any run that it made to prepare its trials. */
  default long mostRounds() {
    return 0;
  }
}
