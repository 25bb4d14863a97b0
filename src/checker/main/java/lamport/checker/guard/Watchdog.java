package lamport.checker.guard;

import java.lang.management.ManagementFactory;
import java.lang.management.ThreadInfo;
import java.lang.management.ThreadMXBean;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeUnit;
import lamport.io.child.Debugger;
import org.checkerframework.checker.nullness.qual.Nullable;

/**
 * Detects a call that is stuck inside the JDK, where {@link Hooks#tick} does not count its work. It
 * measures the thread's CPU time and counts its own polls instead of reading the wall clock. A busy
 * or suspended machine, or a pause at a breakpoint, therefore causes no refusal.
 */
public final class Watchdog {
  /** How often {@link #poll} is meant to be called. */
  public static final int POLL_MILLIS = 100;

  private static final int POLLS_WHILE_WAITING = 10;

  /**
   * The limit for a deadlock on monitors or on class initialization. It is high because such a
   * thread looks just like one that the operating system has not scheduled.
   */
  private static final int POLLS_WITHOUT_CPU = 600;

  private static final long CPU_NANOS = TimeUnit.SECONDS.toNanos(15);

  /** What the polls have seen of one call. */
  static final class CallProgress {
    private final int sequence;
    private long firstNanos = -1;
    private long lastNanos = -1;
    private int idlePolls;
    private int waitingPolls;

    CallProgress(int sequence) {
      this.sequence = sequence;
    }

    /**
     * Records one more poll. A thread does not count as idle while the owner of its lock is
     * running.
     */
    boolean isStuck(Thread.State state, long cpuNanos, boolean lockOwnerRuns) {
      boolean idle = cpuNanos == lastNanos && !lockOwnerRuns;
      idlePolls = idle ? idlePolls + 1 : 0;
      waitingPolls = idle && state == Thread.State.WAITING ? waitingPolls + 1 : 0;
      firstNanos = firstNanos < 0 ? cpuNanos : firstNanos;
      lastNanos = cpuNanos;
      return waitingPolls >= POLLS_WHILE_WAITING
          || idlePolls >= POLLS_WITHOUT_CPU
          || cpuNanos - firstNanos > CPU_NANOS;
    }
  }

  /** The threads that a job starts inherit its watchdog. */
  private static final ThreadLocal<@Nullable Watchdog> OF_THIS_THREAD =
      new InheritableThreadLocal<>();

  private final Map<Call, CallProgress> calls = new ConcurrentHashMap<>();

  /**
   * Runs a job on a thread of its own, and watches the calls of that thread and of those it starts.
   */
  public void watchOver(Runnable job) {
    OF_THIS_THREAD.set(this);
    job.run();
  }

  static void watch(Call call) {
    Watchdog watchdog = OF_THIS_THREAD.get();
    if (watchdog != null) {
      watchdog.calls.put(call, new CallProgress(0));
    }
  }

  /** Throws a refusal if some call has been running for too long. Its thread is then abandoned. */
  public void poll() {
    // This is slow to load, so it is not done at start-up. It is done at the first poll, while the
    // heap still has room for it.
    ThreadMXBean threads = ManagementFactory.getThreadMXBean();
    boolean isAtBreakpoint = Debugger.holdsAThread();
    calls.keySet().removeIf(call -> !call.thread.isAlive());
    calls.forEach(
        (call, progress) -> {
          int sequence = call.sequence();
          if (isAtBreakpoint || !call.isActive() || sequence != progress.sequence) {
            calls.put(call, new CallProgress(sequence));
          } else if (isStuck(call.thread, progress, threads) && call.sequence() == sequence) {
            calls.remove(call);
            call.isGivenUp = true;
            throw call.neverReturns();
          }
        });
  }

  @SuppressWarnings("deprecation") // JDK 17 has no threadId().
  private static boolean isStuck(Thread thread, CallProgress progress, ThreadMXBean threads) {
    ThreadInfo info = threads.getThreadInfo(thread.getId());
    if (info == null) {
      return false;
    }
    long ownerId = info.getLockOwnerId();
    ThreadInfo owner = ownerId < 0 ? null : threads.getThreadInfo(ownerId);
    return progress.isStuck(
        info.getThreadState(),
        threads.getThreadCpuTime(thread.getId()),
        owner != null && owner.getThreadState() == Thread.State.RUNNABLE);
  }
}
