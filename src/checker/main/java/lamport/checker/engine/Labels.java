package lamport.checker.engine;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.function.Predicate;
import lamport.semantics.Event;
import lamport.semantics.Liveness;
import lamport.semantics.Requirement;
import lamport.semantics.StepInvariant;
import org.checkerframework.checker.nullness.qual.Nullable;

/**
 * Assigns one bit, called a label, to each requirement. A state or step that violates the
 * requirement carries its label, and the search finds a shortest run to each label. The label of
 * liveness marks a deadlock.
 */
public final class Labels {
  /** Marks a step in which the protocol throws. */
  public static final int THROWS = 1;

  /** Marks a step that fairness requires but that leaves the scope, while some process waits. */
  public static final int FAIR_STEP_CUT = 2;

  /** Marks a state in which some process waits and a fair step is enabled. */
  public static final int UNDER_WAY = 4;

  private final Map<Requirement, Integer> labels = new LinkedHashMap<>();

  /** For each liveness requirement, its bits in a state's set of waits. */
  private final Map<Liveness, Integer> waitBits = new LinkedHashMap<>();

  private final List<StepInvariant> stepInvariants = new ArrayList<>();

  public Labels(List<Requirement> requirements, int processes) {
    for (Liveness one : Liveness.allIn(requirements)) {
      waitBits.put(one, one.bitsAmong(requirements, processes));
    }
    // Step invariants get the lowest bits, because a cached step has room for only a few labels.
    List<Requirement> ordered = new ArrayList<>(requirements);
    ordered.sort(Comparator.comparing(requirement -> !(requirement instanceof StepInvariant)));
    int label = UNDER_WAY;
    for (Requirement requirement : ordered) {
      label <<= 1;
      if (label <= 0) {
        throw new IllegalArgumentException("there are too many requirements for one search");
      }
      labels.put(requirement, label);
      if (requirement instanceof StepInvariant invariant) {
        stepInvariants.add(invariant);
      }
    }
    labels.put(Requirement.NO_EXCEPTION, THROWS);
  }

  /** Returns the labels of the step invariants that the event violates. */
  public int brokenIn(Event event) {
    int broken = 0;
    for (int at = 0; at < stepInvariants.size(); at++) {
      broken |= stepInvariants.get(at).check(event) == null ? 0 : of(stepInvariants.get(at));
    }
    return broken;
  }

  /** Returns the requirement's label, or 0 if it is not being checked. */
  public int of(@Nullable Requirement requirement) {
    return requirement == null ? 0 : labels.getOrDefault(requirement, 0);
  }

  /** Returns the labels of a state that is at rest with these waits. */
  public int ofDeadlock(int waiters) {
    int broken = 0;
    for (Map.Entry<Liveness, Integer> one : waitBits.entrySet()) {
      broken |= (waiters & one.getValue()) == 0 ? 0 : of(one.getKey());
    }
    return broken;
  }

  public int waitBitsOf(Liveness liveness) {
    return waitBits.getOrDefault(liveness, 0);
  }

  /** Returns the labels of all requirements. The search can stop once it has found them all. */
  public int wanted() {
    return labels.values().stream().mapToInt(label -> label).sum() - THROWS;
  }

  /** Returns the labels of the requirements that pass a test. */
  int ofAll(Predicate<Requirement> test) {
    return labels.keySet().stream().filter(test).mapToInt(this::of).sum();
  }

  void forEach(BiConsumer<Requirement, Integer> action) {
    labels.forEach(action);
  }
}
