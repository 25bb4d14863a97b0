package lamport.semantics;

import org.checkerframework.checker.nullness.qual.Nullable;

/** A class of processes that tries to solve a problem. Its messages are its own affair. */
public interface Protocol {
  Problem problem();

  Class<?> type();

  Object construct(int self, int processes);

  /** A copy that shares nothing changeable with the message. */
  @Nullable Object copy(@Nullable Object message);

  default Node node(int self, Scope scope) {
    return new Node(this, self, scope);
  }

  default boolean isClocked() {
    return problem().isClocked(type());
  }

  /** Whether a requirement says anything of this protocol. */
  default boolean isSubjectTo(Requirement requirement) {
    return !requirement.needsClock() || isClocked();
  }
}
