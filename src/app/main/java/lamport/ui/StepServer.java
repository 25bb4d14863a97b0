package lamport.ui;

import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import lamport.checker.check.Stepping;
import lamport.checker.replay.Run;
import lamport.checker.replay.Trace;
import lamport.course.request.RunFiles;
import lamport.course.request.SteppingRequest;
import lamport.io.Listener;
import lamport.io.Text;
import lamport.io.child.ChildServer;
import lamport.semantics.Explanation;
import lamport.semantics.Problem;
import lamport.semantics.Requirement;
import lamport.semantics.Scope;
import lamport.views.report.ProgressFeed;
import lamport.views.report.Wording;
import org.checkerframework.checker.nullness.qual.Nullable;

/** The child JVM in which the workbench loads the protocol, takes its steps, and searches. */
final class StepServer {
  /** What the page can ask of a run. */
  enum Operation {
    PLAY,
    CHOICES,
    SEARCH,
    SAVE,
    /** Fails if the scope cannot be searched. */
    TRY_SCOPE
  }

  /**
   * One request. If {@code protocol} is set, the server loads it and answers with its name.
   * Otherwise it applies the operation to the run.
   *
   * @param run when loading, the saved run to start from; otherwise null means that starting run
   * @param scope the page's scope, if one was chosen. It takes the place of the run's own.
   */
  record StepJob(
      @Nullable SteppingRequest protocol,
      Operation operation,
      @Nullable RunData run,
      @Nullable ScopeData scope) {}

  record Download(String name, String text) {}

  /** The protocol as the files now have it. */
  record Loaded(SteppingRequest request, Stepping stepping, Run start) {
    Scope defaults() {
      return request.start(stepping.subject, null).scope();
    }

    /** A run that was branched off a counterexample follows a later {@code @Processes} too. */
    Run atASupportedSize(Run run) {
      int size = run.scope().processes();
      boolean isUsers = size == defaults().processes() || request.search.exerciseName != null;
      return isUsers
          ? run
          : run.in(request.search.declarations(stepping.subject).nearestTo(run.scope()));
    }

    /** Names the violations that would make a check's verdict "violated". */
    String brokenBy(Stream<Explanation> found) {
      List<Requirement> informative = request.informative(stepping.subject);
      return Wording.names(
          found
              .filter(one -> !one.isWitness && !informative.contains(one.requirement))
              .map(one -> one.requirement)
              .toList());
    }
  }

  private @Nullable Loaded loaded;

  public static void main(String[] args) throws InterruptedException {
    ChildServer.serve(StepJob.class, new StepServer()::answer);
  }

  private Object answer(StepJob job, Listener listener) {
    SteppingRequest request = job.protocol;
    if (request != null) {
      loaded = null;
      Stepping stepping = request.load(listener);
      Run saved =
          job.run == null ? null : job.run.toRun(Scope.smallest(), stepping.subject.problem());
      loaded = new Loaded(request, stepping, request.start(stepping.subject, saved));
      return Text.plain(stepping.subject.name());
    }
    Loaded own = Objects.requireNonNull(loaded);
    Stepping stepping = own.stepping;
    Problem problem = stepping.subject.problem();
    Run given =
        job.run == null ? own.start : own.atASupportedSize(job.run.toRun(own.defaults(), problem));
    Run here = job.scope == null ? given : given.in(job.scope.toScope(own.defaults(), problem));
    return switch (job.operation) {
      case PLAY -> PlayedRun.of(own, here);
      case CHOICES -> Choices.of(stepping.play(here), problem);
      case TRY_SCOPE -> ScopeData.of(ScopeData.searchable(here.scope(), problem));
      case SEARCH -> SearchAhead.of(own, here, new ProgressFeed(listener, 1));
      case SAVE -> new Download("run.txt", runFile(own, stepping.play(here).trace()));
    };
  }

  /**
   * Returns the text of a run file. Its paths are absolute, since the browser may save it anywhere.
   */
  private static String runFile(Loaded own, Trace trace) {
    Stepping stepping = own.stepping;
    return new RunFiles(own.request.search)
        .textOf(
            stepping.subject,
            trace,
            stepping.requirements,
            stepping.brokenBy(trace),
            Path::toString);
  }
}
