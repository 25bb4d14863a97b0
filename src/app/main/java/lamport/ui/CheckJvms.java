package lamport.ui;

import lamport.io.child.Child;
import org.checkerframework.checker.nullness.qual.Nullable;

/**
 * Starts the child JVMs that run the workbench's checks. One that has finished its check is kept
 * for the next, since warming up takes a third of a check's time. A check leaves nothing behind in
 * it.
 */
final class CheckJvms implements AutoCloseable {
  private @Nullable Child idle;
  private boolean isClosed;

  synchronized Child take() {
    Child kept = idle;
    idle = null;
    return kept != null && kept.process.isAlive()
        ? kept
        : LiveProtocol.startChild(BackgroundCheck.class);
  }

  /** Takes over a child that has answered its request. */
  synchronized void keep(Child child) {
    if (isClosed || idle != null) {
      child.close();
    } else {
      idle = child;
    }
  }

  @Override
  public synchronized void close() {
    isClosed = true;
    if (idle != null) {
      idle.close();
    }
  }
}
