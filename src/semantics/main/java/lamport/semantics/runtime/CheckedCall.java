package lamport.semantics.runtime;

import java.util.Arrays;
import java.util.Objects;
import org.checkerframework.checker.nullness.qual.Nullable;

/**
 * The state that the JML checks of one method call share. It is kept in a local variable, so it
 * never becomes part of a process's state.
 *
 * <p>A clause that was false is pending until it is reported or dismissed. No other clause is
 * evaluated in the meantime.
 */
public final class CheckedCall {
  final Jml thread = Jml.ofThread();
  private final boolean isOn;

  /** Values at entry, and the specification cases that apply, by keys that the rewriter gives. */
  private @Nullable Object[] saved = {};

  private @Nullable HeapSnapshot entry;
  private @Nullable Evaluation pending;
  private @Nullable Evaluation firstUnmet;
  private int unmetCases;
  private boolean meetsACase;
  private boolean metInvariants;
  private @Nullable Throwable thrown;

  /** If the method was called by a clause that is being evaluated, this object checks nothing. */
  public CheckedCall() {
    isOn = !thread.isEvaluating;
  }

  CheckedCall(boolean isOn) {
    this.isOn = isOn;
  }

  /**
   * Starts to evaluate a clause, or returns null if the clause is to be skipped.
   *
   * @param labels the terms whose values are to be shown
   */
  public @Nullable Evaluation evaluate(String clause, String... labels) {
    return isOn && pending == null ? new Evaluation(this, clause, labels) : null;
  }

  /** Starts to execute a {@code set}. That is never skipped, since a ghost is part of the state. */
  public Evaluation execute(String clause, String... labels) {
    return new Evaluation(this, clause, labels);
  }

  public boolean isOn() {
    return isOn;
  }

  /** Marks the place where the clause of this number is checked. The loader adds a probe there. */
  public void ran(int clause) {}

  /** Starts to check the {@code assignable} clauses of a specification case or a loop. */
  public Frame frame(int key, @Nullable Object... roots) {
    Frame frame = new Frame(roots);
    save(key, frame);
    return frame;
  }

  /**
   * Reports a change that the frame does not allow. Does nothing if the frame was never started.
   */
  public void requireFrame(int key, String clause, String actor) {
    Frame frame = (Frame) saved(key);
    String changed = frame == null ? null : frame.firstUnlisted();
    if (changed != null) {
      Jml.fail(clause + " is broken: the " + actor + " changes " + changed + ".");
    }
  }

  /** Takes a snapshot of everything that these objects reach, for {@code \old} and {@code pure}. */
  public void remember(@Nullable Object... roots) {
    if (isOn && entry == null) {
      entry = new HeapSnapshot(roots);
    } else if (entry != null) {
      entry.add(roots);
    }
  }

  public void save(int key, Object value) {
    if (key >= saved.length) {
      saved = Arrays.copyOf(saved, key + 1);
    }
    saved[key] = value;
  }

  public @Nullable Object saved(int key) {
    return key < saved.length ? saved[key] : null;
  }

  /**
   * Is called after the preconditions of a specification case, and records whether the case
   * applies.
   */
  public void endCase(int key) {
    if (pending == null) {
      meetsACase = true;
      save(key, true);
    } else if (pending.hasSideEffect()) {
      report("");
    } else if (unmetCases++ == 0) {
      firstUnmet = pending;
    }
    pending = null;
  }

  /** Is called after the preconditions of all cases, and reports a violation if no case applies. */
  public void requireACase(String when) {
    pending = meetsACase ? null : firstUnmet;
    report(unmetCases > 1 ? when + ", and no other case applies" : when);
  }

  public boolean applies(int caseKey) {
    return isOn && saved(caseKey) != null;
  }

  /**
   * Is called after the invariants at entry. If one is false already, the call is not to blame, and
   * they are not checked at its exit.
   */
  public void endEntryInvariants() {
    metInvariants = pending == null;
    pending = null;
  }

  public boolean metInvariants() {
    return metInvariants;
  }

  public void threw(Throwable cause) {
    thrown = cause;
  }

  public boolean hasReturned() {
    return thrown == null;
  }

  /** Reports a violation if the call threw. It checks a {@code normal_behavior} case. */
  public void requireReturn(String clause) {
    if (thrown != null) {
      Jml.fail(clause + " is broken: the call throws " + thrown.getClass().getSimpleName() + ".");
    }
  }

  /**
   * Returns the exception, for {@code signals}. The type is {@code Object}, because Java 17 rejects
   * an {@code instanceof} pattern that always matches, as {@code Throwable t} would.
   */
  public @Nullable Object thrown() {
    return thrown;
  }

  /**
   * Reports an exception that is not allowed. It checks {@code signals_only}, and a case that says
   * nothing about exceptions.
   */
  public void requireOnly(String clause, String advice, Class<?>... allowed) {
    Throwable cause = thrown;
    for (Class<?> type : allowed) {
      cause = cause != null && type.isInstance(cause) ? null : cause;
    }
    if (cause != null && !(cause instanceof VirtualMachineError)) {
      Jml.fail(
          clause
              + " is broken: the call throws "
              + cause.getClass().getSimpleName()
              + "."
              + advice);
    }
  }

  /** Reports a violation if the call returned. It checks an {@code exceptional_behavior} case. */
  public void requireThrow(String clause) {
    if (thrown == null) {
      Jml.fail(clause + " is broken: the call returns, and throws nothing.");
    }
  }

  /** Reports any change since the entry. It checks a {@code pure} method. */
  public void requireUnchanged(String clause) {
    String changed = entry == null ? null : entry.firstChange();
    if (changed != null) {
      Jml.fail(clause + " is broken: the call changes " + changed + ".");
    }
  }

  /** Reports the pending clause, and says whether there was none. */
  public boolean report(String when) {
    Evaluation failed = pending;
    pending = null;
    if (failed != null) {
      Jml.fail(failed.sentence(when));
    }
    return failed == null;
  }

  void checkInvariantsOf(@Nullable Object object) {
    if (object instanceof Jml.HasInvariants) {
      ((Jml.HasInvariants) object).checkJmlInvariants(this);
    }
  }

  void failed(Evaluation evaluation) {
    pending = evaluation;
  }

  boolean hasFailed() {
    return pending != null;
  }

  HeapSnapshot entry() {
    return Objects.requireNonNull(entry);
  }
}
