package lamport.lab.analyze;

import java.util.ArrayList;
import java.util.List;
import lamport.io.Text;
import lamport.lab.analyze.ClockRules.StartAndStep;

/** Describes how a sheet was marked, and suggests other rules that its author may have meant. */
final class MarkingSummary {
  private MarkingSummary() {}

  /** Says how many claims are wrong. Returns "" if the file claims no stamp. */
  static String verdict(Marking marking) {
    if (marking.claims == 0) {
      return "";
    }
    long bare = marking.annotated.count(event -> !event.hasStamp() && !event.hasVector());
    return verdictOnClaims(marking)
        + (bare == 0 ? "" : " Nothing is claimed for " + Text.count(bare, "event") + ".");
  }

  /** Describes the sheet's clock rules. Returns "" if they are the usual ones. */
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
    StartAndStep clock = annotated.rules().clocks().get(process);
    String start =
        clock.start() < 0
            ? " has the first stamp " + (clock.start() + clock.step())
            : " starts at " + clock.start();
    return annotated.execution().processes().get(process) + start + " and ticks by " + clock.step();
  }

  /**
   * Suggests other rules under which the wrong stamps might be right. Returns "" if there are none.
   */
  static String advice(Marking marking) {
    if (!marking.hasHarmlessFault) {
      return "";
    } else if (!marking.keepsClockCondition) {
      return "If the clocks may tick by more, --clock-condition marks by the Clock Condition alone.";
    }
    String kept = "The claimed stamps keep the Clock Condition; ";
    return kept
        + "--clock-condition marks by that condition alone. "
        + otherRules(marking.annotated);
  }

  private static String otherRules(AnnotatedExecution annotated) {
    ClockRules rules = annotated.rules();
    if (!rules.areUsual() && Marking.stampsFollow(annotated.with(rules.withOtherReceipts()))) {
      return "They are also right %s the line 'receipt: max + step'."
          .formatted(rules.stepsAfterMaximum() ? "without" : "with");
    } else if (Marking.stampsFollow(annotated.with(rules.withStartsAsFirstStamps()))) {
      return "They are also right if a clock's start is its first event's stamp; say that with a line"
          + (" like 'first stamp " + rules.clocks().get(0).start() + "'.");
    }
    return "A sheet can also state its clocks, as in '%s starts at 10 and ticks by 5'."
        .formatted(annotated.execution().processes().get(0));
  }

  private static String verdictOnClaims(Marking marking) {
    int faults = marking.faults.size();
    boolean byCondition =
        marking.annotated.rules().conditionAlone()
            && marking.annotated.count(ParsedEvent::hasVector) == 0;
    if (faults == 0) {
      String kept = byCondition ? "keeps the Clock Condition" : "follows the rules";
      return "Every claimed stamp " + kept + " (" + Text.number(marking.claims) + " checked).";
    }
    String carriedOn = "; wrong only as a consequence: " + Text.number(marking.carriedOn) + " more";
    String share = Text.number(faults) + " of " + Text.count(marking.claims, "claimed stamp");
    String broken =
        (faults == 1 ? " breaks" : " break")
            + (byCondition ? " the Clock Condition" : " the rules");
    return share + broken + (marking.carriedOn == 0 ? "" : carriedOn) + ".";
  }
}
