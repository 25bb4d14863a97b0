package lamport.semantics;

import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.checkerframework.checker.nullness.qual.Nullable;

/** A user's {@link Invariant} or {@link Reachable}. */
public final class StatePredicate extends StateInvariant {
  public final Method method;
  private final boolean isGoal;
  private final Problem problem;
  final String place;
  private final boolean readsChannels;

  /**
   * The method must be static, and take a {@link GlobalState}. The place is like {@code
   * Mine.java:12}.
   */
  public StatePredicate(
      Method method, boolean isGoal, Problem problem, String place, boolean readsChannels) {
    super(
        method.getName(), method.getName(), isGoal ? "true in some state" : "true in every state");
    method.setAccessible(true);
    this.method = method;
    this.isGoal = isGoal;
    this.problem = problem;
    this.place = place;
    this.readsChannels = readsChannels;
  }

  @Override
  public String calledMethod() {
    return name;
  }

  @Override
  public boolean readsChannels() {
    return readsChannels;
  }

  @Override
  public boolean isGoal() {
    return isGoal;
  }

  @Override
  public @Nullable Violation check(State state) {
    try {
      return isTrueIn(state) == isGoal
          ? new Violation(this, isGoal, history -> explainAnswer(history))
          : null;
    } catch (Refusal | OutOfMemoryError e) {
      throw e;
    } catch (Throwable thrown) {
      return new Violation(
          this,
          history ->
              explain(history, describeThrow(history, thrown), List.of(history.length()))
                  .at(placeOf(thrown)));
    }
  }

  /** Throws what the method throws. */
  @SuppressWarnings("nullness:argument") // A static method is invoked on null.
  private boolean isTrueIn(State state) {
    try {
      return Boolean.TRUE.equals(method.invoke(null, new StateView(state, problem)));
    } catch (InvocationTargetException e) {
      throw Rethrow.unchanged(e);
    } catch (IllegalAccessException e) {
      throw new IllegalStateException(e);
    }
  }

  /**
   * Returns the innermost line of the user's code in a stack trace, recognized by its class loader.
   */
  private String placeOf(Throwable thrown) {
    ClassLoader loader = method.getDeclaringClass().getClassLoader();
    return Arrays.stream(thrown.getStackTrace())
        .filter(
            frame -> loader != null && Objects.equals(frame.getClassLoaderName(), loader.getName()))
        .map(frame -> frame.getFileName() + ":" + frame.getLineNumber())
        .findFirst()
        .orElse(place);
  }

  private Explanation explainAnswer(History history) {
    String what =
        isGoal
            ? "the @Reachable at " + place + " is true "
            : "the @Invariant at " + place + " is false ";
    return new Explanation(
            this,
            history.length(),
            what + after(history.length()) + ".",
            List.of(history.length()),
            isGoal)
        .at(place);
  }

  private String describeThrow(History history, Throwable thrown) {
    return after(history.length())
        + " it gives no answer, but at "
        + placeOf(thrown)
        + " throws "
        + history.describe(thrown);
  }

  static String after(int steps) {
    return steps == 0 ? "at the start" : "after step " + steps;
  }
}
