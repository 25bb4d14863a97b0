package lamport.course.grade;

import java.nio.file.Files;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import lamport.course.exercise.Assignment;
import lamport.course.exercise.ExerciseFile;
import lamport.course.exercise.ProofExercise;
import lamport.course.request.Answer;
import lamport.course.request.CheckRequest;
import lamport.io.BadInput;
import lamport.io.FailureKind;
import lamport.io.Json;
import lamport.io.Listener;
import lamport.io.Notes;
import lamport.io.child.Child;
import lamport.io.child.ChildServer;
import lamport.io.child.CpuLimit;
import lamport.io.proof.Provers;

/**
 * Checks a submission in a child JVM. It limits CPU time instead of elapsed time, so that the
 * outcome does not depend on the machine's load.
 *
 * @param request the request with the exercise set, to which the student's files are added
 */
public record ChildCheck(CheckRequest request, double cpuSeconds, int megabytes)
    implements Grader.Check {
  /** The extra CPU time allowed for start-up, compilation and the report. */
  private static final int CPU_SECONDS_OF_GRACE = 25;

  /**
   * A child has hung if it uses less than a second of CPU time in this many polls (five minutes).
   */
  private static final int MOST_IDLE_POLLS = 3000;

  /** The request to the child. The file names are relative to its working folder. */
  record GradingJob(CheckRequest request, List<String> files, double cpuSeconds) {}

  public static void main(String[] args) throws InterruptedException {
    ChildServer.serve(GradingJob.class, ChildCheck::answer);
  }

  private static CheckOutcome answer(GradingJob job, Listener listener) {
    CpuLimit limit = new CpuLimit(job.cpuSeconds, listener);
    job.request.search.arguments = job.files;
    Answer answer = job.request.answer(limit, text -> {});
    return new CheckOutcome(answer, null, List.of(), limit.isReached());
  }

  @Override
  public CheckOutcome run(StudentWork copy) {
    // With "./" a file's name cannot be taken for a built-in protocol.
    GradingJob job =
        new GradingJob(
            request, copy.names().stream().map(name -> "./" + name).toList(), cpuSeconds);
    // The other cores are busy with other submissions, so one thread collects the garbage.
    List<String> options =
        List.of(
            "-Xmx" + megabytes + "m",
            "-XX:ParallelGCThreads=1",
            "-D" + Provers.JAR_PROPERTY + "=" + Provers.jar());
    Notes notes = new Notes();
    try (Child child = Child.start(ChildCheck.class, options, copy.folder())) {
      CheckOutcome outcome =
          child.ask(job, CheckOutcome.class, notes, new HardLimit(child.process, cpuSeconds));
      return new CheckOutcome(outcome.answer(), null, notes.all(), outcome.outOfTime());
    } catch (BadInput e) {
      return new CheckOutcome(null, e.failure, notes.all(), false);
    }
  }

  @Override
  public List<String> settings() {
    ExerciseFile file = request.search.exerciseFile;
    List<String> settings = new ArrayList<>(List.of(Json.line(this)));
    if (file != null
        && Assignment.in(file).points().containsKey(ProofExercise.PROOF)
        && Files.exists(Provers.jar())) {
      settings.addAll(Fingerprint.hashesOfCode(Provers.jar()));
    }
    return settings;
  }

  /**
   * Gives up on a child that has hung, or that far exceeds the limit which it should enforce
   * itself.
   */
  private static final class HardLimit implements Runnable {
    private final Process child;
    private final double cpuSeconds;
    private double lastProgress;
    private int idlePolls;

    HardLimit(Process child, double cpuSeconds) {
      this.child = child;
      this.cpuSeconds = cpuSeconds;
    }

    @Override
    public void run() {
      double used = child.info().totalCpuDuration().orElse(Duration.ZERO).toMillis() / 1e3;
      // This time includes the garbage collector and the JIT compiler, which the child's own limit
      // does not.
      if (used > 2 * cpuSeconds + CPU_SECONDS_OF_GRACE) {
        throw new BadInput(FailureKind.LIMIT, Grade.OUT_OF_TIME);
      } else if (used >= lastProgress + 1) {
        lastProgress = used;
        idlePolls = 0;
      } else if (++idlePolls > MOST_IDLE_POLLS
          && child.children().findAny().isEmpty()) { // It may wait for the provers.
        throw new BadInput(FailureKind.ENVIRONMENT, "the check's JVM stopped making progress");
      }
    }
  }
}
