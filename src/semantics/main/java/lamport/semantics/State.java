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

  /** The process's own object, to read. */
  Object process(int id);

  /** How many of the protocol's own messages are in a channel. */
  int messages(int from, int to);

  /** One of those, as it travels. The oldest is at 0. */
  @Nullable Object message(int from, int to, int position);
}
