package lamport.engine;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import lamport.replay.Player;
import lamport.replay.Repetition;
import lamport.replay.Run;
import lamport.replay.Trace;
import lamport.search.FairSpace;
import lamport.search.Lasso;
import lamport.search.Search;
import lamport.search.Successors;
import lamport.semantics.Action;
import lamport.semantics.Bound;
import lamport.semantics.Liveness;
import lamport.semantics.Scope;
import lamport.semantics.Step;
import org.checkerframework.checker.nullness.qual.Nullable;

/**
 * Looks again at a loop that is unfair only because a set timer cannot fire in it. If the loop
 * still closes with the timers fired once a trip, the run is fair after all.
 */
final class PostponedTimers implements FairSpace {
  /** The most trips in which a state may come back. */
  private static final int MOST_TRIPS = 8;

  private final LabelledSpace space;
  private final Map<Long, Long> classes = new ConcurrentHashMap<>();

  private PostponedTimers(LabelledSpace space) {
    this.space = space;
  }

  /** Such a run, in a scope with no bound on timeouts; or null. */
  static @Nullable Run starvingRun(Query query, LabelledSpace space, Search search) {
    Lasso lasso =
        query.subject().problem().takes(Bound.TIMEOUTS)
            ? search.fairCycle(new PostponedTimers(space))
            : null;
    if (lasso == null) {
      return null;
    }
    Run leadIn =
        query
            .leadIn()
            .in(query.scope().with(Bound.TIMEOUTS, Scope.UNBOUNDED))
            .then(space.decode(lasso.leadIn()));
    List<Step> trip = new ArrayList<>(space.decode(lasso.loop()));
    Player.play(query.subject(), leadIn, List.of()).enabled().stream()
        .filter(step -> step.is(Action.Kind.TIMEOUT))
        .forEach(trip::add);
    List<List<Object>> states = new ArrayList<>();
    for (int trips = 0; trips <= MOST_TRIPS; trips++) {
      Player player =
          Player.play(query.subject(), leadIn.then(Repetition.repeated(trip, trips)), List.of());
      if (player.misfit() != null || player.enabled().isEmpty()) {
        return null;
      }
      int first = states.indexOf(player.state());
      if (first >= 0) {
        Run run =
            leadIn
                .then(Repetition.repeated(trip, first))
                .thenForEver(Repetition.repeated(trip, trips - first));
        Trace trace = Player.play(query.subject(), run, List.of()).trace();
        return trace.violations().stream().anyMatch(one -> one.requirement instanceof Liveness)
            ? run
            : null;
      }
      states.add(player.state());
    }
    return null;
  }

  @Override
  public long fairnessClass(long step) {
    return classes.computeIfAbsent(
        step,
        first ->
            space.decode(List.of(step)).get(0).is(Action.Kind.TIMEOUT)
                ? UNFAIR
                : space.fairnessClass(step));
  }

  @Override
  public int waiters(int[] state) {
    return space.waiters(state);
  }

  @Override
  public int[] initial() {
    return space.initial();
  }

  @Override
  public int inspect(int[] state) {
    return space.inspect(state);
  }

  @Override
  public void expand(int[] state, Successors successors) {
    space.expand(state, successors);
  }

  @Override
  public void normalize(Successors successors) {
    space.normalize(successors);
  }
}
