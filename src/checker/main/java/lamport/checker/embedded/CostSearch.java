package lamport.checker.embedded;

import java.util.List;
import java.util.Objects;
import lamport.checker.engine.Cost;
import lamport.checker.load.Subject;
import lamport.checker.search.Control;
import lamport.checker.search.Search;
import lamport.checker.search.StateSpace;
import lamport.checker.search.Successors;
import lamport.semantics.Liveness;
import lamport.semantics.Scope;
import org.checkerframework.checker.nullness.qual.Nullable;

/**
 * Measures a protocol's {@link Cost} by a search whose states include the counters of a {@link
 * Tally}.
 */
public final class CostSearch implements StateSpace {
  /**
   * The most messages counted for each request and process. A protocol that sends more most likely
   * never stops sending.
   */
  private static final int MOST_MESSAGES = 10;

  private static final int PAST_THE_CEILING = 1 << 30;

  private final ProtocolSpace space;
  private final Tally tally;
  private final int ceiling;
  private volatile double least = Double.POSITIVE_INFINITY;
  private volatile double most;
  private volatile int overtaken;

  private CostSearch(Subject subject, Scope scope, int ceiling) {
    Liveness liveness = Liveness.in(subject.problem().requirements);
    Tally.WhatToCount choice =
        new Tally.WhatToCount(ceiling, subject.problem().hasGrants() ? Integer.MAX_VALUE : 0);
    space =
        new ProtocolSpace(
            subject.protocol(),
            scope,
            liveness == null ? List.of() : List.of(liveness),
            choice,
            null);
    tally = Objects.requireNonNull(space.tally);
    this.ceiling = ceiling;
  }

  /** Null if a search does not end within the limits. The scope's requests must be bounded. */
  public static @Nullable Cost of(Subject subject, Scope scope, Control control) {
    int perRequest = MOST_MESSAGES * scope.processes();
    CostSearch counting =
        new CostSearch(
            subject, scope, perRequest * (subject.problem().mostRequests(scope) + 1) + 1);
    Search search = counting.search(control);
    if (search == null || !search.found(PAST_THE_CEILING)) {
      Double least = counting.least > counting.most ? null : counting.least;
      return search == null || !search.isComplete()
          ? null
          : new Cost(scope, least, counting.most, false, counting.overtaken);
    }
    CostSearch withoutMessages = new CostSearch(subject, scope, 0);
    search = withoutMessages.search(control);
    return search == null || !search.isComplete()
        ? null
        : new Cost(scope, null, perRequest, true, withoutMessages.overtaken);
  }

  private @Nullable Search search(Control control) {
    if (!space.start()) {
      return null;
    }
    try (Search search = Search.of(this, PAST_THE_CEILING, Integer.MAX_VALUE, control)) {
      return search; // Only its labels are read, which outlast its states.
    }
  }

  @Override
  public int[] initial() {
    return space.initial();
  }

  @Override
  public long localSteps() {
    return space.localSteps();
  }

  @Override
  public int inspect(int[] state) {
    if (tally.mostOvertaken(state) > overtaken) {
      noteOvertaking(tally.mostOvertaken(state));
    }
    if (tally.requests(state) > 0 && space.isAtRest(state) && space.waiters(state) == 0) {
      noteRest((double) tally.sent(state) / tally.requests(state));
    }
    return ceiling > 0 && tally.sent(state) == ceiling ? PAST_THE_CEILING : 0;
  }

  @Override
  public void expand(int[] state, Successors successors) {

    space.expand(state, successors);
  }

  @Override
  public void normalize(Successors successors) {
    space.normalize(successors);
  }

  private synchronized void noteOvertaking(int times) {
    overtaken = Math.max(overtaken, times);
  }

  private synchronized void noteRest(double perRequest) {
    least = Math.min(least, perRequest);
    most = Math.max(most, perRequest);
  }
}
