package lamport.checker.search;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.checkerframework.checker.nullness.qual.Nullable;

/**
 * Finds a weakly fair cycle on which one process waits throughout.
 *
 * <p>For each process, it splits the states in which that process waits into strongly connected
 * components, using Gabow's path-based algorithm. A component contains a fair cycle exactly when
 * each fairness class is either taken inside it or disabled in one of its states. A step counts as
 * enabled even if it leaves the component. Most states lie on no cycle at all, so a first pass over
 * the whole graph excludes those.
 */
final class FairCycles {
  private static final int UNSEEN = 0;
  private static final int END_OF_STEPS = -1;

  /** A value for {@link #waiter} that selects all states, whoever waits in them. */
  private static final int ANYONE = 0;

  private final FairSpace space;
  private final Visited visited;
  private final int maxDepth;
  private final Control control;
  private final int[] state;

  /**
   * For each state: {@link #UNSEEN}, then its position on the stack (from 1 up), and finally the
   * number of its component (from -1 down).
   */
  private final int[] place;

  private final IntList open = new IntList();
  private final IntList roots = new IntList();
  private final IntList path = new IntList();
  private final IntList untried = new IntList();
  private final BitSet onSelfLoop = new BitSet();
  private final BitSet fairComponents = new BitSet();

  /** The states that lie on some cycle. */
  private final BitSet onCycles;

  private int components;
  private int waiter;
  private int nearestFair;

  /** Takes the result of {@link #statesOnCycles}. */
  FairCycles(FairSpace space, Visited visited, int maxDepth, Control control, BitSet onCycles) {
    this.onCycles = onCycles;
    this.space = space;
    this.visited = visited;
    this.maxDepth = maxDepth;
    this.control = control;
    state = new int[visited.width()];

    place = new int[visited.numbers()];
  }

  /**
   * The states up to a depth that lie on some cycle. The result is incomplete if the search is
   * stopped.
   */
  static BitSet statesOnCycles(FairSpace space, Visited visited, int maxDepth, Control control) {
    FairCycles whole = new FairCycles(space, visited, maxDepth, control, new BitSet());
    whole.waiter = ANYONE;
    whole.splitIntoComponents();
    return whole.onCycles;
  }

  /** The cycle with the shortest lead-in, or null if there is none or the search is stopped. */
  @Nullable Lasso find(int waits) {
    Lasso best = null;
    for (int waiters = allWaiters() & waits; waiters != 0; waiters &= waiters - 1) {
      waiter = Integer.lowestOneBit(waiters);
      if (!splitIntoComponents()) {
        return best;
      }
      if (nearestFair < (best == null ? Integer.MAX_VALUE : best.leadIn().size())) {
        best = lasso();
      }
    }
    return best;
  }

  /** For each process, one fair cycle from each component in which it waits, up to {@code most}. */
  List<Lasso> findEach(int waits, int most) {
    List<Lasso> lassos = new ArrayList<>();
    for (int waiters = allWaiters() & waits; waiters != 0; waiters &= waiters - 1) {
      waiter = Integer.lowestOneBit(waiters);
      if (splitIntoComponents() && !fairComponents.isEmpty()) {
        addLassos(lassos, (long) lassos.size() + most);
      }
    }
    return lassos;
  }

  private void addLassos(List<Lasso> lassos, long most) {
    new Tracer(space, visited)
        .forEachState(
            maxDepth,
            (end, leadIn) -> {
              int component = -place[visited.numberOf(end)];
              if (fairComponents.get(component)) {
                fairComponents.clear(component);
                lassos.add(new Lasso(leadIn.get(), loopFrom(end)));
              }
              return !fairComponents.isEmpty() && lassos.size() < most && !control.isStopped();
            });
  }

  private int allWaiters() {
    return onCycles.stream().map(this::waitersAt).reduce(0, (some, others) -> some | others);
  }

  private boolean splitIntoComponents() {
    Arrays.fill(place, UNSEEN);
    fairComponents.clear();
    components = 0;
    nearestFair = Integer.MAX_VALUE;
    for (int number = 0; number < place.length; number++) {
      if (place[number] == UNSEEN && counts(number)) {
        enter(number);
      }
      while (path.size > 0) {
        if (control.isStopped()) {
          return false;
        }
        follow(untried.pop());
      }
    }
    return true;
  }

  private void follow(int next) {
    if (next == END_OF_STEPS) {
      leave(path.pop());
    } else if (place[next] == UNSEEN) {
      enter(next);
    } else {
      while (place[next] > 0 && place[next] < roots.top()) {
        roots.pop();
      }
    }
  }

  private void enter(int number) {
    open.push(number);
    place[number] = open.size;
    roots.push(open.size);
    path.push(number);
    untried.push(END_OF_STEPS);
    Successors successors = expand(number);
    for (int i = 0; i < successors.count; i++) {
      int next = visited.numberOfTarget(successors, i);
      if (next == number) {
        onSelfLoop.set(number);
      } else if (next != StateTable.ABSENT && place[next] >= UNSEEN && counts(next)) {
        untried.push(next);
      }
    }
  }

  private void leave(int number) {
    if (place[number] != roots.top()) {
      return;
    }
    int first = roots.pop() - 1;
    components++;
    for (int i = first; i < open.size; i++) {
      place[open.get(i)] = -components;
    }
    boolean hasCycle = open.size - first > 1 || onSelfLoop.get(number);
    if (hasCycle && waiter == ANYONE) {
      for (int i = first; i < open.size; i++) {
        onCycles.set(open.get(i));
      }
    } else if (hasCycle && isFair(first)) {
      fairComponents.set(components);
      for (int i = first; i < open.size; i++) {
        nearestFair = Math.min(nearestFair, visited.depth(open.get(i)));
      }
    }
    open.size = first;
  }

  private boolean isFair(int first) {
    Set<Long> neglected = new HashSet<>();
    for (int member = first; member < open.size; member++) {
      Successors successors = expand(open.get(member));
      Set<Long> enabled = Loops.fairnessClasses(space, successors);
      if (member == first) {
        neglected.addAll(enabled);
      }
      neglected.retainAll(enabled);
      for (int i = 0; i < successors.count; i++) {
        int next = visited.numberOfTarget(successors, i);
        if (next != StateTable.ABSENT && place[next] == -components) {
          neglected.remove(space.fairnessClass(successors.step(i)));
        }
      }
      if (neglected.isEmpty()) {
        return true;
      }
    }
    return false;
  }

  private Lasso lasso() {
    Tracer.Path leadIn =
        new Tracer(space, visited)
            .toState(end -> fairComponents.get(-place[visited.numberOf(end)]), nearestFair);
    return new Lasso(leadIn.steps(), loopFrom(leadIn.end()));
  }

  private List<Long> loopFrom(int[] start) {
    int component = place[visited.numberOf(start)];
    return new Loops(space, visited, number -> place[number] == component).fairLoopFrom(start);
  }

  /** Whether a state is part of the graph that is being split. */
  private boolean counts(int number) {
    return waiter == ANYONE
        ? visited.depth(number) <= maxDepth
        : onCycles.get(number) && (waitersAt(number) & waiter) != 0;
  }

  private int waitersAt(int number) {
    visited.read(number, state);
    return space.waiters(state);
  }

  private Successors expand(int number) {
    visited.read(number, state);
    return visited.expand(state);
  }
}
