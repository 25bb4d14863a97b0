package lamport.runtime;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;
import org.checkerframework.checker.nullness.qual.Nullable;

/**
 * One evaluation of one clause. Generated code calls no static method, since a variable of the
 * user's that is called {@code lamport} would hide the package.
 */
public final class Evaluation extends TermValues {
  /** Added to the number of a term whose value, if it is a container, has its contents at entry. */
  public static final int OLD_CONTENTS = 1 << 16;

  private static final int ENDS_OLD = OLD_CONTENTS << 1;

  private final CheckedCall call;
  private final String clause;
  private final String[] labels;
  private final @Nullable Object[] values;
  private final boolean[] isSeen;
  private final boolean wasEvaluating;
  private @Nullable HeapSnapshot before;
  private @Nullable List<HeapSnapshot.Location> sinceEntry;
  private boolean isAtEntry;
  private @Nullable String sideEffect;
  private @Nullable Throwable thrown;

  Evaluation(CheckedCall call, String clause, String[] labels) {
    this.call = call;
    this.clause = clause;
    this.labels = labels;
    values = new Object[labels.length];
    isSeen = new boolean[labels.length];
    wasEvaluating = call.thread.isEvaluating;
    call.thread.isEvaluating = true;
  }

  /** Before a clause that calls methods: what they change in these objects will be undone. */
  public void protect(@Nullable Object... roots) {
    before = new HeapSnapshot(roots);
  }

  public void end(boolean isTrue) {
    if (isAtEntry) {
      swapStates();
    }
    sideEffect = before == null ? null : before.restore();
    call.thread.isEvaluating = wasEvaluating;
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

  /** Goes to the state at entry, until the term whose number this returns is seen. */
  public int old(int term) {
    swapStates();
    return term + ENDS_OLD;
  }

  /** Drops values that belong to another turn of a quantifier. */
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

  /** What a quantifier ranges over: each number, string and object once, and no null. */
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
  @Nullable Object note(int term, @Nullable Object value) {
    if ((term & ENDS_OLD) != 0) {
      swapStates();
    }
    boolean isOld = (term & OLD_CONTENTS) != 0 && Containers.isContainer(value);
    Object result = isOld && value != null ? contentsAtEntry(value) : value;
    values[term % OLD_CONTENTS] = result;
    isSeen[term % OLD_CONTENTS] = true;
    return result;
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
    return clause + verdict + when + shown + ".";
  }

  /** One that has not changed stays itself, since it may be an element of another. */
  private Object contentsAtEntry(Object container) {
    swapStates();
    HeapSnapshot contents = new HeapSnapshot(container);
    Object copy = Containers.copy(container);
    contents.restore();
    swapStates();
    return contents.firstChange() == null ? container : copy;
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
