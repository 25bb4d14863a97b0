package lamport.problems.executions;

import lamport.model.LogicalClock;
import lamport.semantics.Problem;
import lamport.semantics.State;
import org.checkerframework.checker.nullness.qual.Nullable;

/**
 * A process with no protocol. It runs a {@link LogicalClock}, and keeps its history. Of a long
 * history it keeps the first event and the last few, so that a long run takes linear time.
 */
final class StampingProcess {
  private static final int RECENT_EVENTS = 3;

  LogicalClock<@Nullable Object> clock;
  private final int self;
  private final int processes;
  private StampedEvent[] history = {};

  /** The stamp that a user's clock has just received. */
  private @Nullable StampedEvent received;

  StampingProcess(Object clock, int self, int processes) {
    this.clock = cast(clock);
    this.self = self;
    this.processes = processes;
  }

  @SuppressWarnings("unchecked") // The clock gets only stamps that its class has made.
  static LogicalClock<@Nullable Object> cast(Object clock) {
    return (LogicalClock<@Nullable Object>) clock;
  }

  static StampingProcess of(State state, int process) {
    return (StampingProcess) state.process(process);
  }

  StampedEvent[] history() {
    return history;
  }

  StampedEvent latest() {
    return history[history.length - 1];
  }

  StampedEvent act() {
    received = null;
    return record(null, false, clock.tick());
  }

  StampedEvent receive(StampedEvent send) {
    received = isBuiltIn() ? null : send;
    return record(send, false, clock.receive(send.process, send.stamp));
  }

  /**
   * Calls {@code isBefore} in both directions, between each stamp in the history and the stamps
   * just made and received, so that its JML is checked. Returns whether no call threw.
   */
  boolean compareKnownStamps() {
    StampedEvent other = received;
    try {
      for (StampedEvent event : history) {
        compare(event, latest());
        if (other != null) {
          compare(event, other);
        }
      }
      return true;
    } catch (RuntimeException | AssertionError forThePropertiesToReport) {
      return false;
    }
  }

  private void compare(StampedEvent a, StampedEvent b) {
    clock.isBefore(a.stamp, b.stamp);
    clock.isBefore(b.stamp, a.stamp);
  }

  /** Only the built-in claims have phone calls. */
  void answerCall(StampedEvent callersLatest) {
    BuiltInClock own = builtIn();
    own.hearByPhone(BuiltInClock.Stamp.of(callersLatest));
    record(callersLatest, true, own.present());
  }

  boolean isBuiltIn() {
    return (Object) clock instanceof BuiltInClock;
  }

  BuiltInClock builtIn() {
    return BuiltInClock.class.cast(clock);
  }

  private StampedEvent record(
      @Nullable StampedEvent source, boolean isCall, @Nullable Object stamp) {
    int place = history.length == 0 ? 0 : latest().place + 1;
    int[] past = isBuiltIn() ? null : pastAfter(source, place);
    StampedEvent event = new StampedEvent(self, place, isCall, source, stamp, past);

    boolean keepsAll = isBuiltIn() || place < Problem.MOST_OFFERS;
    int kept = keepsAll ? history.length : RECENT_EVENTS;
    StampedEvent[] longer = new StampedEvent[kept + 1];
    System.arraycopy(history, history.length - kept, longer, 0, kept);
    if (!keepsAll) {
      longer[0] = history[0];
    }
    longer[kept] = event;
    history = longer;
    return event;
  }

  private int[] pastAfter(@Nullable StampedEvent source, int place) {
    int[] own = history.length == 0 ? null : latest().past;
    int[] heard = source == null ? null : source.past;
    int[] past = new int[processes];
    for (int p = 0; p < processes; p++) {
      past[p] = Math.max(own == null ? 0 : own[p], heard == null ? 0 : heard[p]);
    }
    past[self] = place + 1;
    return past;
  }
}
