package lamport.ui;

import java.util.List;
import lamport.checker.check.Verdict;
import lamport.io.BadInput;
import lamport.io.Text;
import org.checkerframework.checker.nullness.qual.Nullable;

/**
 * One state of the user's files, and all that is known of it. Nothing is carried from one revision
 * to the next, so no verdict outlives the text that it is about.
 */
final class Revision implements AutoCloseable {
  final int number;
  final List<String> fingerprint;

  private LiveProtocol.@Nullable Loaded loaded;
  private @Nullable BackgroundCheck check;
  private @Nullable Failure failure;
  private boolean areClassesUsable = true;
  private boolean isClosed;

  /**
   * What the page asks for several times a second.
   *
   * @param name the protocol's; empty until it is loaded
   * @param failure why it could not be loaded or, if it has a name, checked
   */
  record Status(
      int revision,
      String name,
      @Nullable Failure failure,
      CheckFeed.@Nullable Advance advance,
      @Nullable Verdict verdict,
      String extent) {}

  /** The finished check, and what it told beside its result. */
  record Checked(CheckFeed.Outcome outcome, List<String> notes) {}

  Revision(int number, List<String> fingerprint) {
    this.number = number;
    this.fingerprint = fingerprint;
  }

  synchronized boolean isUnread() {
    return loaded == null && failure == null;
  }

  synchronized boolean isClosed() {
    return isClosed;
  }

  /** Reads the files, and starts their check unless they have changed again. */
  void load(LiveProtocol protocol) {
    LiveProtocol.Loaded read = protocol.load();
    synchronized (this) {
      loaded = read;
      check = isClosed ? null : BackgroundCheck.start(protocol.check(read));
    }
  }

  synchronized void fail(Failure why) {
    failure = why;
  }

  /** A call that was given up may hold a lock for ever, or have changed a static field. */
  synchronized void discardClasses() {
    areClassesUsable = false;
  }

  LiveProtocol.Loaded loaded(LiveProtocol protocol) {
    synchronized (this) {
      if (loaded == null) {
        throw new BadInput("the protocol is not loaded");
      } else if (areClassesUsable) {
        return loaded;
      }
    }
    LiveProtocol.Loaded fresh = protocol.load();
    synchronized (this) {
      loaded = fresh;
      areClassesUsable = true;
    }
    return fresh;
  }

  synchronized Checked checked() {
    BackgroundCheck own = check;
    CheckFeed.Outcome outcome = own == null ? null : own.outcome();
    if (own == null || outcome == null) {
      throw new BadInput("the check has no result");
    }
    return new Checked(outcome, own.notes());
  }

  synchronized Status status(WatchedFiles files) {
    BackgroundCheck own = check;
    String whyNone = own == null ? null : own.failure();
    if (failure == null && whyNone != null) {
      failure = Failure.of(whyNone, files);
    }
    CheckFeed.Outcome outcome = own == null ? null : own.outcome();
    return new Status(
        number,
        loaded == null ? "" : Text.plain(loaded.stepping().subject.name()),
        failure,
        own == null ? null : own.advance(),
        outcome == null ? null : outcome.verdict(),
        outcome == null ? "" : outcome.extent());
  }

  @Override
  public synchronized void close() {
    isClosed = true;
    if (check != null) {
      check.close();
    }
  }
}
