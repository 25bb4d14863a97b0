package lamport.checker.embedded;

import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import lamport.checker.engine.Hint;
import lamport.checker.heap.CanonicalForm;

/** When a search has too many states, this names the fields that take the most values. */
final class FieldSpread {
  /** If replaying all local states would take more steps than this, only a sample is replayed. */
  private static final double MOST_STEPS = 500_000;

  private static final int SHOWN = 3;

  /** A field with no more values than this is probably a flag or a phase, and is not reported. */
  private static final int FEW_VALUES = 4;

  private FieldSpread() {}

  /** One hint, or none if no field takes many values. */
  static List<Hint> of(StepCache[] processes) {
    int widest = 0;
    for (int p = 0; p < processes.length; p++) {
      widest = processes[p].size() > processes[widest].size() ? p : widest;
    }
    StepCache process = processes[widest];
    int samples = (int) Math.ceil(process.size() * Math.min(1, MOST_STEPS / process.replayCost()));
    Map<String, Set<CanonicalForm>> values = new LinkedHashMap<>();
    for (int i = 0; i < samples; i++) {
      process
          .replay((int) ((long) i * process.size() / samples))
          .formsOfFields()
          .forEach((name, form) -> values.computeIfAbsent(name, n -> new HashSet<>()).add(form));
    }
    Map<String, Integer> counts = new LinkedHashMap<>();
    values.entrySet().stream()
        .filter(field -> field.getValue().size() > FEW_VALUES)
        .sorted(Comparator.comparingInt(field -> -field.getValue().size()))
        .limit(SHOWN)
        .forEach(field -> counts.put(field.getKey(), field.getValue().size()));
    return counts.isEmpty()
        ? List.of()
        : List.of(new Hint.SpreadFields(widest, samples, process.size(), counts));
  }
}
