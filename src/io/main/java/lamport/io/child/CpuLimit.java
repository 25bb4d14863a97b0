package lamport.io.child;

import java.lang.management.ManagementFactory;
import java.lang.management.ThreadInfo;
import java.lang.management.ThreadMXBean;
import java.util.HashMap;
import java.util.Map;
import lamport.io.Listener;
import lamport.io.Threads;

/**
 * A listener that interrupts a request once the worker threads have used a given amount of CPU
 * time.
 */
public final class CpuLimit implements Listener {
  private final ThreadMXBean threads = ManagementFactory.getThreadMXBean();

  /** Only threads with this name count, which leaves out start-up and compilation. */
  private final String workerName = Threads.worker(() -> {}).getName();

  /** The CPU time of each thread id, kept so that a thread still counts after it has ended. */
  private final Map<Long, Long> nanos = new HashMap<>();

  private final double seconds;
  private final Listener listener;
  private volatile boolean isReached;

  /** Notes are passed on to the given listener. Progress is not. */
  public CpuLimit(double seconds, Listener listener) {
    this.seconds = seconds;
    this.listener = listener;
  }

  public boolean isReached() {
    return isReached;
  }

  @Override
  public void note(String text) {
    listener.note(text);
  }

  @Override
  public synchronized boolean isInterrupted() {
    isReached = secondsUsed() >= seconds;
    return isReached;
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
