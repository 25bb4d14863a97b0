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
 * Passes one request at a time to a {@link StepServer}. The JVM is kept from one revision to the
 * next, since a warm compiler is quick. After trouble it is ended, and the next request starts
 * another.
 */
final class StepClient implements Listener, AutoCloseable {
  /** Of the search that is under way. */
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
              send(new StepServer.Job(protocol.request, StepServer.Operation.PLAY, saved), revision)
                  .asText();
          loaded = revision;
          return name;
        });
  }

  JsonNode ask(Revision revision, StepServer.Operation operation, @Nullable RunData run) {
    return inTurn(
        () -> {
          if (!revision.equals(loaded)) {
            load(revision);
          }
          return send(new StepServer.Job(null, operation, run), revision);
        });
  }

  /** Ends a search that is under way, as any request does. */
  List<String> stop() {
    return inTurn(List::of);
  }

  @Override
  public void progress(Progress progress) {
    statesSearched = progress.count();
  }

  /** A search gives way to the user's next request. */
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

  /** A change of the files ends whatever the child is doing, so that a repair never has to wait. */
  private JsonNode send(StepServer.Job job, Revision revision) {
    revision.requireOpen();
    Child own = child != null ? child : LiveProtocol.startChild(StepServer.class);
    child = own;
    try {
      return own.ask(job, JsonNode.class, this, revision::requireOpen);
    } catch (BadInput e) {
      FailureKind kind = e.failure.kind();
      // A call that was given up would run on for ever, and may hold a lock.
      if (kind != FailureKind.INVALID && kind != FailureKind.DOES_NOT_COMPILE) {
        loaded = null;
        close();
      }
      throw e;
    }
  }
}
