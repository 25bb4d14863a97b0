package lamport.checker.embedded;

import java.util.ArrayList;
import java.util.List;
import java.util.function.ToIntFunction;
import lamport.checker.guard.GuardedProtocol;
import lamport.semantics.Refusal;
import lamport.semantics.StateInvariant;
import lamport.semantics.Violation;
import org.checkerframework.checker.nullness.qual.Nullable;

/**
 * Runs an invariant that calls the user's code. That code might write to what it reads, so each
 * thread gives it {@link ReadCopies} of its own.
 */
final class PredicateRunner {
  /** One thread's copies. The search keeps starting new threads, which take over unused ones. */
  private final class ThreadCopies {
    final ReadCopies copies = new ReadCopies(reader, protocol, predicate);
    final VectorState view = new VectorState(reader, copies);
    Thread owner = Thread.currentThread();
  }

  private final GuardedProtocol protocol;
  private final StateInvariant predicate;
  private final ToIntFunction<Violation> outcome;
  private final VectorReader reader;
  private final List<ThreadCopies> workspaces = new ArrayList<>();

  @SuppressWarnings("ThreadLocalUsage") // Each predicate needs processes of its own.
  private final ThreadLocal<@Nullable ThreadCopies> own = new ThreadLocal<>();

  PredicateRunner(
      GuardedProtocol protocol,
      StateInvariant predicate,
      ToIntFunction<Violation> outcome,
      VectorReader reader) {
    this.protocol = protocol;
    this.predicate = predicate;
    this.outcome = outcome;
    this.reader = reader;
  }

  /** The result is the outcome of the state's violation, or 0 if it has none. */
  StateFunction.ResultAndReads evaluate(int[] state) {
    ThreadCopies workspace = workspace();
    VectorState view = workspace.view.of(state);
    Violation found =
        protocol.<@Nullable Violation>exclusively(() -> protocol.check(predicate, view));
    workspace.copies.auditDue();
    return new StateFunction.ResultAndReads(found == null ? 0 : outcome.applyAsInt(found), view);
  }

  void refuseAsNotDeterministic() {
    workspace().copies.auditAll(); // If a write is the cause, that refusal is more helpful.
    throw new Refusal(
        predicate.calledMethod()
            + "() does not always do the same on the same state. It must depend on the state alone, and not on an object's identity.");
  }

  /** Refuses the predicate if it has changed any copy. Call it after the search. */
  synchronized void audit() {
    workspaces.forEach(workspace -> workspace.copies.auditAll());
  }

  private ThreadCopies workspace() {
    ThreadCopies workspace = own.get();
    if (workspace == null) {
      workspace = claim();
      own.set(workspace);
    }
    return workspace;
  }

  private synchronized ThreadCopies claim() {
    for (ThreadCopies workspace : workspaces) {
      if (!workspace.owner.isAlive()) {
        workspace.owner = Thread.currentThread();
        return workspace;
      }
    }
    ThreadCopies fresh = new ThreadCopies();
    workspaces.add(fresh);
    return fresh;
  }
}
