package lamport.problems.executions;

import lamport.model.LogicalClock;
import lamport.semantics.State;
import org.checkerframework.checker.nullness.qual.Nullable;

/** A process with no protocol. It runs a {@link LogicalClock}, and keeps its whole history. */
final class StampingProcess {
  final LogicalClock<@Nullable Object> clock;
  private final int self;
  private StampedEvent[] history = {};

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
    return record(null, false, clock.tick());
  }

  StampedEvent receive(StampedEvent send) {
    return record(send, false, clock.receive(send.process, send.stamp));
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
