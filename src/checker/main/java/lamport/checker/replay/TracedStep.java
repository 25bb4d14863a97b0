package lamport.checker.replay;

import java.util.List;
import java.util.Map;
import lamport.semantics.Action;
import lamport.semantics.Action.NetworkEffect;
import lamport.semantics.Phase;
import lamport.semantics.Step;
import org.checkerframework.checker.nullness.qual.Nullable;

/**
 * One step of a replayed run, or the start-up of one process, with that process's state afterwards.
 *
 * @param number from 1; 0 for a start
 * @param step null for a start, and at the end of a fold
 * @param taken the message that was delivered or lost
 * @param isDuplicate whether that message was delivered before
 * @param overtakes whether an older message stays behind it in its channel
 * @param ownStamp what a user's logical clock gave the event, in words
 * @param time the clock afterwards; 0 without a clock
 * @param isEvent whether a clock can stamp it. An entry is an event only if it ticks or sends.
 * @param inTransit every message in a channel afterwards
 * @param facts further remarks on the step, such as the commands that it applied
 * @param readings the different readings of the time of day that it got
 * @param thrown what the protocol threw and its own stack frames, a line each; else empty
 */
public record TracedStep(
    int number,
    int process,
    @Nullable Step step,
    @Nullable TracedMessage taken,
    boolean isDuplicate,
    boolean overtakes,
    List<TracedMessage> sent,
    @Nullable String ownStamp,
    long time,
    boolean isEvent,
    Phase phase,
    String printed,
    Map<String, String> fields,
    InTransit inTransit,
    List<String> thrown,
    List<String> facts,
    List<Long> readings,
    TracedCode code) {

  public boolean is(NetworkEffect kind) {
    return step != null && step.is(kind);
  }

  public boolean isRestart() {
    return step != null && step.action.equals(Action.RESTART);
  }

  TracedStep withMessages(@Nullable TracedMessage in, List<TracedMessage> out, InTransit onTheWay) {
    return new TracedStep(
        number, process, step, in, false, false, out, ownStamp, time, isEvent, phase, printed,
        fields, onTheWay, thrown, facts, readings, code);
  }

  /** Returns words such as "reads the time 2000000000000", or an empty string. */
  public String readingsInWords() {
    if (readings.isEmpty()) {
      return "";
    }
    long last = readings.get(readings.size() - 1);
    return "reads the time " + readings.get(0) + (readings.size() == 1 ? "" : " to " + last);
  }

  /** Whether a start, or the end of a fold, has anything to show. */
  public boolean isEventful() {
    return !sent.isEmpty() || phase != Phase.IDLE || !printed.isEmpty() || !thrown.isEmpty();
  }

  /**
   * Returns an entry that shows this process unchanged at a later step, with its messages that are
   * then in transit.
   */
  TracedStep standingAt(int later, InTransit thenInTransit) {
    List<TracedMessage> own =
        thenInTransit.toList().stream().filter(one -> one.from() == process).toList();
    return new TracedStep(
        later,
        process,
        null,
        null,
        false,
        false,
        own,
        ownStamp,
        time,
        true,
        phase,
        "",
        fields,
        thenInTransit,
        List.of(),
        List.of(),
        List.of(),
        TracedCode.NONE);
  }
}
