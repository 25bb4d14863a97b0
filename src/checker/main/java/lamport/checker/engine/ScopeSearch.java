package lamport.checker.engine;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import lamport.checker.replay.Run;
import lamport.checker.search.Control;
import lamport.checker.search.IdSpaceFull;
import lamport.checker.search.Lasso;
import lamport.checker.search.Limit;
import lamport.checker.search.Search;
import lamport.checker.search.Sweep;
import lamport.semantics.Bound;
import lamport.semantics.Liveness;
import lamport.semantics.Requirement;
import org.checkerframework.checker.nullness.qual.Nullable;

/**
 * Searches the state graph of one scope, and turns the labels and fair cycles that it finds into
 * runs.
 */
public final class ScopeSearch {
  /**
   * The most timer loops per process to collect from an incomplete search. Such a search never
   * reports "holds", so it is safe to skip the rest.
   */
  private static final int LOOPS_OF_A_PARTIAL_SEARCH = 200;

  private final Engine engine;
  private final Query query;
  private final Run leadIn;
  private final Control control;
  private final LabelledSpace space;
  private final Map<Requirement, Run> violations = new HashMap<>();
  private final List<Run> timerLoops = new ArrayList<>();
  private @Nullable Limit limit;
  private @Nullable LivenessDoubt livenessDoubt;

  /** The space starts where the query's lead-in ends. */
  public ScopeSearch(Engine engine, LabelledSpace space, Query query, Control control) {
    this.engine = engine;
    this.space = space;
    this.query = query;
    leadIn = query.leadIn();
    this.control = control;
  }

  /**
   * Runs the search. If {@code wanted} is not 0, it stops as soon as all those labels are found.
   */
  public Exploration run(int wanted) {
    int stepsLeft = query.scope().get(Bound.MAX_STEPS) - leadIn.steps().size();
    int ending = space.labels().ofAll(query::isEndedBy);
    try (Search search = Search.of(space, wanted, ending, stepsLeft, control)) {
      return resultOf(search);
    }
  }

  /**
   * Tries to show by a {@link Sweep} that the scope has no violations but those that an earlier
   * search has found. Returns null if it takes a full search to decide.
   */
  public @Nullable Exploration sweep(Exploration earlier) {
    violations.putAll(earlier.violations());
    int known = violations.keySet().stream().mapToInt(space.labels()::of).sum();
    Sweep sweep = Sweep.of(space, (space.labels().wanted() | Labels.THROWS) & ~known, control);
    boolean seeksWaits = !violations.keySet().containsAll(Liveness.allIn(query.requirements()));
    if (sweep.isComplete() && (!seeksWaits || space.isAcyclic())) {
      livenessDoubt =
          seeksWaits && sweep.found(Labels.FAIR_STEP_CUT)
              ? LivenessDoubt.OfSearch.FAIR_STEP_CUT
              : null;
      return result(new Exploration.Searched(sweep.states(), sweep.depth()), true);
    }
    limit = control.reached();
    int depth = earlier.effort() instanceof Exploration.Searched searched ? searched.depth() : 0;
    Exploration.Searched extent =
        new Exploration.Searched(
            Math.max(earlier.states(), sweep.states()), Math.max(depth, sweep.depth()));
    return limit == null ? null : result(extent, false);
  }

  private Exploration resultOf(Search search) {
    Exploration.Searched extent = new Exploration.Searched(search.states(), search.depth());
    limit = search.limit();
    try {
      space
          .labels()
          .forEach(
              (requirement, label) -> {
                if (search.found(label)) {
                  violations.put(requirement, leadIn.then(space.decode(search.runTo(label))));
                }
              });
      for (Liveness liveness : Liveness.allIn(query.requirements())) {
        if (!violations.containsKey(liveness)) {
          judge(liveness, search);
        }
      }
    } catch (IdSpaceFull e) {
      limit = Limit.ID_SPACE;
      return result(extent, false);
    }
    return result(extent, search.isComplete());
  }

  /**
   * Decides liveness when no deadlock was found. It looks for fair cycles, and notes a doubt if a
   * bound cut off a run in which a process was waiting.
   */
  private void judge(Liveness liveness, Search search) {
    if (search.found(Labels.FAIR_STEP_CUT) || search.foundAtBound(Labels.UNDER_WAY)) {
      livenessDoubt = LivenessDoubt.OfSearch.FAIR_STEP_CUT;
    }
    if (space.isAcyclic()) {
      return;
    }
    int waits = space.labels().waitBitsOf(liveness);
    Lasso lasso = null;
    try {
      lasso = control.isStopped() ? null : search.fairCycle(space, waits);
      if (lasso == null && query.subject().problem().takes(Bound.TIMEOUTS)) {
        int most = search.isComplete() ? Integer.MAX_VALUE : LOOPS_OF_A_PARTIAL_SEARCH;
        search
            .fairCycles(new PostponedTimers(space), waits, most)
            .forEach(one -> timerLoops.add(runOf(one)));
      }
    } catch (OutOfMemoryError e) {
      control.stopForMemory();
    }
    if (lasso != null) {
      Run run = runOf(lasso);
      if (run.steps().size() <= run.scope().get(Bound.MAX_STEPS)) {
        violations.put(liveness, run);
      } else {
        livenessDoubt = LivenessDoubt.OfSearch.FAIR_STEP_CUT;
      }
    } else if (control.isStopped()) {
      limit = control.reached();
      livenessDoubt = LivenessDoubt.OfSearch.CYCLES_UNFINISHED;
    }
  }

  private Run runOf(Lasso lasso) {
    return leadIn.then(space.decode(lasso.leadIn())).thenForEver(space.decode(lasso.loop()));
  }

  private Exploration result(Exploration.Effort extent, boolean complete) {
    return new Exploration(
        engine,
        violations,
        extent,
        complete,
        limit,
        livenessDoubt,
        timerLoops,
        space.grants(),
        List.of(),
        List.of());
  }
}
