package lamport.checker.search;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Queue;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.function.Predicate;
import org.checkerframework.checker.nullness.qual.Nullable;

/** Builds a short fair loop in a component that is known to have one. */
final class Loops {
  @SuppressWarnings("ArrayRecordComponent") // Hops are never compared.
  private record Hop(@Nullable Hop previous, long step, int[] target, int number) {}

  private final FairSpace space;
  private final Visited visited;
  private final IntPredicate inComponent;

  Loops(FairSpace space, Visited visited, IntPredicate inComponent) {
    this.space = space;
    this.visited = visited;
    this.inComponent = inComponent;
  }

  static Set<Long> fairnessClasses(FairSpace space, Successors successors) {
    Set<Long> fairnessClasses = new HashSet<>();
    for (int i = 0; i < successors.count; i++) {
      fairnessClasses.add(space.fairnessClass(successors.step(i)));
    }
    fairnessClasses.remove(FairSpace.UNFAIR);
    return fairnessClasses;
  }

  /**
   * Builds the loop greedily. It walks to the nearest step that takes or disables a fairness class
   * that has been enabled all along. When no such class is left, it walks back to the start.
   */
  List<Long> fairLoopFrom(int[] start) {
    int home = visited.numberOf(start);
    Set<Long> neglected = fairnessClasses(space, expand(start));
    List<Long> loop = new ArrayList<>();
    Hop at = new Hop(null, 0, start, home);
    while (loop.isEmpty() || at.number != home || !neglected.isEmpty()) {
      Predicate<Hop> isGoal =
          neglected.isEmpty()
              ? hop -> hop.number == home
              : hop -> settle(hop, new HashSet<>(neglected));
      for (Hop hop : wayTo(at, isGoal)) {
        settle(hop, neglected);
        loop.add(hop.step);
        at = hop;
      }
    }
    return loop;
  }

  private boolean settle(Hop hop, Set<Long> neglected) {
    boolean taken = neglected.remove(space.fairnessClass(hop.step));
    return neglected.retainAll(fairnessClasses(space, expand(hop.target))) || taken;
  }

  private Deque<Hop> wayTo(Hop from, Predicate<Hop> isGoal) {
    Set<Integer> seen = new HashSet<>();
    Queue<Hop> queue = new ArrayDeque<>(List.of(new Hop(null, 0, from.target, from.number)));
    while (true) {
      Hop at = queue.remove();
      Successors successors = expand(at.target);
      for (int i = 0; i < successors.count; i++) {
        int number = visited.numberOfTarget(successors, i);
        if (number != StateTable.ABSENT && inComponent.test(number)) {
          Hop hop = new Hop(at, successors.step(i), successors.target(i), number);
          if (isGoal.test(hop)) {
            return unwind(hop);
          }
          if (seen.add(number)) {
            queue.add(hop);
          }
        }
      }
    }
  }

  private static Deque<Hop> unwind(Hop last) {
    Deque<Hop> way = new ArrayDeque<>();
    for (Hop hop = last; hop.previous != null; hop = hop.previous) {
      way.addFirst(hop);
    }
    return way;
  }

  private Successors expand(int[] state) {
    return new Successors(visited.width()).of(space, state);
  }
}
