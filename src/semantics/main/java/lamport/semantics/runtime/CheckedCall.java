package lamport.semantics.runtime;

import java.util.Arrays;
import java.util.Objects;
import org.checkerframework.checker.nullness.qual.Nullable;

/**
 * What the checks of one call share. It lives in a local variable, so no state gains anything.
 *
 * <p>A false clause is pending until it is reported or dismissed. Until then no other is evaluated.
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

  /** Checks nothing in a call that a clause has made. */
  public CheckedCall() {
    isOn = !thread.isEvaluating;
  }

  CheckedCall(boolean isOn) {
    this.isOn = isOn;
  }

  /**
   * Starts on a clause, or returns null if it is to be skipped.
   *
   * @param labels the terms whose values are to be shown
   */
  public @Nullable Evaluation evaluate(String clause, String... labels) {
    return isOn && pending == null ? new Evaluation(this, clause, labels) : null;
  }

  /** Starts on a {@code set}. A ghost is part of the state, so that is never skipped. */
  public Evaluation execute(String clause, String... labels) {
    return new Evaluation(this, clause, labels);
  }

  public boolean isOn() {
    return isOn;
  }

  /** Marks the place where the clause of this number is checked. The loader adds a probe there. */
  public void ran(int clause) {}

  /** Starts on the {@code assignable} clauses of a case or a loop. */
  public Frame frame(int key, @Nullable Object... roots) {
    Frame frame = new Frame(roots);
    save(key, frame);
    return frame;
  }

  /** Does nothing if that frame has not been started. */
  public void requireFrame(int key, String clause, String actor) {
    Frame frame = (Frame) saved(key);
    String changed = frame == null ? null : frame.firstUnlisted();
    if (changed != null) {
      Jml.fail(clause + " is broken: the " + actor + " changes " + changed + ".");
    }
  }

  /** Keeps the state of all that these objects reach, for {@code \old} and {@code pure}. */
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

  /** After the preconditions of one specification case. */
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

  /** After those of all cases, of which one must apply. */
  public void requireACase(String when) {
    pending = meetsACase ? null : firstUnmet;
    report(unmetCases > 1 ? when + ", and no other case applies" : when);
  }

  public boolean applies(int caseKey) {
    return isOn && saved(caseKey) != null;
  }

  /** After the invariants at entry. A call is not to blame for those that it found false. */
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

  /** For a {@code normal_behavior} case that applies. */
  public void requireReturn(String clause) {
    if (thrown != null) {
      Jml.fail(clause + " is broken: the call throws " + thrown.getClass().getSimpleName() + ".");
    }
  }

  /** For {@code signals}. Java 17 would not test a {@code Throwable} for being one. */
  public @Nullable Object thrown() {
    return thrown;
  }

  /** For {@code signals_only}, and a case that says nothing of exceptions. */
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

  /** For an {@code exceptional_behavior} case that applies. */
  public void requireThrow(String clause) {
    if (thrown == null) {
      Jml.fail(clause + " is broken: the call returns, and throws nothing.");
    }
  }

  /** For a {@code pure} method. */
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
