package lamport.semantics;

/** One number of a {@link Scope}. Its label is the name of its command-line option. */
public enum Bound {
  PROCESSES("processes", 2, 2, 200, "N", "How many processes."),
  ROUNDS("rounds", 1, 1, Scope.UNBOUNDED, "R|unbounded", "Requests per process."),
  REQUESTS("requests", Scope.UNBOUNDED, 1, Scope.UNBOUNDED, "K", "Requests in all."),
  APP_MESSAGES("app-messages", 1, 0, 1_000_000, "K", "Application messages in all."),
  PHONE_CALLS("phone-calls", 0, 0, 1_000_000, "K", "Contacts outside the system."),
  LOSE("lose", 0, 0, 1_000_000, "K", "Messages that may be lost."),
  DUPLICATE("duplicate", 0, 0, 1_000_000, "K", "Messages that may arrive twice."),
  CRASHES("crashes", 0, 0, 200, "K", "Processes that may stop, though not while holding."),
  RESTARTS("restarts", 0, 0, 1_000_000, "K", "Restarts, which keep only the @Durable fields."),
  TIMEOUTS(
      "timeouts", 0, 0, Scope.UNBOUNDED, "K", "Timers that may fire early; 1 for a Timed class."),
  TIME_JUMPS(
      "time-jumps", 0, 0, 1_000_000, "K", "Jumps of the time of day; 1 if the class reads it."),
  SKEW("skew", 0, 0, 1_000_000_000, "MS", "How far apart the times of day start."),
  EVENTS("events", Scope.UNBOUNDED, 1, Scope.UNBOUNDED, "K", "Events in all, for a clock."),
  MAX_CLOCK(
      "max-clock",
      Scope.UNBOUNDED,
      1,
      Scope.UNBOUNDED,
      "C",
      "Leave out steps that take a clock past C."),
  MAX_STEPS(
      "max-steps",
      Scope.UNBOUNDED,
      1,
      Scope.UNBOUNDED,
      "D",
      "Leave out steps that take a run past D.");

  public final String label;
  final int byDefault;
  private final int least;
  public final int most;

  /** The placeholder for the value in the option's help, such as "N". */
  public final String symbol;

  public final String description;

  Bound(String label, int byDefault, int least, int most, String symbol, String description) {
    this.label = label;
    this.byDefault = byDefault;
    this.least = least;
    this.most = most;
    this.symbol = symbol;
    this.description = description;
  }

  /**
   * Whether this bounds a fault, which is off unless the user asks for it. The other bounds are
   * sizes.
   */
  public boolean isFault() {
    return byDefault == 0;
  }

  /** Returns the value if this bound can take it. */
  int checked(long value) {
    if (value < least || value > most) {
      throw outOfRange(Long.toString(value));
    }
    return (int) value;
  }

  /** Reads a whole number, or "unbounded" where this bound may be left open. */
  public int parse(String text) {
    if (most == Scope.UNBOUNDED && text.equalsIgnoreCase("unbounded")) {
      return Scope.UNBOUNDED;
    }
    try {
      return checked(Long.parseLong(text));
    } catch (NumberFormatException e) {
      throw outOfRange(text);
    }
  }

  private IllegalArgumentException outOfRange(String text) {
    String range = most == Scope.UNBOUNDED ? " up, or 'unbounded'" : " to " + most;
    return new IllegalArgumentException(
        label + " takes a whole number from " + least + range + ", not '" + text + "'");
  }
}
