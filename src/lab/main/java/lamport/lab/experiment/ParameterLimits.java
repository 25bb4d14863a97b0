package lamport.lab.experiment;

import java.util.List;
import lamport.io.BadInput;
import lamport.io.Text;

/** The limits on an experiment's parameters. */
final class ParameterLimits {
  static final int MOST_PROCESSES = 100;
  static final int MOST_EVENTS = 5_000;

  private static final int MOST_LEVELS = 100;
  private static final double MOST_COMPARISONS = 2e10;
  private static final double MOST_RUNS = 1e6;

  private ParameterLimits() {}

  static void requireBetween(String option, long value, long least, long most) {
    if (value < least || value > most) {
      throw new BadInput(
          option + " must be from " + least + " to " + Text.number(most) + ", not " + value);
    }
  }

  static void requireSize(int processes, int events) {
    requireBetween("--processes", processes, 2, MOST_PROCESSES);
    requireBetween("--events", events, 2, MOST_EVENTS);
  }

  static void requireProbability(double probability) {
    if (!(probability >= 0 && probability <= 1)) {
      throw new BadInput("--send-probability must be from 0 to 1, not " + probability);
    }
  }

  /** The values of one parameter, rising and without repeats. */
  static <T extends Comparable<T>> List<T> levels(String option, List<T> values) {
    List<T> levels = values.stream().distinct().sorted().toList();
    if (levels.isEmpty() || levels.size() > MOST_LEVELS) {
      throw new BadInput(option + " takes 1 to " + MOST_LEVELS + " values");
    }
    return levels;
  }

  /** Each run compares every pair of its events, entry by entry. */
  static void requireAffordable(double runs, int events, int entries) {
    requireFewEnough(runs);
    if (runs * events * events * (entries + 4) > MOST_COMPARISONS) {
      throw new BadInput(
          "this is past the limit of 2e10 for runs × events² × (processes + 4); ask for fewer"
              + " events or seeds");
    }
  }

  static void requireFewEnough(double runs) {
    if (runs > MOST_RUNS) {
      throw new BadInput("this is past the limit of 1,000,000 runs; ask for fewer seeds");
    }
  }
}
