package lamport.checker.check;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import lamport.checker.embedded.EmbeddedEngine;
import lamport.checker.engine.Limits;
import lamport.checker.load.ProtocolAnnotations;
import lamport.checker.load.Subject;
import lamport.checker.replay.Counterexample;
import lamport.checker.replay.Player;
import lamport.checker.replay.Run;
import lamport.checker.replay.Trace;
import lamport.semantics.Requirement;
import org.checkerframework.checker.nullness.qual.Nullable;

/** Plays a run that a person puts together step by step, and searches on from its end. */
public final class Stepping {
  public final Subject subject;
  public final List<Requirement> requirements;
  private final Plan plan;
  private final Limits eachSearch;

  public Stepping(Subject subject, List<Requirement> requirements, int threads, Limits eachSearch) {
    this.subject = subject;
    this.requirements = requirements;
    ProtocolAnnotations none = ProtocolAnnotations.ignoredFor(subject);
    plan =
        new Plan(
            List.of(),
            requirements,
            none,
            Double.POSITIVE_INFINITY,
            threads,
            Plan.UNLESS_OPTIONAL,
            false);
    this.eachSearch = eachSearch;
  }

  public Player play(Run run) {
    return Supervisor.run(() -> Player.play(subject, run, requirements));
  }

  /** The first requirement that the run breaks, if it breaks any. */
  public @Nullable Requirement brokenBy(Trace trace) {
    return trace
        .violationsOf(requirements)
        .filter(one -> !one.isWitness)
        .map(one -> one.requirement)
        .findFirst()
        .orElse(null);
  }

  /**
   * Searches all continuations of a run that has no loop. Returns empty if there is nothing left to
   * search for.
   */
  public Optional<StageResult> searchFrom(Trace trace, Observer observer) {
    Checker checker = new Checker(subject, plan, observer);
    // Skip the requirements that the run already violates, or the search would report them again.
    List<Requirement> standing = new ArrayList<>(checker.applicable(requirements));
    trace.violationsOf(requirements).forEach(violation -> standing.remove(violation.requirement));
    if (standing.isEmpty() || trace.violationOf(Requirement.NO_EXCEPTION).isPresent()) {
      return Optional.empty();
    }
    Run here = trace.run().firstSteps(trace.steps().size());
    Stage stage = Stage.required(here.scope(), new EmbeddedEngine(), eachSearch);
    observer.started(stage);
    return Optional.of(checker.judge(stage, standing, here));
  }

  /** The shortest of the runs that a search has found. */
  public static Optional<Counterexample> nearest(StageResult result) {
    return result.runs().stream().min(Comparator.comparingInt(Counterexample::length));
  }
}
