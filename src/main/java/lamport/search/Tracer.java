package lamport.search;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.function.Predicate;

/**
 * Rebuilds a shortest run from the stored depths: a depth-first walk that only takes steps to the
 * next level. It follows the space's order of steps, so the run never depends on thread timing.
 */
final class Tracer {
  /** A run and the state that it ends in. */
  @SuppressWarnings("ArrayRecordComponent") // Paths are never compared.
  record Path(List<Long> steps, int[] end) {}

  private static final class Fork {
    final Successors successors;
    int next;

    Fork(Successors successors) {
      this.successors = successors;
    }
  }

  private final StateSpace space;
  private final Visited visited;

  Tracer(StateSpace space, Visited visited) {
    this.space = space;
    this.visited = visited;
  }

  List<Long> toStep(int label, int length) {
    Successors last = new Successors(visited.width());
    Path path = toState(state -> firstMarked(state, label, last) >= 0, length - 1);
    List<Long> steps = new ArrayList<>(path.steps());
    steps.add(last.step(firstMarked(path.end(), label, last)));
    return steps;
  }

  Path toState(Predicate<int[]> isGoal, int length) {
    BitSet tried = new BitSet(visited.numbers());
    List<Fork> forks = new ArrayList<>();
    int[] state = space.initial();
    int depth = 0;
    while (depth < length || !isGoal.test(state)) {
      if (depth < length) {
        if (depth == forks.size()) {
          forks.add(new Fork(new Successors(visited.width())));
        }
        Fork fork = forks.get(depth++);

        fork.next = 0;
        fork.successors.of(space, state);
      }
      while (!advance(forks.get(depth - 1), depth, tried)) {
        depth--;
      }
      Fork fork = forks.get(depth - 1);
      state = fork.successors.target(fork.next - 1);
    }
    return new Path(
        forks.stream().map(fork -> fork.successors.step(fork.next - 1)).toList(), state);
  }

  /** Moves on to the fork's next step that reaches an untried state of the given depth. */
  private boolean advance(Fork fork, int depth, BitSet tried) {
    while (fork.next < fork.successors.count) {
      int target = visited.numberOfTarget(fork.successors, fork.next++);
      if (target != StateTable.ABSENT && !tried.get(target) && visited.depth(target) == depth) {
        tried.set(target);
        return true;
      }
    }
    return false;
  }

  private int firstMarked(int[] state, int label, Successors buffer) {
    buffer.of(space, state);
    for (int i = 0; i < buffer.count; i++) {
      if ((buffer.labels(i) & label) != 0) {
        return i;
      }
    }
    return -1;
  }
}
