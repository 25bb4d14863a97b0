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

/** Follows the waits that a search has had to leave open, in runs that go on past its bounds. */
final class LivenessFollowUp {
  private LivenessFollowUp() {}

  /** The search's result, with any starvation that is found, or with a doubt that remains. */
  static Exploration of(Exploration found, Stage stage, Query query, Control control) {
    Liveness liveness = Liveness.in(query.requirements());
    if (liveness == null || found.isSampled() || found.violations().containsKey(liveness)) {
      return found;
    }

    Exploration followed = found;
    if (!found.timerLoops().isEmpty()) {
      // What the timers then do may break any property.
      List<Requirement> standing =
          query.requirements().stream()
              .filter(one -> !one.isGoal() && !found.violations().containsKey(one))
              .toList();
      Query all = new Query(query.subject(), query.scope(), standing);
      followed = followed.followedBy(Sampler.following(found.timerLoops()).explore(all, control));
    }

    // A livelock with a rising counter has no cycle, and its states never end.
    Limit limit = found.limit();
    if (stage.kind() == StageKind.REQUIRED
        && limit != null
        && limit.isCounted()
        && query.leadIn().steps().isEmpty()
        && !followed.violations().containsKey(liveness)) {
      Query waits = new Query(query.subject(), query.scope(), List.of(liveness));
      followed = followed.followedBy(Sampler.secondLook().explore(waits, control));
    }
    return followed;
  }
}
