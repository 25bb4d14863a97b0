package lamport.lab.experiment;

import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import lamport.io.BadInput;
import lamport.io.Text;

/**
 * A number that the user can set for an experiment. Each experiment gives it a default of its own,
 * and takes either one value or a list of values to compare.
 *
 * @param label stands for the value in the help
 * @param limit throws {@link BadInput} for a value that is out of range
 */
public record Parameter<T extends Number>(
    String option, String label, Class<T> type, String help, Consumer<T> limit) {
  static final Parameter<Integer> PROCESSES =
      count("--processes", "N", 2, 100, "How many processes, up to 100.");
  static final Parameter<Integer> EVENTS =
      count("--events", "K", 2, 5_000, "Events in each execution, up to 5,000.");
  static final Parameter<Integer> PERIODS =
      count("--periods", "K", 1, 1_000_000, "How many τ to run after settling.");
  static final Parameter<Double> SEND_PROBABILITY =
      new Parameter<>(
          "--send-probability",
          "P",
          Double.class,
          "The chance that an event which receives nothing sends.",
          Parameter::requireProbability);

  // The limits of these three depend on other parameters, so their experiments check them.
  static final Parameter<Integer> DELAY =
      new Parameter<>(
          "--delay", "L", Integer.class, "The fewest steps that a call takes.", any -> {});
  static final Parameter<Double> KAPPA =
      new Parameter<>(
          "--kappa", "RATE", Double.class, "κ: how far a clock's rate may be from 1.", any -> {});
  static final Parameter<Double> TAU =
      new Parameter<>(
          "--tau", "TIME", Double.class, "τ: the time between messages on an arc.", any -> {});

  private static final int MOST_VALUES = 100;

  /** A parameter as one experiment takes it. The default is written as on the command line. */
  public record WithDefault(Parameter<?> parameter, boolean isList, String byDefault) {}

  WithDefault single(String byDefault) {
    return new WithDefault(this, false, byDefault);
  }

  WithDefault list(String byDefault) {
    return new WithDefault(this, true, byDefault);
  }

  /** Checks the values against the limits, and returns them sorted and without repeats. */
  public List<T> checked(List<?> given) {
    List<T> values = typed(given).stream().distinct().sorted().toList();
    values.forEach(limit);
    if (values.isEmpty() || values.size() > MOST_VALUES) {
      throw new BadInput(option + " takes 1 to " + MOST_VALUES + " values");
    }
    return values;
  }

  List<T> typed(List<?> values) {
    return values.stream().map(value -> type.cast(Objects.requireNonNull(value))).toList();
  }

  static void requireBetween(String option, long value, long least, long most) {
    if (value < least || value > most) {
      throw new BadInput(
          option + " must be from " + least + " to " + Text.number(most) + ", not " + value);
    }
  }

  private static Parameter<Integer> count(
      String option, String label, int least, int most, String help) {
    return new Parameter<>(
        option, label, Integer.class, help, n -> requireBetween(option, n, least, most));
  }

  private static void requireProbability(double probability) {
    if (!(probability >= 0 && probability <= 1)) {
      throw new BadInput("--send-probability must be from 0 to 1, not " + probability);
    }
  }
}
