package lamport.semantics.runtime;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;
import org.checkerframework.checker.nullness.qual.Nullable;

/**
 * One evaluation of one clause. The helpers are instance methods, because generated code cannot
 * safely call a static one: a user's variable called {@code lamport} would hide the package.
 */
public final class Evaluation extends TermValues {
  private static final int ENDS_OLD = 1 << 16;

  private final CheckedCall call;
  private final String clause;
  private final String[] labels;
  private final @Nullable Object[] values;
  private final boolean[] isSeen;
  private final boolean wasEvaluating;
  private final @Nullable Evaluation outerClause;
  private String file = "";
  private int line;
  private @Nullable HeapSnapshot before;
  private @Nullable List<HeapSnapshot.Location> sinceEntry;
  private boolean isAtEntry;
  private @Nullable String sideEffect;
  private @Nullable Throwable thrown;
  private String remark = "";

  Evaluation(CheckedCall call, String clause, String[] labels) {
    this.call = call;
    this.clause = clause;
    this.labels = labels;
    values = new Object[labels.length];
    isSeen = new boolean[labels.length];
    wasEvaluating = call.thread.isEvaluating;
    call.thread.isEvaluating = true;
    outerClause = call.thread.clause;
  }

  /** Says where the clause is written, since the code that checks it stands in another line. */
  public void at(String fileName, int lineNumber) {
    file = fileName;
    line = lineNumber;
    call.thread.clause = this;
  }

  StackTraceElement place() {
    return new StackTraceElement("", "", file, line);
  }

  /**
   * Is called before a clause that calls methods. {@link #end} undoes whatever they change in these
   * objects, and reports it.
   */
  public void protect(@Nullable Object... roots) {
    before = new HeapSnapshot(roots);
  }

  /** Like {@link #protect}, but for a {@code set}, which may change the named ghost fields. */
  public void protectAllBut(String ghosts, @Nullable Object... roots) {
    before = new HeapSnapshot(Arrays.asList(ghosts.split(" ")), roots);
  }

  /**
   * Checks a {@code decreases}: its value must be lower than in the last iteration, where it must
   * not have been negative.
   */
  public boolean falls(CheckedCall loop, int key, ExactNumber measure) {
    ExactNumber last = (ExactNumber) loop.saved(key);
    loop.save(key, measure);
    if (last == null || (last.minus(number(0)) >= 0 && measure.minus(last) < 0)) {
      return true;
    }
    remark =
        " A turn takes it from " + last + " to " + measure + ", but must lower it from 0 or above.";
    return false;
  }

  public void end(boolean isTrue) {
    if (isAtEntry) {
      swapStates();
    }
    sideEffect = before == null ? null : before.restore();
    call.thread.isEvaluating = wasEvaluating;
    call.thread.clause = outerClause;
    if (!isTrue || sideEffect != null) {
      call.failed(this);
    }
  }

  public void threw(Throwable cause) {
    thrown = cause;
    end(false);
    if (cause instanceof OutOfMemoryError) {
      throw (OutOfMemoryError) cause;
    }
  }

  /**
   * Starts an {@code \old} by switching the heap to its state at entry. Passing the returned number
   * to {@code see} switches it back.
   */
  public int old(int term) {
    swapStates();
    return term + ENDS_OLD;
  }

  /** Forgets the values that were recorded for an earlier value of a quantified variable. */
  public void forget(int... terms) {
    for (int term : terms) {
      isSeen[term] = false;
    }
  }

  public boolean isFresh(@Nullable Object object) {
    return object != null && !call.entry().contains(object);
  }

  public boolean meetsInvariants(@Nullable Object object) {
    CheckedCall inner = new CheckedCall(true);
    inner.checkInvariantsOf(object);
    return object != null && !inner.hasFailed();
  }

  /**
   * Returns the elements that a quantifier ranges over, without duplicates or null. Numbers and
   * strings are compared by value, and other objects by identity.
   */
  public <T> List<T> members(Iterable<T> collection) {
    List<T> members = new ArrayList<>();
    Set<Object> equal = new HashSet<>();
    IdentityHashMap<Object, Boolean> same = new IdentityHashMap<>();
    for (T one : collection) {
      boolean isValue = one instanceof Number || one instanceof String;
      if (one != null && (isValue ? equal.add(one) : same.put(one, true) == null)) {
        members.add(one);
      }
    }
    return members;
  }

  public ExactNumber number(long value) {
    return ExactNumber.of(value);
  }

  public ExactNumber number(float value) {
    return ExactNumber.of(value);
  }

  public ExactNumber number(double value) {
    return ExactNumber.of(value);
  }

  @Override
  void note(int term, @Nullable Object value) {
    if (term >= ENDS_OLD) {
      swapStates();
      if (Containers.isContainer(value) && value != null && call.entry().contains(value)) {
        remark =
            " "
                + labels[term % ENDS_OLD]
                + " is a reference, and leads to the present contents. For the old ones, put the"
                + " whole expression inside \\old.";
      }
    }
    values[term % ENDS_OLD] = value;
    isSeen[term % ENDS_OLD] = true;
  }

  boolean hasSideEffect() {
    return sideEffect != null;
  }

  String sentence(String when) {
    if (sideEffect != null) {
      return clause + " changes " + sideEffect + ", but a clause must have no side effect.";
    }
    Throwable cause = thrown;
    String verdict = cause == null ? " is false" : " throws " + cause.getClass().getSimpleName();
    if (cause != null && cause.getClass() == IllegalStateException.class) {
      verdict += " (" + cause.getMessage() + ")";
    }
    StringBuilder shown = new StringBuilder();
    call.thread.isEvaluating = true; // A toString method may have a contract too.
    try {
      for (int term = 0; term < labels.length; term++) {
        if (isSeen[term]) {
          shown.append(shown.length() == 0 ? ": " : ", ").append(labels[term]).append(" = ");
          shown.append(ValueText.show(values[term]));
        }
      }
    } finally {
      call.thread.isEvaluating = wasEvaluating;
    }
    return clause + verdict + when + shown + "." + remark;
  }

  private void swapStates() {
    List<HeapSnapshot.Location> changes = sinceEntry == null ? call.entry().changes() : sinceEntry;
    sinceEntry = changes;
    for (int i = 0; i < changes.size(); i++) {
      changes.get(i).swap();
    }
    isAtEntry = !isAtEntry;
  }
}
