package lamport.ui;

import java.nio.file.Path;
import java.util.Objects;
import lamport.checker.check.Stepping;
import lamport.checker.replay.Run;
import lamport.checker.replay.Trace;
import lamport.course.request.RunFiles;
import lamport.course.request.SteppingRequest;
import lamport.io.Listener;
import lamport.io.Text;
import lamport.io.child.ChildServer;
import lamport.views.report.ProgressFeed;
import org.checkerframework.checker.nullness.qual.Nullable;

/** The child JVM in which the workbench loads the protocol, takes its steps, and searches. */
final class StepServer {
  /** What the page can ask of a run. */
  enum Operation {
    PLAY,
    CHOICES,
    SEARCH,
    SAVE
  }

  /**
   * One request. If {@code protocol} is set, the server loads it and answers with its name.
   * Otherwise it applies the operation to the run.
   *
   * @param run when loading, the saved run to start from; otherwise null means that starting run
   */
  record StepJob(@Nullable SteppingRequest protocol, Operation operation, @Nullable RunData run) {}

  record Download(String name, String text) {}

  private record Loaded(SteppingRequest request, Stepping stepping, Run start) {}

  private @Nullable Loaded loaded;

  public static void main(String[] args) throws InterruptedException {
    ChildServer.serve(StepJob.class, new StepServer()::answer);
  }

  private Object answer(StepJob job, Listener listener) {
    Run run = job.run == null ? null : job.run.toRun();
    SteppingRequest request = job.protocol;
    if (request != null) {
      loaded = null;
      Stepping stepping = request.load(listener);
      loaded = new Loaded(request, stepping, request.start(stepping.subject, run));
      return Text.plain(stepping.subject.name());
    }
    Loaded own = Objects.requireNonNull(loaded);
    Stepping stepping = own.stepping;
    Run here = run == null ? own.start : run;
    return switch (job.operation) {
      case PLAY -> PlayedRun.of(stepping, here);
      case CHOICES -> Choices.of(stepping.play(here), stepping.subject.problem());
      case SEARCH -> SearchAhead.of(stepping, here, new ProgressFeed(listener, 1));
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
