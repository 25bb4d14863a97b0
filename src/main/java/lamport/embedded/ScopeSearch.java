package lamport.embedded;

import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import lamport.engine.Engine;
import lamport.engine.Exploration;
import lamport.engine.Query;
import lamport.replay.Run;
import lamport.search.Control;
import lamport.search.IdSpaceFull;
import lamport.search.Lasso;
import lamport.search.Limit;
import lamport.search.Search;
import lamport.semantics.Bound;
import lamport.semantics.Liveness;
import lamport.semantics.Requirement;
import org.checkerframework.checker.nullness.qual.Nullable;

/** One search of one scope by the embedded engine, from labels on a graph to runs of steps. */
final class ScopeSearch {
  private final Query query;
  private final Run leadIn;
  private final Control control;
  private final ProtocolSpace space;
  private final Map<Requirement, Run> violations = new HashMap<>();
  private @Nullable Limit limit;
  private @Nullable String livenessDoubt;

  ScopeSearch(Query query, Control control) {
    this.query = query;
    leadIn = query.leadIn();
    this.control = control;
    space = new ProtocolSpace(query.subject().protocol(), query.scope(), query.requirements());
  }

  Exploration run() {
    if (!space.start()) {
      violations.put(Requirement.NO_EXCEPTION, leadIn);
      return result(new Exploration.Searched(0, 0), false);
    }
    leadIn.steps().forEach(space::moveStart);
    Exploration found = search();
    boolean isDiagnosed = query.wantsDiagnosis() && limit != null && limit != Limit.INTERRUPT;
    return isDiagnosed ? found.withHints(diagnose()) : found;
  }

  private Exploration search() {
    int stepsLeft = query.scope().get(Bound.MAX_STEPS) - leadIn.steps().size();
    Search search = Search.of(space, space.labels.wanted(), stepsLeft, control);
    Exploration.Searched extent = new Exploration.Searched(search.states(), search.depth());
    limit = search.limit();
    try {
      space.labels.forEach(
          (requirement, label) -> {
            if (search.found(label)) {
              violations.put(requirement, leadIn.then(space.decode(search.runTo(label))));
            }
          });
      Liveness liveness = Liveness.in(query.requirements());
      if (liveness != null && !violations.containsKey(liveness)) {
        judge(liveness, search);
      }
    } catch (IdSpaceFull e) {
      limit = Limit.ID_SPACE;
      return result(extent, false);
    }
    return result(extent, search.isComplete());
  }

  /** There is no deadlock, so what is left are cycles, and runs that leave the scope. */
  private void judge(Liveness liveness, Search search) {
    if (search.found(Labels.FAIR_STEP_CUT) || search.foundAtBound(Labels.UNDER_WAY)) {
      livenessDoubt = Exploration.FAIR_STEP_CUT;
    }
    if (Arrays.stream(space.caches).allMatch(StepCache::isAcyclic)) {
      return;
    }
    Lasso lasso = null;
    try {
      lasso = control.isStopped() ? null : search.fairCycle(space);
    } catch (OutOfMemoryError e) {
      control.stopForMemory();
    }
    if (lasso != null) {
      Run run = leadIn.then(space.decode(lasso.leadIn())).thenForEver(space.decode(lasso.loop()));
      if (run.steps().size() <= run.scope().get(Bound.MAX_STEPS)) {
        violations.put(liveness, run);
      } else {
        livenessDoubt = Exploration.FAIR_STEP_CUT;
      }
    } else if (control.isStopped()) {
      limit = control.reached();
      livenessDoubt = "time or memory ran out, or an interrupt came, in the search for cycles";
    }
  }

  private Exploration result(Exploration.Effort extent, boolean complete) {
    return new Exploration(
        violations,
        extent,
        complete,
        limit,
        livenessDoubt,
        space.grants.count(),
        List.of(),
        List.of());
  }

  private List<String> diagnose() {
    if (query.subject().problem().offersMessages()) {
      return List.of(); // The processes and the channels are meant to keep everything.
    }
    List<String> fields = FieldSpread.of(space.caches);
    List<String> growth = ChannelGrowth.of(space.channels, query.scope(), !fields.isEmpty());
    if (query.subject().isClocked() && query.scope().isEndless()) {
      return Stream.concat(Stream.of(Engine.ENDLESS), growth.stream()).toList();
    }
    return growth.isEmpty() ? fields : growth;
  }
}
