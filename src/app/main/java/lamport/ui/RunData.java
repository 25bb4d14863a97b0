package lamport.ui;

import java.util.List;
import lamport.checker.replay.Run;
import lamport.checker.replay.StepSyntax;
import lamport.io.BadInput;
import lamport.io.Text;
import lamport.semantics.Problem;
import lamport.semantics.Scope;
import lamport.semantics.Step;

/** A {@link Run} as it is sent to and from the page, with steps in run file syntax. */
record RunData(ScopeData scope, List<String> steps, int loopStart, int folded) {
  static RunData of(Run run) {
    return new RunData(
        ScopeData.of(run.scope()),
        run.steps().stream().map(Step::toString).toList(),
        run.loopStart(),
        run.folded());
  }

  RunData with(Scope defaults) {
    return new RunData(
        new ScopeData(scope.settings(), defaults.settings()), steps, loopStart, folded);
  }

  Run toRun(Scope defaults, Problem problem) {
    if (steps.size() > Run.MOST_STEPS) {
      throw new BadInput("a run may have " + Text.count(Run.MOST_STEPS, "step") + " at most");
    } else if (folded < 0 || loopStart < Run.NO_LOOP || loopStart >= steps.size()) {
      throw new BadInput("the run's loop or fold lies outside it");
    }
    List<Step> read = steps.stream().map(RunData::toStep).toList();
    return new Run(scope.toScope(defaults, problem), read, loopStart).folding(folded);
  }

  private static Step toStep(String text) {
    return StepSyntax.parse(text).orElseThrow(() -> new BadInput("'" + text + "' is not a step"));
  }
}
