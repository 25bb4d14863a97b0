package lamport.ui;

import java.util.List;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import lamport.io.BadInput;
import lamport.io.Failure;
import lamport.io.FailureKind;
import org.checkerframework.checker.nullness.qual.Nullable;

/** Follows a protocol's files: each change ends one {@link Revision}, and the next is loaded. */
final class Revisions implements AutoCloseable {
  private static final int POLL_MILLIS = 120;

  final WatchedFiles files;
  final StepClient steps;
  private final LiveProtocol protocol;
  private final ScheduledExecutorService watcher = Executors.newSingleThreadScheduledExecutor();
  private Revision latest;
  private boolean isClosed;

  /** The latest at the watcher's last look. */
  private @Nullable Revision seen;

  private Revisions(LiveProtocol protocol) {
    this.protocol = protocol;
    steps = new StepClient(protocol);
    files = new WatchedFiles(protocol::paths);
    latest = new Revision(1, files.fingerprint());
  }

  /** Throws if the first load fails by the command line, and not by the code that it names. */
  @SuppressWarnings("FutureReturnValueIgnored") // Loading catches whatever goes wrong.
  static Revisions watch(LiveProtocol protocol) {
    Revisions revisions = new Revisions(protocol);
    Failure failure = revisions.latest.load(protocol, revisions.steps);
    if (failure != null
        && failure.kind() != FailureKind.DOES_NOT_COMPILE
        && failure.kind() != FailureKind.REFUSED) {
      revisions.close();
      throw new BadInput(failure, null);
    }
    revisions.watcher.scheduleWithFixedDelay(
        revisions::look, 0, POLL_MILLIS, TimeUnit.MILLISECONDS);
    return revisions;
  }

  /** That of the files as they are at this moment. */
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
  }

  /** An editor may empty or remove a file before it writes it, so the files must rest first. */
  private void look() {
    Revision revision = current();
    if (revision.equals(seen) && revision.isUnread()) {
      revision.load(protocol, steps);
    }
    seen = revision;
  }
}
