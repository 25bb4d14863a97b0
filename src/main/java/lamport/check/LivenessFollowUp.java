package lamport.check;

import lamport.search.Control;
import lamport.engine.Exploration;
import lamport.search.Limit;
import java.util.List;
import lamport.semantics.Liveness;
import lamport.engine.Query;
import lamport.simulate.Sampler;

/** Follows the waits that a search has had to leave open, in runs that go on past its bounds. */
final class LivenessFollowUp {
  private LivenessFollowUp() {}

  /** The search's result, with any starvation that is found, or with a doubt that remains. */
  static Exploration of(Exploration found, Stage stage, Query query, Control control) {
    Liveness liveness = Liveness.in(query.requirements());
    if (liveness == null || found.isSampled() || found.violations().containsKey(liveness)) {
      return found;
    }

    Query waits = new Query(query.subject(), query.scope(), List.of(liveness));
    Exploration followed = found;
    if (!found.timerLoops().isEmpty()) {
      followed = followed.followedBy(Sampler.following(found.timerLoops()).explore(waits, control));
    }

    // A livelock with a rising counter has no cycle, and its states never end.
    Limit limit = found.limit();
    if (stage.kind() == Stage.Kind.REQUIRED
        && limit != null
        && limit.isCounted()
        && query.leadIn().steps().isEmpty()
        && !followed.violations().containsKey(liveness)) {
      followed = followed.followedBy(Sampler.secondLook().explore(waits, control));
    }
    return followed;
  }
}
