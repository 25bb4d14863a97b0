package lamport.checker.check;

import java.lang.management.ManagementFactory;
import java.lang.management.MemoryPoolMXBean;
import java.lang.management.MemoryUsage;
import java.util.Optional;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Supplier;
import lamport.checker.guard.Watchdog;
import lamport.checker.search.Control;
import lamport.checker.search.Limit;
import lamport.io.Threads;
import org.checkerframework.checker.nullness.qual.NonNull;

/**
 * Runs a job that calls the protocol's code on a worker thread. The calling thread meanwhile
 * watches for calls that never return, and enforces the limits on time and memory.
 */
public final class Supervisor {
  /**
   * The heap counts as full at this fraction. Beyond it the JVM would collect garbage for a very
   * long time before it throws an OutOfMemoryError.
   */
  private static final double FULL = 0.96;

  /** The number of polls for which a stopped search may still run to return its partial result. */
  private static final int POLLS_TO_STOP = 8000 / Watchdog.POLL_MILLIS;

  private Supervisor() {}

  public static <T> T run(Supplier<T> job) {
    return run(job, Optional::empty);
  }

  /**
   * Runs a search, and stops it when its time or the memory is used up.
   *
   * @param ifAbandoned supplies the result if the search does not stop after a time limit or an
   *     interrupt
   */
  public static <T extends @NonNull Object> T run(
      Supplier<T> search,
      Control control,
      double seconds,
      Observer observer,
      Supplier<T> ifAbandoned) {
    long start = RunningTime.nanos();
    if (Double.isFinite(seconds)) {
      control.expectDeadline();
    }
    AtomicInteger latePolls = new AtomicInteger();
    try {
      return run(
          search,
          () -> {
            double elapsed = (RunningTime.nanos() - start) / 1e9;
            boolean interrupted = observer.isInterrupted();
            boolean isLate = interrupted || elapsed >= seconds;
            if (isLate || isHeapFull()) {
              control.stop(interrupted ? Limit.INTERRUPT : isLate ? Limit.TIME : Limit.MEMORY);
            }
            observer.searching(control);
            return isLate && latePolls.incrementAndGet() > POLLS_TO_STOP
                ? Optional.of(ifAbandoned.get())
                : Optional.empty();
          });
    } catch (RuntimeException | Error e) {
      control.stop(Limit.INTERRUPT);
      throw e;
    }
  }

  /**
   * Waits for the job, and calls {@code poll} regularly. If that returns a value, the job is
   * abandoned and the value is returned.
   */
  private static <T> T run(Supplier<T> job, Supplier<Optional<? extends T>> poll) {
    FutureTask<T> task = new FutureTask<>(job::get);
    Watchdog watchdog = new Watchdog();
    Threads.start(Threads.worker(() -> watchdog.watchOver(task)));
    while (true) {
      try {
        try {
          return task.get(Watchdog.POLL_MILLIS, TimeUnit.MILLISECONDS);
        } catch (TimeoutException stillRunning) {
          watchdog.poll();
          Optional<? extends T> instead = poll.get();
          if (instead.isPresent()) {
            return instead.get();
          }
        }
      } catch (OutOfMemoryError e) {
        Thread.onSpinWait(); // The job filled the heap, and will soon fail and free it.
      } catch (InterruptedException e) {
        Thread.currentThread().interrupt();
        throw new IllegalStateException("interrupted", e);
      } catch (ExecutionException e) {
        throw Threads.causeOf(e);
      }
    }
  }

  private static boolean isHeapFull() {
    Runtime runtime = Runtime.getRuntime();
    // The memory pool beans are slow to load, so small checks skip them. They must still be loaded
    // before the heap is full, and half full is early enough.
    if (runtime.totalMemory() - runtime.freeMemory() < runtime.maxMemory() / 2) {
      return false;
    }
    long live = 0;
    for (MemoryPoolMXBean pool : ManagementFactory.getMemoryPoolMXBeans()) {
      MemoryUsage afterCollection = pool.getCollectionUsage();
      live += afterCollection == null ? 0 : afterCollection.getUsed();
    }
    return live > FULL * runtime.maxMemory();
  }
}
