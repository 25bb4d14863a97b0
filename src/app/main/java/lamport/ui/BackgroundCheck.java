package lamport.ui;

import lamport.io.Failure;
import lamport.io.Notes;
import lamport.io.Progress;
import lamport.io.Threads;
import lamport.io.child.Child;
import lamport.io.child.ChildServer;
import org.checkerframework.checker.nullness.qual.Nullable;

/** Runs a check in a child JVM, so that it can be killed at any moment. */
final class BackgroundCheck extends Notes implements AutoCloseable {
  private final Child child = LiveProtocol.startChild(BackgroundCheck.class);

  volatile @Nullable Progress progress;

  /** When the check ends, either this or {@code failure} is set. */
  volatile @Nullable CheckedPage outcome;

  volatile @Nullable Failure failure;

  private BackgroundCheck() {}

  public static void main(String[] args) throws InterruptedException {
    ChildServer.serve(CheckJob.class, (job, listener) -> CheckedPage.of(job.check(listener)));
  }

  static BackgroundCheck start(CheckJob request) {
    BackgroundCheck check = new BackgroundCheck();
    Threads.daemon("background-check", () -> check.await(request));
    return check;
  }

  @Override
  public void progress(Progress latest) {
    progress = latest;
  }

  @Override
  public void close() {
    child.close();
  }

  private void await(CheckJob request) {
    try (child) {
      outcome = child.ask(request, CheckedPage.class, this);
    } catch (RuntimeException e) {
      failure = Failure.of(e);
    }
  }
}
