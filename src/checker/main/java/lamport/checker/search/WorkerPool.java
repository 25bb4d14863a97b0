package lamport.checker.search;

import java.util.List;
import lamport.io.Threads;
import org.checkerframework.checker.nullness.qual.Nullable;

/**
 * Runs jobs in parallel, one of them on the calling thread. After a job has failed, nothing is
 * allocated until all have ended, because the failure may be that memory has run out.
 */
public final class WorkerPool {

  private final Control control;
  private @Nullable Throwable failure;

  private WorkerPool(Control control) {
    this.control = control;
  }

  /** Runs the jobs to their end. The first failure stops the control, and is thrown from here. */
  public static void runAll(List<Runnable> jobs, Control control) {
    WorkerPool pool = new WorkerPool(control);
    Runnable own = jobs.get(0);
    Thread[] others =
        jobs.stream()
            .skip(1)
            .map(job -> Threads.worker(() -> pool.attempt(job)))
            .toArray(Thread[]::new);
    pool.attempt(
        () -> {
          for (Thread other : others) {
            other.start();
          }
          own.run();
        });
    for (Thread other : others) {
      pool.await(other);
    }
    if (pool.failure instanceof Error error) {
      throw error;
    } else if (pool.failure instanceof RuntimeException exception) {
      throw exception;
    }
  }

  private void attempt(Runnable job) {
    try {
      job.run();
    } catch (RuntimeException | Error e) {
      fail(e);
    }
  }

  private synchronized void fail(Throwable cause) {
    failure = failure == null ? cause : failure;
    if (cause instanceof OutOfMemoryError || !(cause instanceof IdSpaceFull)) {
      // The first test is redundant, but avoids loading IdSpaceFull when the heap is full.
      control.stopForMemory();
    } else {
      control.stop(Limit.ID_SPACE);
    }
  }

  private void await(Thread other) {
    while (other.isAlive()) {
      try {
        other.join();
      } catch (InterruptedException e) {
        control.stop(Limit.INTERRUPT);
      }
    }
  }
}
