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

  /**
   * What travels in a channel. It must not change when the sender's message does. Each receipt gets
   * a {@link #copy} of it.
   */
  public @Nullable Object snapshot(@Nullable Object message) {
    return copy(message);
  }

  /**
   * What travels to a further addressee of a broadcast. That may be the first snapshot, unless Java
   * PathFinder compares the states, to which sharing would make equal ones look different.
   */
  public @Nullable Object snapshotAgain(@Nullable Object message, @Nullable Object first) {
    return snapshot(message);
  }

  /**
   * Returns the values of a process's {@code @Durable} fields for its successor after a restart. A
   * class whose values may refer to the old process, as an inner class does, must redirect those
   * references.
   */
  public @Nullable Object[] handOver(@Nullable Object[] values, Object old, Object successor) {
    return values;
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
