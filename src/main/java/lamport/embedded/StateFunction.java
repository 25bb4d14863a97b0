package lamport.embedded;

import java.util.function.ToIntFunction;
import lamport.semantics.Phase;
import lamport.semantics.State;

/**
 * Evaluates a function of a {@link State} on vectors. Where it has read nothing but the phases, its
 * answer is remembered by them.
 */
final class StateFunction {
  private static final int KNOWN = Integer.MIN_VALUE;

  private final StepCache[] caches;
  private final ToIntFunction<State> function;

  /** Threads race on it freely: each value is a function of its place, and 0 means "ask again". */
  private final int[] byPhases;

  /** The function's values are not negative. */
  StateFunction(StepCache[] caches, ToIntFunction<State> function) {
    this.caches = caches;
    this.function = function;
    byPhases = new int[1 << (StepCache.PHASE_BITS * caches.length)];
  }

  /** The phases of all processes in one number. */
  static int phasesOf(StepCache[] caches, int[] state) {
    int phases = 0;
    for (int p = 0; p < caches.length; p++) {
      phases = (phases << StepCache.PHASE_BITS) | caches[p].phaseOrdinal(state[p]);
    }
    return phases;
  }

  int of(int[] state, int phases) {
    int known = byPhases[phases];
    return known != 0 ? known & ~KNOWN : learn(state, phases);
  }

  private int learn(int[] state, int phases) {
    View view = new View(state);
    int answer = function.applyAsInt(view);
    if (!view.hasReadAProcess) {
      byPhases[phases] = answer | KNOWN;
    }
    return answer;
  }

  private final class View implements State {
    private final int[] state;

    private boolean hasReadAProcess;

    View(int[] state) {
      this.state = state;
    }

    @Override
    public int processes() {
      return caches.length;
    }

    @Override
    public Phase phase(int process) {
      return caches[process].phase(state[process]);
    }

    @Override
    public Object process(int id) {
      hasReadAProcess = true;
      return caches[id].object(state[id]);
    }
  }
}
