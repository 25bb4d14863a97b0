package lamport.checker.embedded;

import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import lamport.checker.heap.CanonicalForm;

/** When a search has too many states, this names the fields that take the most values. */
final class FieldSpread {
  /** If replaying all local states would take more steps than this, only a sample is replayed. */
  private static final double MOST_STEPS = 500_000;

  private static final int SHOWN = 3;

  /** A field with no more values than this is probably a flag or a phase, and is not reported. */
  private static final int FEW_VALUES = 4;

  private FieldSpread() {}

  /** One sentence, or none if no field takes many values. */
  static List<String> of(StepCache[] processes) {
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
    String fields =
        values.entrySet().stream()
            .filter(field -> field.getValue().size() > FEW_VALUES)
            .sorted(Comparator.comparingInt(field -> -field.getValue().size()))
            .limit(SHOWN)
            .map(field -> field.getKey() + " (" + field.getValue().size() + ")")
            .collect(Collectors.joining(", "));
    String sentence =
        String.format(
            Locale.ROOT,
            "The fields with the most values, in %,d of P%d's %,d local states: %s. If one of them"
                + " only keeps statistics or a log, take it out: it multiplies the states.",
            samples,
            widest,
            process.size(),
            fields);
    return fields.isEmpty() ? List.of() : List.of(sentence);
  }
}
