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
 * The record of a replayed run, from which every report is made.
 *
 * @param run the steps that were taken
 * @param starts the start-up of each process, up to the first one that threw
 * @param violations the first violation of each requirement, and the first time each goal is
 *     reached
 */
public record Trace(
    Run run,
    boolean clocked,
    List<TracedStep> starts,
    List<TracedStep> steps,
    List<Explanation> violations,
    Class<?> protocol,
    ProtocolSource source) {

  public int processes() {
    return run.scope().processes();
  }

  /** The steps after the fold. */
  public List<TracedStep> shown() {
    return steps.subList(run.folded(), steps.size());
  }

  /**
   * Returns the state of each process before the first shown step. That is its start-up or, if the
   * run has a fold, its state after the fold with its messages that are still in transit.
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

  /**
   * Returns the rows of a report: the origins that have something to show, then the steps after the
   * fold.
   */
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

  /** Returns the prefix of this trace that ends at the violation. */
  public Trace upTo(Explanation violation) {
    int length = violation.length;
    Run part =
        length == steps.size() && violation.requirement instanceof Liveness
            ? run
            : run.firstSteps(length);
    List<Explanation> soFar = violations.stream().filter(other -> other.length <= length).toList();
    return new Trace(part, clocked, starts, steps.subList(0, length), soFar, protocol, source);
  }

  /** Returns the violations and reached goals among the watched requirements, and any exception. */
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
