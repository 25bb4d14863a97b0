package lamport.semantics;

import java.util.ArrayList;
import java.util.List;
import lamport.semantics.Action.NetworkEffect;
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

  static final Send[] NO_SENDS = {};
  private static final List<Violation> NO_VIOLATIONS = List.of();

  public final int process;
  public final Step step;

  /** The message that was delivered or lost. */
  public final @Nullable MessageInTransit taken;

  public final boolean isStart;
  Send[] sends = NO_SENDS;
  private List<Violation> violations = NO_VIOLATIONS;
  private final Phase phaseBefore;
  Phase phaseAfter;
  @Nullable Throwable thrown;

  /** The first JML clause that was false in it, in words. */
  @Nullable String falseClause;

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

  /** Returns the sends in their order. The caller must not modify the array. */
  public Send[] sends() {
    return sends;
  }

  void addSends(Send... more) {
    Send[] all = more;
    if (sends.length > 0) {
      all = new Send[sends.length + more.length];
      System.arraycopy(sends, 0, all, 0, sends.length);
      System.arraycopy(more, 0, all, sends.length, more.length);
    }
    sends = all;
  }

  public List<Violation> violations() {
    return violations;
  }

  void addViolation(Violation violation) {
    violations = new ArrayList<>(violations);
    violations.add(violation);
  }

  /** Whether it brought its process into a phase. */
  public boolean enters(Phase phase) {
    return phaseAfter == phase && phaseBefore != phase;
  }

  /** The message that was delivered. */
  public @Nullable MessageInTransit received() {
    return step.action.kind == NetworkEffect.LOSE ? null : taken;
  }

  /** How many requests its process has made by now; at most 1 where rounds are unbounded. */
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
