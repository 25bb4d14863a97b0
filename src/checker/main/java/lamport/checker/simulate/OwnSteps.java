package lamport.checker.simulate;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import lamport.semantics.Action;
import lamport.semantics.Action.NetworkEffect;
import lamport.semantics.Step;
import lamport.semantics.World;
import org.checkerframework.checker.nullness.qual.Nullable;

/**
 * Caches which local steps and timeouts each process has enabled, as of its last step. Asking all
 * processes after every step would cost more than the rest of the run.
 */
final class OwnSteps {
  private final World world;

  /**
   * The local actions. Their indices are the bits of {@code fair}, and of each process's entry in
   * {@code enabled}.
   */
  private final Action[] local;

  private final int[] enabled;
  private final int fair;
  private final @Nullable Action timeout;
  private final BitSet timersSet = new BitSet();

  private int processesWithFairSteps;

  OwnSteps(World world) {
    this.world = world;
    List<Action> own = new ArrayList<>();
    int fairBits = 0;
    for (Action action : world.problem().actions) {
      if (action.kind == NetworkEffect.LOCAL && !action.isLocalFault()) {
        fairBits |= action.isFair ? 1 << own.size() : 0;
        own.add(action);
      }
    }
    local = own.toArray(new Action[0]);
    fair = fairBits;
    enabled = new int[world.processes()];
    timeout = world.problem().actionOf(NetworkEffect.TIMEOUT);
  }

  /** Updates the cache for one process. This runs the protocol's code. */
  void refresh(int process) {
    int bits = 0;
    for (int index = 0; index < local.length; index++) {
      bits |= world.node(process).isEnabled(local[index]) ? 1 << index : 0;
    }
    processesWithFairSteps += Integer.signum(bits & fair) - Integer.signum(enabled[process] & fair);
    enabled[process] = bits;

    if (timeout != null) {
      timersSet.set(process, world.node(process).isEnabled(timeout));
    }
  }

  /** Whether some process has a fair local step enabled. Timeouts do not count. */
  boolean hasFairStep() {
    return processesWithFairSteps > 0;
  }

  boolean hasTimerSet() {
    return !timersSet.isEmpty();
  }

  boolean hasTimerSet(int process) {
    return timersSet.get(process);
  }

  /** A step for each timer that is set. */
  List<Step> timeouts() {
    Action action = timeout;
    return action == null
        ? List.of()
        : timersSet.stream().mapToObj(p -> new Step(action, p)).toList();
  }

  /** Whether a local step is enabled. */
  boolean isEnabled(Step step) {
    for (int index = 0; index < local.length; index++) {
      if (local[index].equals(step.action)) {
        return (enabled[step.process] & (1 << index)) != 0 && world.allows(step.action);
      }
    }
    return false;
  }

  /** A bit for each local action that a process can take. */
  int actionsOf(int process, boolean mayRequest) {
    int actions = 0;
    for (int bits = enabled[process]; bits != 0; bits &= bits - 1) {
      Action action = local[Integer.numberOfTrailingZeros(bits)];
      if (world.allows(action) && (mayRequest || !action.startsRound)) {
        actions |= Integer.lowestOneBit(bits);
      }
    }
    return actions;
  }

  /** The step for the lowest bit among some {@link #actionsOf} a process. */
  Step firstStep(int process, int actions) {
    return new Step(local[Integer.numberOfTrailingZeros(actions)], process);
  }
}
