package lamport.io.child;

import java.io.IOException;
import java.io.OutputStream;
import java.lang.reflect.InvocationTargetException;
import java.util.Arrays;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;

/**
 * Halts a child JVM when its parent ends, even if the parent is killed. Used as a main class, it
 * runs the main class named by its first argument, and halts when standard input closes.
 */
public final class ParentWatchdog {
  private static final long POLL_NANOS = TimeUnit.MILLISECONDS.toNanos(200);

  private ParentWatchdog() {}

  @SuppressWarnings("nullness:argument") // A static method is invoked on null.
  public static void main(String[] args) throws Throwable {
    haltAfter(ParentWatchdog::awaitEndOfInput);
    Object rest = Arrays.copyOfRange(args, 1, args.length);
    try {
      Class.forName(args[0]).getMethod("main", String[].class).invoke(null, rest);
    } catch (InvocationTargetException e) {
      throw e.getCause() == null ? e : e.getCause();
    }
  }

  /** Watches the parent by its process id, for a child whose standard input belongs to the user. */
  static void follow(long parent) {
    haltAfter(() -> awaitEndOf(parent));
  }

  private static void haltAfter(Runnable wait) {
    // This avoids the Threads class, which is not on the class path of JPF's JVM.
    Thread watcher =
        new Thread(
            () -> {
              wait.run();
              Runtime.getRuntime().halt(2);
            },
            "parent-watchdog");
    watcher.setDaemon(true);
    watcher.start();
  }

  /**
   * Waits until this process has another parent. Testing isAlive() would not do, because a killed
   * parent counts as alive until it is reaped.
   */
  private static void awaitEndOf(long parent) {
    while (true) {
      LockSupport.parkNanos(POLL_NANOS);
      try {
        Optional<ProcessHandle> present = ProcessHandle.current().parent();
        if (present.isEmpty() || present.get().pid() != parent) {
          return;
        }
      } catch (OutOfMemoryError e) {
        Thread.onSpinWait(); // The search filled the heap, and will soon free it.
      }
    }
  }

  private static void awaitEndOfInput() {
    try {
      System.in.transferTo(OutputStream.nullOutputStream());
    } catch (IOException e) {
      // A broken pipe means the same as a closed one.
    }
  }
}
