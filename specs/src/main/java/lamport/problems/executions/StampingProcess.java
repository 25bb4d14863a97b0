package lamport.problems.executions;

import lamport.model.LogicalClock;
import lamport.semantics.State;
import org.checkerframework.checker.nullness.qual.Nullable;

/** A process with no protocol. It runs a {@link LogicalClock}, and keeps its whole history. */
final class StampingProcess {
  final LogicalClock<@Nullable Object> clock;
  private final int self;
  private StampedEvent[] history = {};

  /** The stamp that a user's clock has just received. */
  private @Nullable StampedEvent received;

  @SuppressWarnings("unchecked") // Its stamps are its own affair.
  StampingProcess(Object clock, int self) {
    this.clock = (LogicalClock<@Nullable Object>) clock;
    this.self = self;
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

  /** Asks of the newest stamps and each of its own, both ways round. Returns whether none threw. */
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
    StampedEvent event = new StampedEvent(self, history.length, isCall, source, stamp);
    StampedEvent[] longer = new StampedEvent[history.length + 1];
    System.arraycopy(history, 0, longer, 0, history.length);
    longer[history.length] = event;
    history = longer;
    return event;
  }
}
