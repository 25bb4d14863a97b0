package lamport.semantics;

import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.util.List;
import org.checkerframework.checker.nullness.qual.Nullable;

/**
 * A user's {@link Invariant} or {@link Reachable}. The tool's guards override the protected
 * methods.
 */
public class StatePredicate extends StateInvariant {
  public final Method method;
  private final boolean isGoal;
  private final @Nullable Liveness liveness;

  /** The method is static, and takes a {@link GlobalState}. */
  public StatePredicate(Method method, boolean isGoal, Problem problem) {
    super(
        method.getName(), method.getName(), isGoal ? "true in some state" : "true in every state");
    method.setAccessible(true);
    this.method = method;
    this.isGoal = isGoal;
    liveness = Liveness.in(problem.requirements);
  }

  @Override
  public final boolean isGoal() {
    return isGoal;
  }

  @Override
  public final @Nullable Violation check(State state) {
    try {
      return isTrueIn(state) == isGoal
          ? new Violation(this, history -> explainAnswer(history))
          : null;
    } catch (Refusal | OutOfMemoryError e) {
      throw e;
    } catch (Throwable thrown) {
      return new Violation(this, history -> explainThrow(history, thrown));
    }
  }

  /** Throws what the method throws. */
  @SuppressWarnings("nullness:argument") // A static method is invoked on null.
  protected boolean isTrueIn(State state) {
    try {
      return Boolean.TRUE.equals(method.invoke(null, new StateView(state, liveness)));
    } catch (InvocationTargetException e) {
      throw Rethrow.unchanged(e);
    } catch (IllegalAccessException e) {
      throw new IllegalStateException(e);
    }
  }

  /** Where it is, or where it threw, as {@code " at Mine.java:12"}; or nothing. */
  protected String place(@Nullable Throwable thrown) {
    return "";
  }

  private Explanation explainAnswer(History history) {
    String what =
        isGoal
            ? "the @Reachable" + place(null) + " is true "
            : "the @Invariant" + place(null) + " is false ";
    return new Explanation(
        this,
        history.length(),
        what + when(history) + ".",
        List.of(history.length()),
        List.of(),
        isGoal);
  }

  private Explanation explainThrow(History history, Throwable thrown) {
    String sentence =
        when(history)
            + " it gives no answer, but"
            + place(thrown)
            + " throws "
            + history.describe(thrown);
    return explain(history, sentence, List.of(history.length()));
  }

  private static String when(History history) {
    return history.length() == 0 ? "at the start" : "after step " + history.length();
  }
}
