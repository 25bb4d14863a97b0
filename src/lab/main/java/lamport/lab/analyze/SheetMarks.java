package lamport.lab.analyze;

import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.IntStream;
import lamport.lab.analyze.Marking.WrongClaim;
import lamport.views.page.Commentary.Correction;
import lamport.views.page.Figure;

/**
 * Shows a file's claims and the right values on its diagram, without mixing the two. If the file
 * claims any Lamport stamp, the circles and the matrices show only claimed stamps, and the labels
 * give the right ones.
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
    for (WrongClaim fault : result.marking.faults) {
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
   * Explains what the circles show. Returns "" if the file claims no stamps, or if it claims all
   * and they are right.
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
    // Under the Clock Condition alone there is no single right stamp to compare with.
    return claimed != null && (!hasOneRightStamp(result) || claimed == result.stamps.of(event));
  }
}
