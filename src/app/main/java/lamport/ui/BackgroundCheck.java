package lamport.ui;

import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicReference;
import lamport.io.Failure;
import lamport.io.Notes;
import lamport.io.Progress;
import lamport.io.Threads;
import lamport.io.child.Child;
import lamport.io.child.ChildServer;
import org.checkerframework.checker.nullness.qual.Nullable;

/** Runs a check in a child JVM, so that it can be killed at any moment. */
final class BackgroundCheck extends Notes implements AutoCloseable {
  /** After a longer check the JVM may hold much memory, so it is not kept. */
  private static final long MOST_NANOS_TO_KEEP = TimeUnit.SECONDS.toNanos(20);

  private final CheckJvms jvms;

  /** Null once it has been killed, or handed back. */
  private final AtomicReference<@Nullable Child> running = new AtomicReference<>();

  volatile @Nullable Progress progress;

  /** When the check ends, either this or {@code failure} is set. */
  volatile @Nullable CheckedPage outcome;

  volatile @Nullable Failure failure;

  private BackgroundCheck(CheckJvms jvms) {
    this.jvms = jvms;
  }

  public static void main(String[] args) throws InterruptedException {
    ChildServer.serve(CheckJob.class, (job, listener) -> CheckedPage.of(job.check(listener)));
  }

  static BackgroundCheck start(CheckJob request, CheckJvms jvms) {
    BackgroundCheck check = new BackgroundCheck(jvms);
    Child child = jvms.take();
    check.running.set(child);
    Threads.daemon("background-check", () -> check.await(child, request));
    return check;
  }

  @Override
  public void progress(Progress latest) {
    progress = latest;
  }

  @Override
  public void close() {
    Child child = running.getAndSet(null);
    if (child != null) {
      child.close();
    }
  }

  private void await(Child child, CheckJob request) {
    long start = System.nanoTime();
    try {
      CheckedPage page = child.ask(request, CheckedPage.class, this);
      if (System.nanoTime() - start < MOST_NANOS_TO_KEEP && running.getAndSet(null) != null) {
        jvms.keep(child);
      }
      outcome = page;
    } catch (RuntimeException e) {
      failure = Failure.of(e);
    } finally {
      close();
    }
  }
}
