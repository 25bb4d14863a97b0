package lamport.semantics;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import lamport.semantics.Action.NetworkEffect;
import org.checkerframework.checker.nullness.qual.Nullable;

/**
 * Follows one trip round a loop, to tell whether a process waits all the way although the loop is
 * weakly fair: no fair step stays enabled for ever, no message stays in transit for ever, and no
 * timer stays set without firing.
 */
public final class WeakFairness {
  private final World world;
  private final boolean[] alwaysWaited;

  /**
   * The fairness classes (see {@link #classOf}) that have been enabled throughout, and never taken.
   */
  private final Set<List<Object>> neglected = new HashSet<>();

  private WeakFairness(World world) {
    this.world = world;
    alwaysWaited = new boolean[world.processes()];
  }

  /**
   * Starts at the world's present state. Messages that no receiver can tell apart must be {@code
   * equals}.
   */
  public static WeakFairness atLoopStart(World world) {
    WeakFairness loop = new WeakFairness(world);
    for (int p = 0; p < world.processes(); p++) {
      loop.alwaysWaited[p] = world.waits(p);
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
    for (int p = 0; p < world.processes(); p++) {
      alwaysWaited[p] &= world.waits(p);
    }
  }

  /** Judges the loop, once the caller has found the world back in the state that it started in. */
  public @Nullable Violation atLoopEnd() {
    Liveness required = Liveness.in(world.problem().requirements);
    List<Integer> waiters = new ArrayList<>();
    for (int p = 0; p < world.processes(); p++) {
      if (alwaysWaited[p]) {
        waiters.add(p);
      }
    }
    return required == null || waiters.isEmpty() || !neglected.isEmpty()
        ? null
        : new Violation(required, history -> required.explainLoop(history, waiters));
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
