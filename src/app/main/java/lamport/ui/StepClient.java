package lamport.ui;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.List;
import java.util.concurrent.locks.ReentrantLock;
import java.util.function.Supplier;
import lamport.io.BadInput;
import lamport.io.FailureKind;
import lamport.io.Listener;
import lamport.io.Progress;
import lamport.io.child.Child;
import org.checkerframework.checker.nullness.qual.Nullable;

/**
 * Sends one request at a time to a {@link StepServer}. The child JVM is reused across revisions,
 * because a warmed-up compiler is much faster. After a serious failure it is killed, and the next
 * request starts a new one.
 */
final class StepClient implements Listener, AutoCloseable {
  /** The number of states that the running search has visited. */
  volatile long statesSearched;

  private final LiveProtocol protocol;
  private final ReentrantLock turn = new ReentrantLock(true);
  private volatile @Nullable Child child;
  private @Nullable Revision loaded;

  StepClient(LiveProtocol protocol) {
    this.protocol = protocol;
  }

  /** Reads and compiles the files afresh, and returns the protocol's name. */
  String load(Revision revision) {
    return inTurn(
        () -> {
          loaded = null;
          RunData saved = protocol.saved == null ? null : RunData.of(protocol.saved);
          String name =
              send(
                      new StepServer.StepJob(
                          protocol.request, StepServer.Operation.PLAY, saved, null),
                      revision)
                  .asText();
          loaded = revision;
          return name;
        });
  }

  JsonNode ask(
      Revision revision,
      StepServer.Operation operation,
      @Nullable RunData run,
      @Nullable ScopeData scope) {
    return inTurn(
        () -> {
          if (!revision.equals(loaded)) {
            load(revision);
          }
          return send(new StepServer.StepJob(null, operation, run, scope), revision);
        });
  }

  /** Stops a running search. Waiting for the lock is enough, as {@link #isInterrupted} shows. */
  List<String> stop() {
    return inTurn(List::of);
  }

  @Override
  public void progress(Progress progress) {
    statesSearched = progress.count();
  }

  /** Interrupts a search as soon as another request is waiting. */
  @Override
  public boolean isInterrupted() {
    return turn.hasQueuedThreads();
  }

  @Override
  public void close() {
    Child own = child;
    child = null;
    if (own != null) {
      own.close();
    }
  }

  private <T> T inTurn(Supplier<T> request) {
    turn.lock();
    try {
      return request.get();
    } finally {
      statesSearched = 0;
      turn.unlock();
    }
  }

  /**
   * Sends a job to the child. If the files change meanwhile, the child is killed, so that the
   * user's fix does not wait for the old code.
   */
  private JsonNode send(StepServer.StepJob job, Revision revision) {
    revision.requireOpen();
    Child own = child != null ? child : LiveProtocol.startChild(StepServer.class);
    child = own;
    try {
      return own.ask(job, JsonNode.class, this, revision::requireOpen);
    } catch (BadInput e) {
      FailureKind kind = e.failure.kind();
      // An abandoned call into the protocol may run forever and hold a lock, so replace the JVM.
      if (kind != FailureKind.INVALID && kind != FailureKind.DOES_NOT_COMPILE) {
        loaded = null;
        close();
      }
      throw e;
    }
  }
}
