package lamport.checker.guard;

/**
 * The kinds of library call that a protocol may not make, each with advice on what to do instead.
 */
enum Hazard {
  THREADS(
      "uses threads",
      "The checker is the scheduler: each call is one atomic step. Do the work in the call itself."),
  SLEEP(
      "sleeps or waits",
      "A step cannot wait. Return, and go on in receive() when the message arrives."),
  RANDOMNESS(
      "uses randomness",
      "A step must depend on the process's fields and its input alone. Decide by id or by stamp."),
  WALL_CLOCK(
      "reads the wall clock", "The model has no physical time. Keep a logical clock in a field."),
  LOG_STATE(
      "reads what a logger holds",
      "All processes share a logger. Log through it, and decide by the process's own fields."),
  IO(
      "does I/O",
      "A process may only send through its Network, and print to System.out or System.err."),
  EXIT("calls System.exit", "To report a state that must not occur, throw an exception."),
  IDENTITY_HASH(
      "uses a hash code that varies between runs",
      "Decide by id or by stamp, or give the class a hashCode made of numbers and strings."),
  UNKNOWN(
      "calls a part of the library whose effects the checker cannot see",
      "Keep to java.lang, java.util with its collections, streams and atomics, and java.math.");

  private final String what;
  private final String wayOut;

  Hazard(String what, String wayOut) {
    this.what = what;
    this.wayOut = wayOut;
  }

  String explain(String call) {
    return "the protocol " + what + " (" + call + "). " + wayOut;
  }

  /** For a call that would be allowed if its result were only printed. */
  String explain(String call, String leak) {
    return "the protocol %s (%s), and the value may reach %s. It may only be printed or logged. %s"
        .formatted(what, call, leak, wayOut);
  }
}
