package lamport.views.report;

import java.util.ArrayList;
import java.util.IntSummaryStatistics;
import java.util.List;
import lamport.checker.check.CheckResult;
import lamport.checker.check.Dimension;
import lamport.checker.check.Stage.StageKind;
import lamport.checker.check.StageResult;
import lamport.checker.check.StageResult.Coverage;
import lamport.checker.engine.Exploration;
import lamport.checker.engine.Grants;
import lamport.io.Text;
import lamport.semantics.Bound;

/** Says how much a check has tried. {@link LeftOut} says what it has not. */
public final class Covered {
  private Covered() {}

  /** One sentence on a whole check, without its full stop. */
  public static String of(CheckResult result) {
    List<StageResult> stages = result.stages();
    if (stages.size() == 1) {
      StageResult only = stages.get(0);
      String which =
          switch (only.coverage()) {
            case COMPLETE -> "every run of ";
            case PARTIAL -> "some runs of ";
            case SAMPLED -> "sampled runs of ";
          };
      return "Covered: " + which + Wording.of(only.stage()) + " (" + withGrants(only) + ")";
    }
    List<StageResult> complete =
        stages.stream().filter(stage -> stage.coverage() == Coverage.COMPLETE).toList();
    List<StageResult> others =
        stages.stream().filter(stage -> stage.coverage() != Coverage.COMPLETE).toList();
    List<String> parts = new ArrayList<>();
    if (!complete.isEmpty()) {
      parts.add(
          "every run of "
              + Text.count(complete.size(), "scope")
              + " ("
              + sizes(complete)
              + " processes)");
    }
    if (!others.isEmpty()) {
      String rest = complete.isEmpty() ? " scopes (%s processes)" : " more (%s)";
      parts.add("some runs of " + others.size() + rest.formatted(sizes(others)));
    }
    return "Covered: " + String.join(", ", parts);
  }

  /** The states or the runs of one stage. */
  public static String of(StageResult stage) {
    Exploration found = stage.exploration();
    if (found.effort() instanceof Exploration.Sampled sample) {
      return runs(stage, sample);
    }
    Exploration.Searched search = (Exploration.Searched) found.effort();
    String states = Text.count(search.states(), "state") + (search.isReduced() ? " (reduced)" : "");
    if (!found.complete() && found.limit() == null) {
      return states + " before the search had nothing left to decide";
    }
    return !found.complete() && stage.stage().kind() == StageKind.BUDGETED
        ? "all runs up to " + Text.count(search.depth(), "step")
        : states;
  }

  /** Describes a stage's states or runs, and how many requests were granted. */
  static String withGrants(StageResult stage) {
    if (!stage.exploration().complete() || !stage.hasGrants()) {
      return of(stage);
    }
    Grants.Totals grants = stage.exploration().grants();
    // If the total of requests is bounded, no single run makes all of the requests counted here.
    String noun = stage.scope().limits(Bound.REQUESTS) ? "possible request" : "request";
    String figure =
        stage.scope().limits(Bound.ROUNDS)
            ? grants.granted() + " of " + Text.count(grants.requested(), noun)
            : "requests of %s of %s"
                .formatted(grants.granted(), Text.count(grants.requested(), "process"));
    String warning = grants.granted() == 0 ? ", so I and II were never put to the test" : "";
    return of(stage) + "; " + figure + " granted in some run" + warning;
  }

  private static String runs(StageResult stage, Exploration.Sampled sample) {
    String runs = Text.count(sample.runs(), "run");
    String stamps =
        sample.largestStamp() > 0 ? ", stamps up to " + Text.number(sample.largestStamp()) : "";
    if (stage.stage().dimension() == Dimension.COUNTERS) {
      return runs + ", counting to " + Text.number(sample.mostRounds()) + stamps;
    }
    return stage.stage().purpose().isEmpty() || !stage.hasGrants()
        ? runs + " of " + Text.count(sample.steps(), "step") + " in all"
        : runs + " of up to " + Text.count(sample.mostGrants(), "grant") + stamps;
  }

  private static String sizes(List<StageResult> stages) {
    IntSummaryStatistics sizes =
        stages.stream().mapToInt(stage -> stage.scope().processes()).summaryStatistics();
    return sizes.getMin() + (sizes.getMin() == sizes.getMax() ? "" : " to " + sizes.getMax());
  }
}
