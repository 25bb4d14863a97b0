package lamport.io.child;

import java.io.IOException;
import java.io.OutputStream;
import java.lang.reflect.InvocationTargetException;
import java.util.Arrays;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;

/**
 * Halts a child when its parent ends, even by a kill that the parent cannot catch. As a main class
 * it runs the real one, and goes by the closing of standard input.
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

  /** For a child whose standard input is the user's. */
  static void follow(long parent) {
    haltAfter(() -> awaitEndOf(parent));
  }

  private static void haltAfter(Runnable wait) {
    // It does without Threads, since JPF's JVM has nothing else of the tool on its class path.
    Thread watcher = new Thread(() -> {
              wait.run();
              Runtime.getRuntime().halt(2);
            }, "parent-watchdog");
    watcher.setDaemon(true);
    watcher.start();
  }

  /** A killed parent counts as alive until it is reaped, but it loses its children at once. */
  private static void awaitEndOf(long parent) {
    while (true) {
      LockSupport.parkNanos(POLL_NANOS);
      try {
        Optional<ProcessHandle> present = ProcessHandle.current().parent();
        if (present.isEmpty() || present.get().pid() != parent) {
          return;
        }
      } catch (OutOfMemoryError e) {
        Thread.onSpinWait(); // The search has the memory, and will let go.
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
