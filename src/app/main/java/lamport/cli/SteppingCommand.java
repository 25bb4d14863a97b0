package lamport.cli;

import lamport.checker.check.Stepping;
import lamport.checker.embedded.EmbeddedEngine;
import lamport.checker.engine.Limits;
import lamport.checker.load.Subject;
import lamport.checker.replay.Run;
import lamport.checker.replay.SavedRun;
import lamport.course.exercise.Exercise;
import lamport.io.BadInput;
import lamport.semantics.Scope;
import org.checkerframework.checker.nullness.qual.Nullable;
import picocli.CommandLine.Option;

/** A command in which the user takes the steps of a run. */
abstract class SteppingCommand extends SearchCommand {
  /** How long a search may keep the user waiting, by default. */
  private static final double SECONDS = 30;

  @Option(
      names = "--max-states",
      paramLabel = "S",
      description = "Give up on a search with more states; by default 10 million.")
  long maxStates = EmbeddedEngine.DEFAULT_LIMITS.states();

  final Stepping stepping(Subject subject) {
    if (maxStates < 1) {
      throw new BadInput("--max-states takes a whole number from 1 up");
    }
    Limits eachSearch =
        EmbeddedEngine.DEFAULT_LIMITS.withStates(maxStates).withSeconds(secondsOr(SECONDS));
    return new Stepping(
        subject, requirements(subject, declarations(subject)), threads(), eachSearch);
  }

  /** The saved run, or else an empty one, in the scope that the options make of its own. */
  final Run start(Subject subject, @Nullable SavedRun saved) {
    Exercise exercise = exercise();
    Scope first =
        exercise == null
            ? subject.problem().smallest()
            : exercise.scopes().first(subject.problem());
    Run run = saved == null ? Run.empty(declarations(subject).nearestTo(first)) : saved.run();
    return run.in(scope.searchable(subject.problem(), run.scope()));
  }
}
