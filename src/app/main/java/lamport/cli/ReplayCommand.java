package lamport.cli;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import lamport.checker.check.ReplayResult;
import lamport.checker.check.Supervisor;
import lamport.checker.load.BuiltIn;
import lamport.checker.load.Subject;
import lamport.checker.replay.RunReader;
import lamport.checker.replay.SavedRun;
import lamport.course.exercise.Exercise;
import lamport.course.exercise.ScopeSettings;
import lamport.io.BadInput;
import lamport.semantics.Bound;
import lamport.semantics.Requirement;
import lamport.semantics.Scope;
import lamport.views.page.ResultPages;
import lamport.views.report.JsonReport;
import lamport.views.report.Report;
import lamport.views.report.Reports;
import lamport.views.report.TextReport;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

@Command(
    description = {
      "Play a saved run again, on the same protocol or on another.",
      "Exit status: 1 if it breaks a property, 0 if it does not, 3 if it no longer fits the protocol."
    },
    footer = {
      "  lamport check Mine.java --save run.txt",
      "  lamport replay run.txt",
      "  lamport replay run.txt Mended.java --report page.html"
    })
final class ReplayCommand extends ProtocolCommand {
  @Parameters(
      index = "0",
      paramLabel = "RUN",
      description = "A file that --save wrote, or that you typed.")
  Path file = Path.of("");

  @Parameters(
      index = "1..*",
      paramLabel = LABEL,
      description = DESCRIPTION + " By default, the one that the run names.")
  List<String> arguments = new ArrayList<>();

  @Mixin OutputOptions output = new OutputOptions();

  @Override
  public Integer call() {
    if (file.toString().endsWith(".java")) {
      throw new BadInput("the run comes first, as in `lamport replay run.txt " + file + "`");
    }
    RunReader.ParsedRun read = RunReader.read(file);
    output.requireWritable();
    boolean namesSpecs = !specs.isEmpty();
    boolean namesExercise = exerciseName != null;
    List<String> named = namedIn(read.saved(), file, arguments);
    List<Requirement> watched = read.saved().requirements();
    // A specification that is named here is meant to be watched, whatever the file says.
    Subject subject =
        load(
            named,
            watched == null || namesSpecs || namesExercise
                ? null
                : watched.stream().map(Requirement::toString).toList());
    reportUnknownNames(read, subject);
    SavedRun saved =
        watched != null && namesSpecs
            ? read.saved().alsoWatching(subject.specification().requirements())
            : read.saved();
    Exercise exercise = exercise();
    SavedRun played =
        exercise != null && (namesExercise || watched == null)
            ? under(exercise, saved, subject)
            : saved;
    ReplayResult replay = Supervisor.run(() -> ReplayResult.of(subject, played));
    Report.Replay report = Reports.of(replay);
    List<Integer> lines = read.stepLines();
    print(output.json ? JsonReport.of(report, lines) : TextReport.of(report, lines));
    output.save(replay.runs(), replay.watched(), subject, named);
    output.draw(() -> ResultPages.of(report));
    return replay.verdict().exitStatus;
  }

  /** The run keeps the faults that its own steps need. */
  private static SavedRun under(Exercise exercise, SavedRun saved, Subject subject) {
    Scope own = saved.run().scope();
    Scope scope = exercise.scopes().faultsIn(own, subject.problem());
    for (Bound bound : Bound.values()) {
      scope = scope.with(bound, Math.max(scope.get(bound), own.get(bound)));
    }
    scope = own.reorders() ? scope.with(ScopeSettings.NETWORK, "reorder") : scope;
    List<Requirement> watched = new ArrayList<>(exercise.declarationsFor(subject).requirements());
    Optional.ofNullable(saved.requirements()).ifPresent(watched::addAll);
    return new SavedRun(
        saved.run().in(scope),
        saved.protocol(),
        saved.sources(),
        saved.specs(),
        saved.exercise(),
        watched,
        saved.breaks());
  }

  /**
   * A name that means nothing may be a slip, or a property of the protocol that the run was made
   * on.
   */
  private void reportUnknownNames(RunReader.ParsedRun read, Subject subject) {
    for (Map.Entry<Requirement, Integer> named : read.nameLines().entrySet()) {
      Requirement property = named.getKey();
      if (subject.requirements().contains(property)
          || BuiltIn.requirements().contains(property)
          || property.equals(Requirement.NO_EXCEPTION)) {
        continue;
      }
      String missing =
          "%s:%s: there is no property '%s'".formatted(file, named.getValue(), property);
      if (property.equals(read.saved().breaks())
          || read.saved().protocol() == null
          || arguments.isEmpty()) {
        throw new BadInput(
            missing + "; choose from " + subject.requirements() + ", or name its file with --spec");
      }
      note(missing + " in " + subject.name() + ", so it is not watched");
    }
  }
}
