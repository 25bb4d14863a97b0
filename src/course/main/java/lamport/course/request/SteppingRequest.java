package lamport.course.request;

import java.util.List;
import lamport.checker.check.Stepping;
import lamport.checker.embedded.EmbeddedEngine;
import lamport.checker.engine.Limits;
import lamport.checker.load.Subject;
import lamport.checker.replay.Run;
import lamport.course.exercise.Exercise;
import lamport.io.BadInput;
import lamport.io.Listener;
import lamport.semantics.Requirement;
import lamport.semantics.Scope;
import org.checkerframework.checker.nullness.qual.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** A protocol whose steps the user is going to take. */
public final class SteppingRequest {
  /** How long a search may keep the user waiting, by default. */
  private static final double SECONDS = 30;

  @Mixin public SearchRequest search = new SearchRequest();

  @Option(
      names = "--max-states",
      paramLabel = "S",
      description = "Give up on a search with more states; by default 10 million.")
  public long maxStates = EmbeddedEngine.DEFAULT_LIMITS.states();

  public Stepping load(Listener listener) {
    if (maxStates < 1) {
      throw new BadInput("--max-states takes a whole number from 1 up");
    }
    Subject subject = search.load(listener);
    Limits eachSearch =
        EmbeddedEngine.DEFAULT_LIMITS.withStates(maxStates).withSeconds(search.secondsOr(SECONDS));
    List<Requirement> watched =
        search.scope.requirements(
            subject.requirements(), search.declarations(subject).requirements());
    return new Stepping(subject, watched, search.threads(), eachSearch);
  }

  /** The properties that are watched, but do not count towards a check's verdict. */
  public List<Requirement> informative(Subject subject) {
    return search.scope.properties == null ? search.declarations(subject).informative() : List.of();
  }

  /**
   * Returns the run to start from, which is the saved one or an empty one. The options override its
   * scope.
   */
  public Run start(Subject subject, @Nullable Run saved) {
    Exercise exercise = search.exercise();
    Scope first =
        exercise == null
            ? subject.problem().smallest()
            : exercise.scopes().first(subject.problem());
    Run run = saved == null ? Run.empty(search.declarations(subject).nearestTo(first)) : saved;
    return run.in(search.scope.searchable(subject.problem(), run.scope()));
  }
}
