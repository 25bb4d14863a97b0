package lamport.checker.check;

import java.util.List;
import lamport.checker.check.Stage.StageKind;
import lamport.checker.engine.Exploration;
import lamport.checker.engine.Query;
import lamport.checker.search.Control;
import lamport.checker.search.Limit;
import lamport.checker.simulate.Sampler;
import lamport.semantics.Liveness;
import lamport.semantics.Requirement;

/**
 * Looks for starvation that a bounded search could not decide, by sampling runs that continue
 * beyond the search's bounds.
 */
final class LivenessFollowUp {
  private LivenessFollowUp() {}

  /**
   * Returns the search's result, plus any violation or doubt about liveness that the follow-up
   * adds.
   */
  static Exploration of(Exploration found, Stage stage, Query query, Control control) {
    if (found.isSampled() || undecided(query, found).isEmpty()) {
      return found;
    }

    Exploration followed = found;
    if (!found.timerLoops().isEmpty()) {
      // The steps after a timer fires may violate any property, not only liveness.
      List<Requirement> standing =
          query.requirements().stream()
              .filter(one -> !one.isGoal() && !found.violations().containsKey(one))
              .toList();
      Query all = new Query(query.subject(), query.scope(), standing);
      followed = followed.followedBy(Sampler.following(found.timerLoops()).explore(all, control));
    }

    // A livelock that increments a counter never repeats a state. The search then hits its limit
    // without finding a cycle, so try long sampled runs.
    Limit limit = found.limit();
    if (stage.kind() == StageKind.REQUIRED
        && limit != null
        && limit.isCounted()
        && query.leadIn().steps().isEmpty()) {
      for (Requirement liveness : undecided(query, followed)) {
        Query waits = new Query(query.subject(), query.scope(), List.of(liveness));
        followed = followed.followedBy(Sampler.secondLook().explore(waits, control));
      }
    }
    return followed;
  }

  private static List<Requirement> undecided(Query query, Exploration found) {
    return query.requirements().stream()
        .filter(one -> one instanceof Liveness && !found.violations().containsKey(one))
        .toList();
  }
}
