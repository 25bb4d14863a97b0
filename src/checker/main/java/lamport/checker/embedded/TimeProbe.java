package lamport.checker.embedded;

import java.util.List;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import lamport.checker.engine.Query;
import lamport.semantics.Bound;
import lamport.semantics.Scope;
import lamport.semantics.WallClock;

/**
 * Finds out whether the time of day matters to a protocol. A search without jumps of the time runs
 * each new local step that reads it again, at every time that the jumps could have led to. If no
 * outcome ever differs, a run with jumps passes through the same states as that run without them,
 * so the search stands for both.
 */
final class TimeProbe {
  /** More jumps lead to so many times that searching them is the cheaper way. */
  private static final int MOST_JUMPS = 4;

  private final Scope scope;
  private final List<List<WallClock>> otherTimes;
  private volatile boolean hasMattered;

  TimeProbe(Scope scope) {
    this.scope = scope.with(Bound.TIME_JUMPS, 0);
    otherTimes =
        IntStream.range(0, scope.processes())
            .mapToObj(p -> WallClock.atStart(p, scope).within(scope.get(Bound.TIME_JUMPS)))
            .toList();
  }

  static boolean suits(Query query) {
    int jumps = query.scope().get(Bound.TIME_JUMPS);
    return query.subject().problem().readsTime
        && jumps > 0
        && jumps <= MOST_JUMPS
        && query.leadIn().steps().stream()
            .noneMatch(step -> step.action.budget == Bound.TIME_JUMPS);
  }

  Scope withoutJumps() {
    return scope;
  }

  boolean hasMattered() {
    return hasMattered;
  }

  /** Takes a test of whether a process does at another time what it has just done. */
  void compare(int process, Predicate<WallClock> doesTheSameAt) {
    if (!hasMattered && !otherTimes.get(process).stream().allMatch(doesTheSameAt)) {
      hasMattered = true;
    }
  }
}
