package lamport.check;

import java.util.List;
import lamport.embedded.EmbeddedEngine;
import lamport.engine.Exploration;
import lamport.engine.Query;
import lamport.load.Subject;
import lamport.semantics.History;
import lamport.semantics.StateInvariant;
import org.checkerframework.checker.nullness.qual.Nullable;

/** Tells when a pass says little, as its properties were never put to the test. */
final class Vacuity {
  private Vacuity() {}

  /** The cause, or null if there is none. */
  static @Nullable String of(Subject subject, List<ScopeResult> results, SideSearch searches) {
    List<ScopeResult> complete =
        results.stream().filter(one -> one.coverage() == ScopeResult.Coverage.COMPLETE).toList();
    for (ScopeResult result : subject.problem().hasGrants() ? complete : List.<ScopeResult>of()) {
      List<Integer> missing =
          result.silent().stream().filter(result.scope().requesters()::contain).toList();
      if (!missing.isEmpty()) {
        return History.names(missing) + " can never request";
      } else if (result.exploration().grants().granted() == 0) {
        return "no request is ever granted";
      }
    }
    StateInvariant evidence = subject.problem().evidence();
    if (evidence == null || complete.isEmpty()) {
      return null;
    }
    Query query = new Query(subject, complete.get(0).scope(), List.of(evidence));
    Exploration found =
        searches.run(
            EmbeddedEngine.DEFAULT_LIMITS, control -> new EmbeddedEngine().explore(query, control));
    return found.complete() && !found.violations().containsKey(evidence) ? evidence.meaning : null;
  }
}
