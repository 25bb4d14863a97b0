package lamport.views.report;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import lamport.checker.check.CheckResult;
import lamport.checker.check.StageResult;
import lamport.checker.check.StageResult.Coverage;
import lamport.checker.engine.Hint;
import lamport.io.Text;
import lamport.semantics.Bound;
import lamport.semantics.WallClock;
import lamport.semantics.runtime.TimeOfDay;

/** Says which readings of the time of day a check has tried. */
final class TimeWording {
  private TimeWording() {}

  /** Returns a few sentences, or none if the class does not read the time. */
  static String of(CheckResult result) {
    if (!result.subject().problem().readsTime) {
      return "";
    }
    int skew = most(result, Bound.SKEW, stage -> true);
    String start =
        "Time of day: each process's time starts at %s ms%s, and stands still"
            .formatted(
                Text.number(TimeOfDay.START),
                skew == 0 ? "" : ", or up to " + Text.number(skew) + " ms after the next one's");
    int searched = most(result, Bound.TIME_JUMPS, stage -> stage.coverage() != Coverage.SAMPLED);
    int sampled = most(result, Bound.TIME_JUMPS, stage -> stage.coverage() == Coverage.SAMPLED);
    if (searched + sampled == 0) {
      return start + ".";
    }
    List<String> counts = new ArrayList<>();
    if (searched > 0) {
      counts.add(Text.count(searched, "jump") + " in a searched run");
    }
    if (sampled > 0) {
      counts.add(Text.count(sampled, "jump") + " in a sampled run");
    }
    boolean isIdle =
        searched > 0
            && result.stages().stream()
                .filter(
                    stage ->
                        stage.coverage() != Coverage.SAMPLED
                            && stage.scope().get(Bound.TIME_JUMPS) > 0)
                .allMatch(
                    stage -> stage.exploration().hints().contains(new Hint.TimeChangesNothing()));
    return start
        + " but for up to %s. A jump is 1 ms, or %s ms, or a step of %s ms in which each reading is later than the last."
            .formatted(
                String.join(" and ", counts),
                Text.number(WallClock.LONG_JUMP_MILLIS),
                Text.number(WallClock.SLOW_STEP_MILLIS))
        + (isIdle ? " In the searches no jump changed what a process did." : "");
  }

  private static int most(CheckResult result, Bound bound, Predicate<StageResult> which) {
    return result.stages().stream()
        .filter(which)
        .mapToInt(stage -> stage.scope().get(bound))
        .max()
        .orElse(0);
  }
}
