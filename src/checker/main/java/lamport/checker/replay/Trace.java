package lamport.checker.replay;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import lamport.checker.guard.ProtocolSource;
import lamport.semantics.Action.NetworkEffect;
import lamport.semantics.Explanation;
import lamport.semantics.Liveness;
import lamport.semantics.Requirement;

/**
 * A run as it went on the plain world.
 *
 * @param run the steps that were taken
 * @param starts an entry per process, up to the first whose start threw
 * @param violations the first of each requirement that the run breaks, and of each goal that it
 *     reaches
 */
public record Trace(
    Run run,
    boolean clocked,
    List<TracedStep> starts,
    List<TracedStep> steps,
    List<Explanation> violations,
    ProtocolSource source) {

  public int processes() {
    return run.scope().processes();
  }

  /** The steps after the fold. */
  public List<TracedStep> shown() {
    return steps.subList(run.folded(), steps.size());
  }

  /**
   * An entry per process that says how it stands before the first step that is shown: its start, or
   * its state at the end of the fold, with those of its messages that are then in transit.
   */
  public List<TracedStep> origins() {
    if (run.folded() == 0) {
      return starts;
    }
    List<TracedStep> latest = new ArrayList<>(starts);
    steps.subList(0, run.folded()).forEach(traced -> latest.set(traced.process(), traced));
    InTransit inTransit = steps.get(run.folded() - 1).inTransit();
    return latest.stream().map(traced -> traced.standingAt(run.folded(), inTransit)).toList();
  }

  /** Those of the origins that have anything to show, and then the steps after the fold. */
  public List<TracedStep> rows() {
    return Stream.concat(origins().stream().filter(TracedStep::isEventful), shown().stream())
        .toList();
  }

  /** The messages that vanish in a step because their addressee has crashed, then or before. */
  public List<TracedMessage> droppedIn(TracedStep traced) {
    List<TracedMessage> candidates = traced.sent();
    if (traced.is(NetworkEffect.CRASH)) {
      int number = traced.number();
      candidates =
          (number > 1 ? steps.get(number - 2) : starts.get(starts.size() - 1)).inTransit().toList();
    }
    return candidates.stream().filter(message -> !traced.inTransit().contains(message)).toList();
  }

  /** The part that ends in a violation. */
  public Trace upTo(Explanation violation) {
    int length = violation.length;
    Run part =
        length == steps.size() && violation.requirement instanceof Liveness
            ? run
            : run.firstSteps(length);
    List<Explanation> soFar = violations.stream().filter(other -> other.length <= length).toList();
    return new Trace(part, clocked, starts, steps.subList(0, length), soFar, source);
  }

  /** Those of the watched requirements, witnesses too, and any exception. */
  public Stream<Explanation> violationsOf(List<Requirement> watched) {
    return violations.stream()
        .filter(
            one ->
                watched.contains(one.requirement)
                    || one.requirement.equals(Requirement.NO_EXCEPTION));
  }

  public Optional<Explanation> violationOf(Requirement requirement) {
    return violations.stream()
        .filter(violation -> violation.requirement.equals(requirement))
        .findFirst();
  }
}
