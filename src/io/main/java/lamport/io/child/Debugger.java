package lamport.io.child;

import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.util.stream.Stream;

/** Tells whether this JVM was started for a debugger. */
public final class Debugger {
  private static final boolean IS_PRESENT =
      JvmSettings.ofThisJvm().stream()
          .anyMatch(option -> JvmSettings.DEBUGGER.matcher(option).lookingAt());

  private Debugger() {}

  public static boolean isPresent() {
    return IS_PRESENT;
  }

  /** Whether some thread stands at a breakpoint. Others may be waiting for it. */
  public static boolean holdsAThread() {
    if (!IS_PRESENT) {
      return false;
    }
    ThreadMXBean threads = ManagementFactory.getThreadMXBean();
    return Stream.of(threads.getThreadInfo(threads.getAllThreadIds()))
        .anyMatch(thread -> thread != null && thread.isSuspended());
  }
}
