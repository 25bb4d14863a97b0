package lamport.course.grade;

import java.io.IOException;
import java.nio.file.FileSystemException;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorCompletionService;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Consumer;
import lamport.course.marks.MarkStatus;
import lamport.io.BadInput;
import lamport.io.Failure;
import lamport.io.FailureKind;
import lamport.io.Threads;

/** Checks submissions in parallel, and reuses the stored outcomes of unchanged ones. */
public final class Grader {
  /** What turns a submission into an outcome. */
  public interface Check {
    /** Checks a private copy of a submission. */
    CheckOutcome run(StudentWork copy);

    /** All that the outcome depends on, besides the submission and the tool. */
    List<String> settings();
  }

  private record GradingAttempt(StudentWork entry, CheckOutcome outcome, boolean isReused) {}

  private final Check check;
  private final Rubric rubric;
  private final Results results;
  private final String setting;

  public Grader(Check check, Rubric rubric, Results results) {
    this.check = check;
    this.rubric = rubric;
    this.results = results;
    setting = Fingerprint.ofSetting(check.settings());
  }

  /** Writes the results. The listener hears of each grade once its feedback is written. */
  public void gradeAll(List<StudentWork> entries, int jobs, Consumer<Grade> listener) {
    List<StudentWork> failed = new ArrayList<>();
    ExecutorService pool =
        Executors.newFixedThreadPool(Math.min(jobs, entries.size()), Threads::worker);
    try {
      ExecutorCompletionService<GradingAttempt> attempts = new ExecutorCompletionService<>(pool);
      entries.forEach(entry -> attempts.submit(() -> attempt(entry)));
      for (int left = entries.size(); left > 0; left--) {
        GradingAttempt attempt = attempts.take().get();
        if (attempt.outcome.failedStatus() == MarkStatus.NOT_GRADED) {
          failed.add(attempt.entry);
        } else {
          finish(attempt, listener);
        }
      }
    } catch (ExecutionException e) {
      throw Threads.causeOf(e);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new IllegalStateException("interrupted", e);
    } finally {
      pool.shutdownNow();
    }
    // Retry failures one at a time, since the likeliest cause is that the parallel jobs ran out of
    // memory.
    failed.forEach(entry -> finish(attempt(entry), listener));
    results.writeSummary(entries);
  }

  private GradingAttempt attempt(StudentWork entry) {
    String fingerprint;
    CheckOutcome outcome;
    try {
      Optional<CheckOutcome> known = results.outcomeOf(entry, Fingerprint.of(entry, setting));
      if (known.isPresent()) {
        return new GradingAttempt(entry, known.get(), true);
      }
      try (Snapshot snapshot = Snapshot.of(entry, results.snapshots())) {
        fingerprint = Fingerprint.of(snapshot.entry(), setting);
        outcome = check.run(snapshot.entry());
      }
    } catch (BadInput e) {
      // Work that could not be read or copied gets no score, instead of a zero.
      boolean needsReview = e.failure.kind() == FailureKind.NEEDS_REVIEW;
      return new GradingAttempt(
          entry,
          CheckOutcome.failed(needsReview ? e.failure : e.failure.as(FailureKind.ENVIRONMENT, "")),
          false);
    } catch (IOException e) {
      String why = e instanceof FileSystemException named ? named.getReason() : e.getMessage();
      String cause = Objects.requireNonNullElse(why, "a file is gone, or out of reach");
      return new GradingAttempt(
          entry,
          CheckOutcome.failed(
              new Failure(FailureKind.ENVIRONMENT, "it could not be copied into --out: " + cause)),
          false);
    }
    if (outcome.earnsAScore()) {
      results.remember(entry, fingerprint, outcome);
    }
    return new GradingAttempt(entry, outcome, false);
  }

  private void finish(GradingAttempt attempt, Consumer<Grade> listener) {
    Grade grade = Grade.of(attempt.entry, attempt.outcome, attempt.isReused, rubric);
    results.add(grade);
    listener.accept(grade);
  }
}
