package lamport.checker.search;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Deque;
import java.util.List;
import java.util.Objects;
import java.util.function.BiPredicate;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.checkerframework.checker.nullness.qual.Nullable;

/**
 * Rebuilds a shortest run from the stored depths, by a depth-first walk that enters each state only
 * at its stored depth. It follows the space's order of steps, so the run never depends on thread
 * timing.
 */
final class Tracer {
  /** A run and the state that it ends in. */
  @SuppressWarnings("ArrayRecordComponent") // Paths are never compared.
  record Path(List<Long> steps, int[] end) {}

  private interface Goal {
    boolean isMetBy(int[] state, int depth, Supplier<List<Long>> run);
  }

  private static final class Fork {
    final Successors successors;
    final int depth;
    int next;

    Fork(Successors successors, int depth) {
      this.successors = successors;
      this.depth = depth;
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

  /**
   * Passes each state up to a depth to a visitor, with a supplier of the run to it, until the
   * visitor returns false.
   */
  void forEachState(int most, BiPredicate<int[], Supplier<List<Long>>> visitor) {
    walk(most, (state, depth, run) -> !visitor.test(state, run));
  }

  Path toState(Predicate<int[]> isGoal, int length) {
    return Objects.requireNonNull(
        walk(length, (state, depth, run) -> depth == length && isGoal.test(state)));
  }

  /** Null if no state within the depth is a goal. */
  private @Nullable Path walk(int length, Goal goal) {
    BitSet tried = new BitSet(visited.numbers());
    Deque<Fork> forks = new ArrayDeque<>();
    Deque<Successors> spare = new ArrayDeque<>();
    int[] state = space.initial();
    int depth = 0;
    Supplier<List<Long>> run =
        () ->
            forks.stream()
                .flatMap(fork -> fork.successors.stepsTo(fork.next - 1).stream())
                .toList();
    while (!goal.isMetBy(state, depth, run)) {
      if (depth < length) {
        Successors buffer = spare.isEmpty() ? new Successors(visited.width()) : spare.pop();
        forks.addLast(new Fork(buffer.of(space, state), depth));
      }
      while (!forks.isEmpty() && !advance(forks.getLast(), length, tried)) {
        spare.push(forks.removeLast().successors);
      }
      if (forks.isEmpty()) {
        return null;
      }
      Fork fork = forks.getLast();
      state = fork.successors.target(fork.next - 1);
      depth = fork.depth + fork.successors.length(fork.next - 1);
    }
    return new Path(run.get(), state);
  }

  /**
   * Advances the fork to its next step that leads to an untried state, by a shortest path of at
   * most {@code most} steps. Returns false if there is none.
   */
  private boolean advance(Fork fork, int most, BitSet tried) {
    while (fork.next < fork.successors.count) {
      int depth = fork.depth + fork.successors.length(fork.next);
      int target = visited.numberOfTarget(fork.successors, fork.next++);
      if (target != StateTable.ABSENT
          && depth <= most
          && !tried.get(target)
          && visited.depth(target) == depth) {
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
