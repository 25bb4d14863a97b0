package lamport.semantics;

import org.checkerframework.checker.nullness.qual.Nullable;

/** What a requirement can see of the system between two steps. */
public interface State {
  int processes();

  Phase phase(int process);

  /**
   * Whether it is idle and has a round left, but refuses to request, although it has done so before
   * or is among the scope's {@link Requesters}.
   */
  boolean isHeldBack(int process);

  /** Returns a process's object, which the caller must not change. */
  Object process(int id);

  /**
   * Returns the {@link Problem#notesOf} a process, which must exist. The caller must not change
   * them.
   */
  Object notes(int process);

  /** How many of the protocol's own messages are in a channel. */
  int messages(int from, int to);

  /** Returns one of the protocol's messages in a channel. The oldest is at position 0. */
  @Nullable Object message(int from, int to, int position);
}
