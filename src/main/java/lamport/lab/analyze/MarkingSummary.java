package lamport.lab.analyze;

import java.util.ArrayList;
import java.util.List;
import lamport.io.Text;
import lamport.lab.analyze.ClockRules.Clock;

/** Says in words how a sheet was marked, and how else it could be if that may be what was meant. */
final class MarkingSummary {
  private static final String BY_CONDITION = "--clock-condition marks by that condition alone";

  private MarkingSummary() {}

  /** Empty if the file claims no stamp. */
  static String verdict(AnnotatedExecution annotated, Marking marking) {
    long bare =
        annotated.events().stream()
            .filter(event -> event.stamp == null && event.vector == null)
            .count();
    return verdictOnClaims(annotated, marking)
        + (marking.claims == 0 || bare == 0
            ? ""
            : " Nothing is claimed for " + Text.count(bare, "event") + ".");
  }

  /** Empty for the usual rules. */
  static String rules(AnnotatedExecution annotated) {
    ClockRules rules = annotated.rules();
    if (rules.conditionAlone()) {
      return "Lamport stamps are marked by the Clock Condition alone.";
    } else if (rules.areUsual()) {
      return "";
    }
    List<String> clocks = new ArrayList<>();
    for (int process = 0; process < rules.clocks().size(); process++) {
      clocks.add(clock(annotated, process));
    }
    return String.join("; ", clocks)
        + ". A receipt gets "
        + (rules.stepsAfterMaximum() ? "max(C, T) + step." : "max(C + step, T + 1).");
  }

  static String clock(AnnotatedExecution annotated, int process) {
    Clock clock = annotated.rules().clocks().get(process);
    String start =
        clock.start() < 0
            ? " has the first stamp " + (clock.start() + clock.step())
            : " starts at " + clock.start();
    return annotated.execution().processes().get(process) + start + " and ticks by " + clock.step();
  }

  /** Empty unless the stamps that are faults here may be right by other rules. */
  static String advice(AnnotatedExecution annotated, Marking marking) {
    ClockRules rules = annotated.rules();
    if (!marking.hasHarmlessFault) {
      return "";
    } else if (!marking.keepsClockCondition) {
      return "If the clocks may tick by more, "
          + "--clock-condition marks by the Clock Condition alone.";
    }
    String kept = "The claimed stamps keep the Clock Condition; " + BY_CONDITION + ". ";
    if (!rules.areUsual() && Marking.stampsFollow(annotated.with(rules.withOtherReceipts()))) {
      return kept
          + "They are also right "
          + (rules.stepsAfterMaximum() ? "without" : "with")
          + " the line 'receipt: max + step'.";
    }
    if (Marking.stampsFollow(annotated.with(rules.withStartsAsFirstStamps()))) {
      return kept
          + "They are also right if a clock's start is its first event's stamp; say that with a line"
          + (" like 'first stamp " + rules.clocks().get(0).start() + "'.");
    }
    String process = annotated.execution().processes().get(0);
    return kept
        + "A sheet can also state its clocks, as in '"
        + process
        + " starts at 10 and ticks by 5'.";
  }

  private static String verdictOnClaims(AnnotatedExecution annotated, Marking marking) {
    int faults = marking.faults.size();
    boolean byCondition =
        annotated.rules().conditionAlone()
            && annotated.events().stream().allMatch(event -> event.vector == null);
    if (faults == 0) {
      return marking.claims == 0
          ? ""
          : "Every claimed stamp "
              + (byCondition ? "keeps the Clock Condition (" : "follows the rules (")
              + Text.number(marking.claims)
              + " checked).";
    }
    return Text.number(faults)
        + " of "
        + Text.count(marking.claims, "claimed stamp")
        + (faults == 1 ? " breaks" : " break")
        + (byCondition ? " the Clock Condition" : " the rules")
        + (marking.carriedOn == 0
            ? "."
            : "; wrong only as a consequence: " + Text.number(marking.carriedOn) + " more.");
  }
}
