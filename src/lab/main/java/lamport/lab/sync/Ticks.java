package lamport.lab.sync;

/**
 * The simulation counts time in whole ticks, so that no rounding error can pile up and pass for
 * skew. A tick is the least power of ten with which every reading still fits a double exactly.
 */
record Ticks(double perUnit) {
  private static final double EXACT_IN_A_DOUBLE = 0x1p53;

  static Ticks toCount(double greatestReading) {
    return new Ticks(Math.pow(10, Math.floor(Math.log10(EXACT_IN_A_DOUBLE / greatestReading))));
  }

  long of(double time) {
    return Math.round(time * perUnit);
  }

  /** The same timing with the tick as its unit. */
  Timing of(Timing timing) {
    return new Timing(
        timing.kappa(),
        (double) of(timing.tau()),
        (double) of(timing.mu()),
        (double) of(timing.xi()));
  }

  double toTime(long ticks) {
    return ticks / perUnit;
  }
}
