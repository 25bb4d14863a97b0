package lamport.ui;

import java.util.List;
import java.util.Map;
import lamport.checker.replay.Run;
import lamport.checker.replay.StepSyntax;
import lamport.course.exercise.ScopeSettings;
import lamport.io.BadInput;
import lamport.io.Text;
import lamport.semantics.Scope;
import lamport.semantics.Step;

/** A {@link Run} as it is sent to and from the page, with settings and steps in run file syntax. */
record RunData(Map<String, String> scope, List<String> steps, int loopStart, int folded) {
  static RunData of(Run run) {
    return new RunData(
        run.scope().settings(),
        run.steps().stream().map(Step::toString).toList(),
        run.loopStart(),
        run.folded());
  }

  Run toRun() {
    if (steps.size() > Run.MOST_STEPS) {
      throw new BadInput("a run may have " + Text.count(Run.MOST_STEPS, "step") + " at most");
    } else if (folded < 0 || loopStart < Run.NO_LOOP || loopStart >= steps.size()) {
      throw new BadInput("the run's loop or fold lies outside it");
    }
    return new Run(toScope(), steps.stream().map(RunData::toStep).toList(), loopStart)
        .folding(folded);
  }

  private Scope toScope() {
    try {
      Scope read = Scope.smallest();
      for (Map.Entry<String, String> setting : scope.entrySet()) {
        read = read.with(setting.getKey(), setting.getValue());
      }
      ScopeSettings.requirePossible(read);
      return read;
    } catch (IllegalArgumentException e) {
      throw new BadInput(String.valueOf(e.getMessage()), e);
    }
  }

  private static Step toStep(String text) {
    return StepSyntax.parse(text).orElseThrow(() -> new BadInput("'" + text + "' is not a step"));
  }
}
