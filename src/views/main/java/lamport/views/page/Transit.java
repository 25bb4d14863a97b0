package lamport.views.page;

/**
 * The time that a message spends in its channel, and how that time ends.
 *
 * @param enters the step after which it is in the channel
 * @param leaves the step that takes it out, or {@link #NEVER}
 */
record Transit(int enters, int leaves, Fate fate) {
  static final int NEVER = Integer.MAX_VALUE;

  enum Fate {
    DELIVERED,
    UNDELIVERED,
    LOST,
    /** The process that it was sent to has crashed. */
    DROPPED,
    /** It is delivered for the second time, or a later one. */
    DUPLICATE,
    /** A phone call, which goes outside the system. */
    CALL;

    /** Whether the message leaves its channel without being delivered. */
    boolean vanishes() {
      return this == LOST || this == DROPPED;
    }
  }
}
