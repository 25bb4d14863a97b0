package lamport.embedded;

import lamport.specs.Property;

/** What the search is to find runs to. */
final class Labels {
  // On states.
  static final int TWO_HOLDERS = 1;
  static final int DEADLOCK = 2;

  /** Somebody waits, and an owed step is enabled. */
  static final int UNDER_WAY = 4;

  static final int LOGS_DIVERGE = 128;
  static final int BREAKS_CAUSALITY = 256;

  // On steps.
  static final int BREAKS_CLOCK = 8;
  static final int OVERTAKES = 16;
  static final int THROWS = 32;

  /** An owed step leads outside the scope while somebody waits. */
  static final int OWED_STEP_CUT = 64;

  private Labels() {}

  /** The mark of a violation. A cycle that breaks III has none. */
  static int of(Property property) {
    return switch (property) {
      case CLOCK -> BREAKS_CLOCK;
      case I -> TWO_HOLDERS;
      case II -> OVERTAKES;
      case III, PROGRESS -> DEADLOCK;
      case SAME_ORDER -> LOGS_DIVERGE;
      case CAUSAL_ORDER -> BREAKS_CAUSALITY;
      case EXCEPTION -> THROWS;
      default -> throw new IllegalArgumentException(property + " is no property of a protocol");
    };
  }
}
