package lamport.cli;

import lamport.check.Stepping;
import lamport.course.Exercise;
import lamport.load.Subject;
import lamport.replay.Run;
import lamport.replay.SavedRun;
import lamport.semantics.Scope;
import org.checkerframework.checker.nullness.qual.Nullable;

/** A command in which the user takes the steps of a run. */
abstract class SteppingCommand extends SearchCommand {
  final Stepping stepping(Subject subject) {
    return new Stepping(
        subject,
        requirements(subject, declarations(subject)),
        threads(),
        secondsOr(Stepping.SECONDS));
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
