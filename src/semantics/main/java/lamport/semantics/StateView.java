package lamport.semantics;

import java.util.AbstractList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import lamport.model.GlobalState;
import org.checkerframework.checker.nullness.qual.Nullable;

/**
 * A state as a user's predicate sees it. It reads from the state only what the predicate asks for.
 */
final class StateView implements GlobalState<Object, @Nullable Object> {
  private final State state;
  private final Problem problem;

  StateView(State state, Problem problem) {
    this.state = state;
    this.problem = problem;
  }

  @Override
  public int processes() {
    return state.processes();
  }

  @Override
  public Object process(int id) {
    return Objects.requireNonNull(problem.ownPartOf(state.process(checked(id))));
  }

  @Override
  public boolean waits(int id) {
    Liveness liveness = Liveness.in(problem.requirements);
    return liveness != null && liveness.waits(state, checked(id)) && !state.isHeldBack(id);
  }

  @Override
  public boolean holds(int id) {
    return state.phase(checked(id)) == Phase.HOLDING;
  }

  @Override
  public boolean hasCrashed(int id) {
    return state.phase(checked(id)) == Phase.CRASHED;
  }

  @Override
  public List<@Nullable Object> channel(int from, int to) {
    int size = state.messages(checked(from), checked(to));
    return size == 0 ? Collections.<@Nullable Object>emptyList() : new Messages(from, to, size);
  }

  private int checked(int id) {
    if (id < 0 || id >= state.processes()) {
      throw new IndexOutOfBoundsException(
          "there is no P" + id + " among " + state.processes() + " processes");
    }
    return id;
  }

  private final class Messages extends AbstractList<@Nullable Object> {
    private final int from;
    private final int to;
    private final int size;

    Messages(int from, int to, int size) {
      this.from = from;
      this.to = to;
      this.size = size;
    }

    @Override
    public @Nullable Object get(int position) {
      if (position < 0 || position >= size) {
        throw new IndexOutOfBoundsException(
            "there is no message " + position + " in a channel of " + size);
      }
      return problem.ownPartOf(state.message(from, to, position));
    }

    @Override
    public int size() {
      return size;
    }
  }
}
