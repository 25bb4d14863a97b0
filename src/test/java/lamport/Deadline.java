package lamport;

import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.TimeUnit;

/**
 * Waits for a child process. A wait that takes more than so many minutes fails the test, and kills
 * the child with its descendants. The limit is only there to turn a hang into a failure.
 */
public record Deadline(int minutes) {
  private static final int POLL_MILLIS = 10;

  public int exitStatus(Process child) throws InterruptedException {
    if (!child.waitFor(minutes, TimeUnit.MINUTES)) {
      throw kill(child.toHandle());
    }
    return child.exitValue();
  }

  /** Returns once the condition is true, or the child has ended. */
  public void await(ProcessHandle child, Callable<Boolean> condition) throws Exception {
    long end = System.nanoTime() + TimeUnit.MINUTES.toNanos(minutes);
    while (child.isAlive() && !condition.call()) {
      if (System.nanoTime() - end > 0) {
        throw kill(child);
      }
      TimeUnit.MILLISECONDS.sleep(POLL_MILLIS);
    }
  }

  private AssertionError kill(ProcessHandle child) {
    String command = child.info().commandLine().orElse("process " + child.pid());
    List<ProcessHandle> descendants = child.descendants().toList();
    child.destroyForcibly();
    descendants.forEach(ProcessHandle::destroyForcibly);
    return new AssertionError("killed after a wait of " + minutes + " min: " + command);
  }
}
