package lamport.replay;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import lamport.semantics.Explanation;
import lamport.semantics.Liveness;
import lamport.semantics.Requirement;

/**
 * A run as it went on the plain world.
 *
 * @param run the steps that were taken
 * @param starts a moment per process, up to the first whose start threw
 * @param violations the first of each requirement that the run breaks
 */
public record Trace(
    Run run,
    boolean clocked,
    List<TracedStep> starts,
    List<TracedStep> moments,
    List<Explanation> violations) {

  public int processes() {
    return run.scope().processes();
  }

  /** The moments after the fold. */
  public List<TracedStep> shown() {
    return moments.subList(run.folded(), moments.size());
  }

  /**
   * A moment per process that says how it stands before the first step that is shown: its start, or
   * its state at the end of the fold, with those of its messages that are then in transit.
   */
  public List<TracedStep> origins() {
    if (run.folded() == 0) {
      return starts;
    }
    List<TracedStep> latest = new ArrayList<>(starts);
    moments.subList(0, run.folded()).forEach(moment -> latest.set(moment.process(), moment));
    List<TracedMessage> inTransit = moments.get(run.folded() - 1).inTransit();
    return latest.stream().map(moment -> moment.standingAt(run.folded(), inTransit)).toList();
  }

  /** The part that ends in a violation. */
  public Trace upTo(Explanation violation) {
    int steps = violation.length;
    Run part =
        steps == moments.size() && violation.requirement instanceof Liveness
            ? run
            : run.firstSteps(steps);
    List<Explanation> soFar = violations.stream().filter(other -> other.length <= steps).toList();
    return new Trace(part, clocked, starts, moments.subList(0, steps), soFar);
  }

  public Optional<Explanation> violationOf(Requirement requirement) {
    return violations.stream()
        .filter(violation -> violation.requirement.equals(requirement))
        .findFirst();
  }
}
