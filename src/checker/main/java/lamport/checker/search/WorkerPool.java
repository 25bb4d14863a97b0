package lamport.checker.search;

import java.util.List;
import lamport.io.Threads;
import org.checkerframework.checker.nullness.qual.Nullable;

/**
 * Runs jobs in parallel, on the calling thread and on helper threads that wait between calls. After
 * a job has failed, nothing is allocated until all have ended, because the failure may be that
 * memory has run out.
 */
public final class WorkerPool implements AutoCloseable {
  private final Control control;
  private @Nullable Throwable failure;
  private int helpers;
  private List<Runnable> jobs = List.of();
  private int started;
  private int ended;
  private boolean isClosed;

  public WorkerPool(Control control) {
    this.control = control;
  }

  /** Runs the jobs to their end. The first failure stops the control, and is thrown from here. */
  public void runAll(List<Runnable> all) {
    for (; helpers < all.size() - 1; helpers++) {
      Threads.worker(this::help).start();
    }
    for (Runnable job = offer(all); job != null; job = take()) {
      attempt(job);
    }
    Throwable first = awaitEnd();
    if (first instanceof Error error) {
      throw error;
    } else if (first instanceof RuntimeException exception) {
      throw exception;
    }
  }

  @Override
  public synchronized void close() {
    isClosed = true;
    jobs = List.of();
    notifyAll();
  }

  private void help() {
    for (Runnable job = awaitJob(); job != null; job = awaitJob()) {
      attempt(job);
    }
  }

  /** Returns the first job, so that a single one never needs a helper. */
  private synchronized @Nullable Runnable offer(List<Runnable> all) {
    jobs = all;
    started = 0;
    ended = 0;
    if (all.size() > 1) {
      notifyAll();
    }
    return take();
  }

  private synchronized @Nullable Runnable take() {
    return started < jobs.size() ? jobs.get(started++) : null;
  }

  /** Returns null once the pool is closed. */
  private synchronized @Nullable Runnable awaitJob() {
    while (!isClosed && started == jobs.size()) {
      pause();
    }
    return take();
  }

  private synchronized @Nullable Throwable awaitEnd() {
    while (ended < jobs.size()) {
      pause();
    }
    return failure;
  }

  @SuppressWarnings("WaitNotInLoop") // Its callers have the loop.
  private synchronized void pause() {
    try {
      wait();
    } catch (InterruptedException e) {
      control.stop(Limit.INTERRUPT);
    }
  }

  private void attempt(Runnable job) {
    try {
      job.run();
    } catch (RuntimeException | Error e) {
      fail(e);
    } finally {
      noteEnd();
    }
  }

  private synchronized void noteEnd() {
    // A single job runs on the calling thread, so nobody waits for it.
    if (++ended == jobs.size() && ended > 1) {
      notifyAll();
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
}
