package lamport.semantics;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import lamport.semantics.Action.NetworkEffect;

/**
 * Follows one trip round a loop, to tell whether a process waits all the way although the loop is
 * weakly fair: no fair step stays enabled for ever, no message stays in transit for ever, and no
 * timer stays set without firing.
 */
public final class WeakFairness {
  private final World world;

  /** For each requirement, the processes that have waited throughout. */
  private final Map<Liveness, List<Integer>> alwaysWaited = new LinkedHashMap<>();

  /**
   * The fairness classes (see {@link #classOf}) that have been enabled throughout, and never taken.
   */
  private final Set<List<Object>> neglected = new HashSet<>();

  private WeakFairness(World world) {
    this.world = world;
  }

  /**
   * Starts at the world's present state. Messages that no receiver can tell apart must be {@code
   * equals}.
   */
  public static WeakFairness atLoopStart(World world) {
    WeakFairness loop = new WeakFairness(world);
    for (Liveness one : world.awaited()) {
      loop.alwaysWaited.put(
          one, IntStream.range(0, world.processes()).boxed().collect(Collectors.toList()));
    }
    loop.neglected.addAll(loop.enabledClasses());
    return loop;
  }

  /** Sees the loop's next step, before the world takes it. */
  public void beforeStep(Step step) {
    if (!neglected.isEmpty()) {
      neglected.retainAll(enabledClasses());
    }
    neglected.remove(classOf(step));
    alwaysWaited.forEach((one, waiters) -> waiters.removeIf(p -> !one.waits(world, p)));
  }

  /** Judges the loop, once the caller has found the world back in the state that it started in. */
  public List<Violation> atLoopEnd() {
    List<Violation> violations = new ArrayList<>();
    alwaysWaited.forEach(
        (one, waiters) -> {
          if (!waiters.isEmpty() && neglected.isEmpty()) {
            violations.add(new Violation(one, history -> one.explainLoop(history, waiters)));
          }
        });
    return violations;
  }

  private Set<List<Object>> enabledClasses() {
    return Stream.concat(world.enabled().stream(), world.postponed().stream())
        .filter(step -> step.action.isFair)
        .map(this::classOf)
        .collect(Collectors.toSet());
  }

  /**
   * Returns a key for the steps that count as the same for fairness. All deliveries on a FIFO
   * channel share one, since a channel that keeps moving delivers everything. On a reordering
   * network each different message has its own.
   */
  private List<Object> classOf(Step step) {
    if (step.is(NetworkEffect.RECEIVE) && world.scope().reorders()) {
      Object content = world.channels().get(step.peer, step.process, step.position).content;
      return List.of(step.action, step.process, step.peer, Optional.ofNullable(content));
    }
    return List.of(step);
  }
}
