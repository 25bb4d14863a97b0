package lamport.lab.analyze;

import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.IntStream;
import lamport.lab.analyze.Marking.Fault;
import lamport.views.page.Commentary.Correction;
import lamport.views.page.Figure;

/**
 * A file's claims and the right values, kept apart on its page. If it claims any stamp, the circles
 * and the matrices have its stamps and no others, and the right ones stand in the labels.
 */
final class SheetMarks {
  private SheetMarks() {}

  static void addTo(Figure figure, ExecutionAnalysis result) {
    AnnotatedExecution annotated = result.annotated;
    boolean hasStamps = hasStamps(result);
    Map<Integer, Set<String>> rightValues = new HashMap<>();
    for (int event = 0; event < result.execution.size(); event++) {
      if (hasStamps) {
        figure.note(event).stamp = annotated.event(event).stamp;
      } else if (!annotated.rules().areUsual()) {
        figure.note(event).stamp = result.stamps.of(event);
      }
      if (hasStamps && hasOneRightStamp(result) && !claimsRightStamp(result, event)) {
        rightValues.put(event, new LinkedHashSet<>(Set.of(Long.toString(result.stamps.of(event)))));
      }
    }
    for (Fault fault : result.marking.faults) {
      figure.note(fault.event()).marked = true;
      rightValues
          .computeIfAbsent(fault.event(), absent -> new LinkedHashSet<>())
          .add(fault.right());
    }
    rightValues.forEach(
        (event, values) ->
            figure.note(event).label =
                annotated.name(event) + " must be " + String.join(" and ", values));
  }

  static Map<Integer, Correction> corrections(ExecutionAnalysis result) {
    boolean hasStamps = hasStamps(result);
    Map<Integer, Correction> corrections = new TreeMap<>();
    for (int event = 0; event < result.execution.size(); event++) {
      Long stamp = result.annotated.event(event).stamp;
      int[] vector = result.annotated.event(event).vector;
      boolean stampDiffers = hasStamps && !claimsRightStamp(result, event);
      String wrongVector =
          vector == null || Arrays.equals(vector, result.vectors.toArray(event))
              ? ""
              : Marking.spell(vector);
      if (stampDiffers || !wrongVector.isEmpty()) {
        String wrongStamp = stampDiffers && stamp != null ? stamp.toString() : "";
        String right =
            hasStamps && !hasOneRightStamp(result)
                ? Objects.toString(stamp, "?")
                : Long.toString(result.stamps.of(event));
        corrections.put(event, new Correction(right, wrongStamp, wrongVector));
      }
    }
    return corrections;
  }

  /**
   * How to read the diagram. Empty if the file's stamps are all there and right, or if it has none.
   */
  static String key(ExecutionAnalysis result) {
    if (!hasStamps(result)
        || IntStream.range(0, result.execution.size())
            .allMatch(event -> claimsRightStamp(result, event))) {
      return "";
    }
    boolean isComplete = result.annotated.count(ParsedEvent::hasStamp) == result.execution.size();
    return "The circles hold the claimed stamps"
        + (isComplete ? "" : ", or ? for none")
        + (hasOneRightStamp(result) ? "; the labels give the right ones." : ".");
  }

  private static boolean hasStamps(ExecutionAnalysis result) {
    return result.annotated.count(ParsedEvent::hasStamp) > 0;
  }

  private static boolean hasOneRightStamp(ExecutionAnalysis result) {
    return !result.annotated.rules().conditionAlone();
  }

  private static boolean claimsRightStamp(ExecutionAnalysis result, int event) {
    Long claimed = result.annotated.event(event).stamp;
    // The Clock Condition alone gives no stamp to set against a claim.
    return claimed != null && (!hasOneRightStamp(result) || claimed == result.stamps.of(event));
  }
}
