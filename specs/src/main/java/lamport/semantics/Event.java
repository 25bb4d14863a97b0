package lamport.semantics;

import java.util.ArrayList;
import java.util.List;
import org.checkerframework.checker.nullness.qual.Nullable;

/** What happened in one step, or in one process's start. */
public final class Event {
  /** A message that left, and what the sender's clock read at that moment. */
  public static final class Send {
    public final MessageInTransit message;
    public final long timeAtCall;

    Send(MessageInTransit message, long timeAtCall) {
      this.message = message;
      this.timeAtCall = timeAtCall;
    }
  }

  public final int process;
  public final Step step;

  /** The message that was delivered or lost. */
  public final @Nullable MessageInTransit taken;

  public final boolean isStart;
  public final List<Send> sends = new ArrayList<>();
  public final List<Violation> violations = new ArrayList<>();
  private final Phase phaseBefore;
  Phase phaseAfter;
  @Nullable Throwable thrown;
  long timeBefore;
  long timeAfter;
  boolean isCut;
  int rounds;

  Event(int process, Step step, @Nullable MessageInTransit taken, boolean isStart, Phase phase) {
    this.process = process;
    this.step = step;
    this.taken = taken;
    this.isStart = isStart;
    phaseBefore = phase;
    phaseAfter = phase;
  }

  /** Whether it brought its process into a phase. */
  public boolean enters(Phase phase) {
    return phaseAfter == phase && phaseBefore != phase;
  }

  /** The message that was delivered. */
  public @Nullable MessageInTransit received() {
    return step.action.kind == Action.Kind.LOSE ? null : taken;
  }

  /** How many requests its process has made by now; 0 where rounds are unbounded. */
  public int rounds() {
    return rounds;
  }

  /** What the protocol's code threw. The run ends there. */
  public @Nullable Throwable thrown() {
    return thrown;
  }

  public long timeBefore() {
    return timeBefore;
  }

  public long timeAfter() {
    return timeAfter;
  }

  /** Whether the step leads outside the scope. The run ends there, and the step is not judged. */
  public boolean isCut() {
    return isCut;
  }
}
