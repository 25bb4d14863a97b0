package lamport.io.child;

import java.lang.management.ManagementFactory;
import java.lang.management.ThreadInfo;
import java.lang.management.ThreadMXBean;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import lamport.io.Threads;

/** Interrupts this JVM's searches once their threads have used so much CPU time. */
public final class CpuLimit {
  private static final long POLL_NANOS = TimeUnit.MILLISECONDS.toNanos(100);

  private final ThreadMXBean threads = ManagementFactory.getThreadMXBean();

  /** Starting up and compiling are done on other threads, and do not count. */
  private final String workerName = Threads.worker(() -> {}).getName();

  /** By thread id, so that a thread still counts after it has ended. */
  private final Map<Long, Long> nanos = new HashMap<>();

  private volatile boolean reached;

  private CpuLimit() {}

  public static CpuLimit start(double seconds, Runnable interrupt) {
    CpuLimit limit = new CpuLimit();
    Thread watcher = new Thread(() -> limit.watch(seconds, interrupt), "cpu-limit");
    watcher.setDaemon(true);
    watcher.start();
    return limit;
  }

  public boolean isReached() {
    return reached;
  }

  private void watch(double seconds, Runnable interrupt) {
    while (!reached) {
      LockSupport.parkNanos(POLL_NANOS);
      try {
        reached = secondsUsed() >= seconds;
      } catch (OutOfMemoryError e) {
        Thread.onSpinWait(); // The search has the memory, and will let go.
      }
    }
    interrupt.run();
  }

  private double secondsUsed() {
    for (long id : threads.getAllThreadIds()) {
      ThreadInfo thread = threads.getThreadInfo(id);
      if (thread != null && thread.getThreadName().equals(workerName)) {
        nanos.merge(id, threads.getThreadCpuTime(id), Math::max);
      }
    }
    return nanos.values().stream().mapToLong(Long::longValue).sum() / 1e9;
  }
}
