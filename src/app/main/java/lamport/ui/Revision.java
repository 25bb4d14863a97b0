package lamport.ui;

import java.util.List;
import lamport.io.BadInput;
import lamport.io.Failure;
import lamport.io.FailureKind;
import lamport.io.Progress;
import org.checkerframework.checker.nullness.qual.Nullable;

/**
 * One version of the user's files, with the results of loading and checking it. Nothing carries
 * over to the next revision, so the page never shows a verdict on outdated code.
 */
final class Revision implements AutoCloseable {
  final int number;
  final List<String> fingerprint;

  /** The protocol's name, which is empty until it is loaded. */
  private String name = "";

  private @Nullable BackgroundCheck check;
  private @Nullable Failure failure;
  private boolean isClosed;

  /**
   * The state that the page polls several times a second.
   *
   * @param failure why loading failed or, if {@code name} is set, why the check failed
   */
  record RevisionStatus(
      int revision,
      String name,
      @Nullable FailureView failure,
      @Nullable Progress advance,
      CheckedPage.@Nullable CheckSummary summary,
      CheckChoice choice,
      String task) {}

  /** The finished check and its notes. */
  record FinishedCheck(CheckedPage outcome, List<String> notes) {}

  Revision(int number, List<String> fingerprint) {
    this.number = number;
    this.fingerprint = fingerprint;
  }

  synchronized boolean isUnread() {
    return name.isEmpty() && failure == null;
  }

  synchronized void requireOpen() {
    if (isClosed) {
      throw new BadInput(FailureKind.ENVIRONMENT, "the files have changed");
    }
  }

  /**
   * Starts the background check, and loads the protocol for stepping. Returns the failure, or null
   * if loading succeeded.
   */
  @Nullable Failure load(LiveProtocol protocol, StepClient steps) {
    try {
      protocol.rereadExercise();
      startCheck(protocol);
      String loaded = steps.load(this);
      synchronized (this) {
        name = loaded;
      }
      return null;
    } catch (RuntimeException | Error e) {
      return fail(Failure.of(e));
    }
  }

  /** Ends any check, and starts the one that the page has chosen. */
  synchronized void startCheck(LiveProtocol protocol) {
    requireOpen();
    endCheck();
    check =
        BackgroundCheck.start(new CheckJob(protocol.request, protocol.choice), protocol.checkJvms);
  }

  /**
   * Changes the choice and the check at once, so that no status pairs one with the other's verdict.
   */
  synchronized void choose(CheckChoice choice, LiveProtocol protocol) {
    requireOpen();
    protocol.choice = choice;
    startCheck(protocol);
  }

  synchronized FinishedCheck checked() {
    BackgroundCheck own = check;
    CheckedPage outcome = own == null ? null : own.outcome;
    if (own == null || outcome == null) {
      throw new BadInput("the check has no result");
    }
    return new FinishedCheck(outcome, own.all());
  }

  synchronized RevisionStatus status(LiveProtocol protocol, WatchedFiles files) {
    BackgroundCheck own = name.isEmpty() ? null : check;
    CheckedPage outcome = own == null ? null : own.outcome;
    Failure why = own == null || isClosed ? failure : own.failure;
    return new RevisionStatus(
        number,
        name,
        why == null ? null : FailureView.of(why, files),
        own == null ? null : own.progress,
        outcome == null ? null : outcome.summary(),
        protocol.choice,
        protocol.task);
  }

  @Override
  public synchronized void close() {
    isClosed = true;
    endCheck();
  }

  private synchronized Failure fail(Failure why) {
    failure = why;
    endCheck();
    return why;
  }

  private void endCheck() {
    if (check != null) {
      check.close();
    }
  }
}
