package lamport.io.child;

import java.lang.management.ManagementFactory;
import java.lang.management.ThreadInfo;
import java.lang.management.ThreadMXBean;
import java.util.HashMap;
import java.util.Map;
import lamport.io.Listener;
import lamport.io.Threads;

/** Interrupts a request once the threads that search have used so much CPU time. */
public final class CpuLimit implements Listener {
  private final ThreadMXBean threads = ManagementFactory.getThreadMXBean();

  /** Starting up and compiling are done on other threads, and do not count. */
  private final String workerName = Threads.worker(() -> {}).getName();

  /** By thread id, so that a thread still counts after it has ended. */
  private final Map<Long, Long> nanos = new HashMap<>();

  private final double seconds;
  private final Listener listener;
  private volatile boolean isReached;

  /** The listener still hears the notes. */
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
