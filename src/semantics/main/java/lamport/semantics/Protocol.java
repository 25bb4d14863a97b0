package lamport.semantics;

import org.checkerframework.checker.nullness.qual.Nullable;

/** A class of processes that tries to solve a problem. Its messages may be of any type. */
public abstract class Protocol {
  public final Problem problem;
  public final Class<?> type;

  protected Protocol(Problem problem, Class<?> type) {
    this.problem = problem;
    this.type = type;
  }

  public abstract Object construct(int self, int processes);

  /** A copy that shares nothing changeable with the message. */
  public abstract @Nullable Object copy(@Nullable Object message);

  /** Copies the values of a process's {@code @Durable} fields, as writing them to disk would. */
  public @Nullable Object copyDurable(@Nullable Object[] values) {
    return copy(values);
  }

  /** Checks an invariant. The tool's guards override this for one that runs the user's code. */
  public @Nullable Violation check(StateInvariant invariant, State state) {
    return invariant.check(state);
  }

  public Node node(int self, Scope scope) {
    return new Node(this, self, scope);
  }

  public final boolean isClocked() {
    return problem.isClocked(type);
  }

  /** Whether its code has been rewritten to check its JML. */
  public boolean hasContracts() {
    return false;
  }

  /** Whether a requirement says anything of this protocol. */
  public final boolean isSubjectTo(Requirement requirement) {
    return requirement.exemptionOf(this) == null;
  }
}
