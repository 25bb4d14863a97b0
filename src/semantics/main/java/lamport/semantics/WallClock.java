package lamport.semantics;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import lamport.semantics.Action.NetworkEffect;
import lamport.semantics.runtime.TimeOfDay;
import org.checkerframework.checker.nullness.qual.Nullable;

/**
 * One process's time of day. It stands still, unless the process takes one of the {@link #JUMPS}.
 * So the engines choose the readings as they choose any other step, and a saved run keeps them.
 * Immutable.
 */
public final class WallClock {
  /**
   * In a slow step each reading is a millisecond later than the last, and the step lasts this long.
   */
  public static final int SLOW_STEP_MILLIS = 1000;

  /** It is round, and it changes the second, the minute, the hour and the date. */
  public static final int LONG_JUMP_MILLIS = 100_000_000;

  private static final Action SHORT_JUMP = jump("gains a millisecond");
  private static final Action LONG_JUMP = jump("gains a day");
  private static final Action SLOW_DOWN = jump("slows its next step");

  public static final List<Action> JUMPS = List.of(SHORT_JUMP, LONG_JUMP, SLOW_DOWN);

  private final long millis;
  private final boolean isSlow;

  private WallClock(long millis, boolean isSlow) {
    this.millis = millis;
    this.isSlow = isSlow;
  }

  /** The skew runs against the order of the ids, since most protocols break ties in that order. */
  public static WallClock atStart(int process, Scope scope) {
    long ahead = (long) scope.get(Bound.SKEW) * (scope.processes() - 1 - process);
    return new WallClock(TimeOfDay.START + ahead, false);
  }

  /** The reading of a step that has read the time so often before. */
  long reading(int earlier) {
    return millis + (isSlow ? Math.min(earlier, SLOW_STEP_MILLIS) : 0);
  }

  WallClock after(Action action) {
    if (!JUMPS.contains(action)) {
      return isSlow ? new WallClock(millis + SLOW_STEP_MILLIS, false) : this;
    }
    return action.equals(SLOW_DOWN)
        ? new WallClock(millis, true)
        : new WallClock(millis + (action.equals(LONG_JUMP) ? LONG_JUMP_MILLIS : 1), isSlow);
  }

  /** Returns every other value that the clock can take with at most so many jumps. */
  public List<WallClock> within(int jumps) {
    Set<WallClock> all = new LinkedHashSet<>(List.of(this));
    for (int made = 0; made < jumps; made++) {
      for (WallClock earlier : List.copyOf(all)) {
        for (Action jump : JUMPS) {
          all.add(earlier.after(jump));
          all.add(earlier.after(jump).after(Action.QUIET_START));
        }
      }
    }
    all.remove(this);
    return List.copyOf(all);
  }

  private static Action jump(String verb) {
    return Action.of(NetworkEffect.LOCAL, verb).spends(Bound.TIME_JUMPS).build();
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof WallClock
        && millis == ((WallClock) other).millis
        && isSlow == ((WallClock) other).isSlow;
  }

  @Override
  public int hashCode() {
    return 2 * Long.hashCode(millis) + (isSlow ? 1 : 0);
  }
}
