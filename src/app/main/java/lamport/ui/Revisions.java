package lamport.ui;

import java.util.List;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import lamport.io.BadInput;
import lamport.semantics.Refusal;
import org.checkerframework.checker.nullness.qual.Nullable;

/** Follows a protocol's files: each change ends one {@link Revision}, and the next is loaded. */
final class Revisions implements AutoCloseable {
  private static final int POLL_MILLIS = 120;

  final WatchedFiles files;
  private final LiveProtocol protocol;
  private final ScheduledExecutorService watcher = Executors.newSingleThreadScheduledExecutor();
  private Revision latest;
  private boolean isClosed;

  /** The latest at the watcher's last look. */
  private @Nullable Revision seen;

  private Revisions(LiveProtocol protocol) {
    this.protocol = protocol;
    files = new WatchedFiles(protocol::paths);
    latest = new Revision(1, files.fingerprint());
  }

  /** Throws if the first load fails by the command line, and not by the code that it names. */
  @SuppressWarnings("FutureReturnValueIgnored") // A look catches whatever goes wrong.
  static Revisions watch(LiveProtocol protocol) {
    Revisions revisions = new Revisions(protocol);
    Revision first = revisions.latest;
    try {
      first.load(protocol);
    } catch (BadInput | Refusal e) {
      if (e instanceof BadInput bad && bad.kind != BadInput.Kind.DOES_NOT_COMPILE) {
        throw e;
      }
      first.fail(Failure.of(e, revisions.files));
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
  }

  /** An editor may empty or remove a file before it writes it, so the files must rest first. */
  private void look() {
    Revision revision = null;
    try {
      revision = current();
      if (revision.equals(seen) && revision.isUnread()) {
        revision.load(protocol);
      }
      seen = revision;
    } catch (RuntimeException | Error e) {
      if (revision != null) {
        revision.fail(Failure.of(e, files));
      }
    }
  }
}
