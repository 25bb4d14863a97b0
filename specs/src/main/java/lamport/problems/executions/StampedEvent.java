package lamport.problems.executions;

import lamport.semantics.Step;
import org.checkerframework.checker.nullness.qual.Nullable;

/**
 * An event, or a phone call that a process got, with its stamp. It is also the message that the
 * event offers. Immutable.
 */
final class StampedEvent {
  final int process;

  /** Its place in its process's history, from 0. */
  final int place;

  final boolean isCall;

  /** The process whose message or call it received, or {@link Step#NOBODY}. */
  final int sender;

  final int sendersPlace;
  final @Nullable Object stamp;

  /**
   * For each process, how many of its events happened at or before this one. It is null for a
   * built-in clock: vector clocks are what is being checked there, and the runs are short enough
   * for {@link EventGraph} to follow the messages instead.
   */
  final int @Nullable [] past;

  StampedEvent(
      int process,
      int place,
      boolean isCall,
      @Nullable StampedEvent source,
      @Nullable Object stamp,
      int @Nullable [] past) {
    this.process = process;
    this.place = place;
    this.isCall = isCall;
    sender = source == null ? Step.NOBODY : source.process;
    sendersPlace = source == null ? 0 : source.place;
    this.stamp = stamp;
    this.past = past;
  }

  @Override
  public String toString() {
    return String.valueOf(stamp);
  }
}
