package lamport.problems.executions;

import java.util.Arrays;
import java.util.stream.Collectors;
import lamport.model.clocks.Write;
import lamport.semantics.Step;
import org.checkerframework.checker.nullness.qual.Nullable;

/**
 * An event, or a phone call that a process got, with what the clocks made of it. It is also the
 * message that the event offers. Immutable.
 */
final class StampedEvent {
  final int process;

  /** Its place in its process's history, from 0. */
  final int place;

  final boolean isCall;

  /** The process and the place that it heard from; {@link Step#NOBODY} if it received nothing. */
  final int sender;

  final int sendersPlace;
  final long stamp;
  final long[] vector;

  /** What the process's register keeps afterwards, if it has one. */
  final Write[] kept;

  StampedEvent(
      int process,
      int place,
      boolean isCall,
      @Nullable StampedEvent source,
      long stamp,
      long[] vector,
      Write[] kept) {
    this.process = process;
    this.place = place;
    this.isCall = isCall;
    sender = source == null ? Step.NOBODY : source.process;
    sendersPlace = source == null ? 0 : source.place;
    this.stamp = stamp;
    this.vector = vector;
    this.kept = kept;
  }

  /**
   * With a register, each event that receives nothing writes, and so replaces all that was kept.
   */
  @Nullable Write written() {
    return sender == Step.NOBODY && kept.length > 0 ? kept[0] : null;
  }

  String vectorText() {
    return Arrays.stream(vector)
        .mapToObj(Long::toString)
        .collect(Collectors.joining(",", "(", ")"));
  }

  @Override
  public String toString() {
    return kept.length == 0
        ? "m(" + stamp + ")"
        : Arrays.stream(kept)
            .map(write -> Integer.toString(write.value))
            .collect(Collectors.joining(", ", "{", "}"));
  }
}
