package lamport.specs;

import java.util.Locale;

/** The names of the built-in requirements, for a course's own tests. */
public enum Property {
  CLOCK,
  I,
  II,
  III,

  /** All the JML in the protocol's own classes. */
  JML,

  /** An exercise's bound on messages. */
  MESSAGES,
  /** An exercise's bound on overtaking. */
  OVERTAKING,

  // The properties of a broadcast.
  SAME_ORDER,
  CAUSAL_ORDER,
  PROGRESS,
  ONCE,

  /** For a clock: {@code isBefore} implies happened-before. */
  EXACT,

  // The built-in claims on clocks.

  TOTAL_ORDER,
  VECTORS,
  CONVERSE,
  STRONG_CLOCK,
  NO_LOST_WRITE,

  /** The protocol's code never throws. It is always checked. */
  EXCEPTION;

  @Override
  public String toString() {
    // The conditions keep their Roman numerals.
    return name().matches("I+") ? name() : name().toLowerCase(Locale.ROOT).replace('_', '-');
  }
}
