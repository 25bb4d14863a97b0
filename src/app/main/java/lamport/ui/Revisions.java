package lamport.ui;

import java.util.List;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import lamport.io.BadInput;
import lamport.io.Failure;
import lamport.io.FailureKind;
import org.checkerframework.checker.nullness.qual.Nullable;

/**
 * Watches a protocol's files. Each change closes the current {@link Revision} and loads a new one.
 */
final class Revisions implements AutoCloseable {
  private static final int POLL_MILLIS = 120;

  final WatchedFiles files;
  final StepClient steps;
  final LiveProtocol protocol;
  private final ScheduledExecutorService watcher = Executors.newSingleThreadScheduledExecutor();
  private Revision latest;
  private boolean isClosed;

  /** The revision that was current at the previous poll. */
  private @Nullable Revision seen;

  private Revisions(LiveProtocol protocol) {
    this.protocol = protocol;
    steps = new StepClient(protocol);
    files = new WatchedFiles(protocol::paths);
    latest = new Revision(1, files.fingerprint());
  }

  /**
   * Loads the protocol and starts watching. A refusal, or an error in the source, is shown on the
   * page, where the user can fix it. Any other failure, such as a bad option, is thrown.
   */
  @SuppressWarnings("FutureReturnValueIgnored") // Loading catches whatever goes wrong.
  static Revisions watch(LiveProtocol protocol) {
    Revisions revisions = new Revisions(protocol);
    Failure failure = revisions.latest.load(protocol, revisions.steps);
    if (failure != null
        && failure.errors().isEmpty()
        && failure.kind() != FailureKind.DOES_NOT_COMPILE
        && failure.kind() != FailureKind.REFUSED) {
      revisions.close();
      throw new BadInput(failure, null);
    }
    revisions.watcher.scheduleWithFixedDelay(
        revisions::look, 0, POLL_MILLIS, TimeUnit.MILLISECONDS);
    return revisions;
  }

  /**
   * Returns the revision for the files as they are now, and starts a new one if they have changed.
   */
  synchronized Revision current() {
    List<String> fingerprint = files.fingerprint();
    if (!isClosed && !fingerprint.equals(latest.fingerprint)) {
      latest.close();
      latest = new Revision(latest.number + 1, fingerprint);
    }
    return latest;
  }

  @Override
  public synchronized void close() {
    isClosed = true;
    watcher.shutdown();
    latest.close();
    steps.close();
    protocol.checkJvms.close();
  }

  /**
   * Loads a revision once it has stayed the same for two polls, because an editor may empty or
   * remove a file while saving it.
   */
  private void look() {
    Revision revision = current();
    if (revision.equals(seen) && revision.isUnread()) {
      revision.load(protocol, steps);
    }
    seen = revision;
  }
}
