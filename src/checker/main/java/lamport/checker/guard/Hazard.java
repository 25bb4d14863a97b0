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
  REAL_TIME(
      "reads the time of day in a way that the checker cannot steer",
      "Call System.currentTimeMillis, System.nanoTime or the now() of a class in java.time."),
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
}
