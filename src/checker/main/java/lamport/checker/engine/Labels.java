package lamport.checker.engine;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import lamport.semantics.Event;
import lamport.semantics.Requirement;
import lamport.semantics.StepInvariant;
import org.checkerframework.checker.nullness.qual.Nullable;

/** A bit for each thing that the search is to find a run to. That of liveness means a deadlock. */
public final class Labels {
  /** On a step. */
  public static final int THROWS = 1;

  /** On a fair step that leads outside the scope while somebody waits. */
  public static final int FAIR_STEP_CUT = 2;

  /** On a state in which somebody waits, and a fair step is enabled. */
  public static final int UNDER_WAY = 4;

  private final Map<Requirement, Integer> labels = new LinkedHashMap<>();

  public Labels(List<Requirement> requirements) {
    // Those of the step invariants come first, as they must fit into a remembered step.
    List<Requirement> ordered = new ArrayList<>(requirements);
    ordered.sort(Comparator.comparing(requirement -> !(requirement instanceof StepInvariant)));
    int label = UNDER_WAY;
    for (Requirement requirement : ordered) {
      label <<= 1;
      if (label <= 0) {
        throw new IllegalArgumentException("there are too many requirements for one search");
      }
      labels.put(requirement, label);
    }
    labels.put(Requirement.NO_EXCEPTION, THROWS);
  }

  /** Those of the step invariants that an event breaks. */
  public int brokenIn(Event event) {
    int broken = 0;
    for (Map.Entry<Requirement, Integer> one : labels.entrySet()) {
      broken |=
          one.getKey() instanceof StepInvariant each && each.check(event) != null
              ? one.getValue()
              : 0;
    }
    return broken;
  }

  /** 0 for one that is not checked. */
  public int of(@Nullable Requirement requirement) {
    return requirement == null ? 0 : labels.getOrDefault(requirement, 0);
  }

  /** Once all of these are found, nothing is left to decide. */
  public int wanted() {
    return labels.values().stream().mapToInt(label -> label).sum() - THROWS;
  }

  void forEach(BiConsumer<Requirement, Integer> action) {
    labels.forEach(action);
  }
}
