package lamport.checker.embedded;

import java.util.function.ToIntFunction;
import lamport.semantics.State;
import org.checkerframework.checker.nullness.qual.Nullable;

/**
 * Evaluates one of the tool's functions of a {@link State} on vectors. Where it has read nothing
 * but the phases, its answer is remembered by them, and else by all that it has read.
 */
final class StateFunction implements VectorState.Lookup {
  private static final int KNOWN = Integer.MIN_VALUE;

  private final VectorReader reader;
  private final DecisionTree tree;
  private final ToIntFunction<State> function;

  /** Threads race on it freely: each value is a function of its place, and 0 means "ask again". */
  private final int[] byPhases;

  private volatile boolean hasReadOnlyPhases = true;

  /** The function's values are not negative. */
  StateFunction(VectorReader reader, ToIntFunction<State> function) {
    this.reader = reader;
    this.function = function;
    tree = new DecisionTree(reader);
    byPhases = new int[1 << (StepCache.PHASE_BITS * reader.caches.length)];
  }

  /** The phases of all processes in one number. */
  static int phasesOf(StepCache[] caches, int[] state) {
    int phases = 0;
    for (int p = 0; p < caches.length; p++) {
      phases = (phases << StepCache.PHASE_BITS) | caches[p].phaseOrdinal(state[p]);
    }
    return phases;
  }

  /** Whether that is so of all the states that it was asked about. */
  boolean hasReadOnlyPhases() {
    return hasReadOnlyPhases;
  }

  /** Whether the answer, once given, is the same in all states with these phases. */
  boolean dependsOnlyOn(int phases) {
    return byPhases[phases] != 0;
  }

  int of(int[] state, int phases) {
    int known = byPhases[phases];
    return known != 0 ? known & ~KNOWN : learn(state, phases);
  }

  @Override
  public Object process(int id, int local) {
    return reader.caches[id].object(local);
  }

  @Override
  public @Nullable Object message(int question, int number) {
    return reader.content(number);
  }

  private int learn(int[] state, int phases) {
    int known = tree.isFull() ? DecisionTree.UNKNOWN : tree.valueOn(state);
    if (known != DecisionTree.UNKNOWN) {
      return known;
    }
    VectorState view = new VectorState(reader, this).of(state);
    int answer = function.applyAsInt(view);
    if (hasReadOnlyPhases && !view.hasReadOnlyPhases()) {
      hasReadOnlyPhases = false;
    }
    if (view.hasReadOnlyPhases()) {
      byPhases[phases] = answer | KNOWN;
    } else if (!tree.isFull() && !tree.add(view.questions(), state, answer)) {
      throw new IllegalStateException("a requirement has given two answers on one state");
    }
    return answer;
  }
}
