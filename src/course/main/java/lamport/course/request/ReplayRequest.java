package lamport.course.request;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import lamport.checker.check.ReplayResult;
import lamport.checker.check.Supervisor;
import lamport.checker.check.Verdict;
import lamport.checker.load.BuiltIn;
import lamport.checker.load.Subject;
import lamport.checker.replay.RunReader;
import lamport.checker.replay.RunReader.ParsedRun;
import lamport.checker.replay.SavedRun;
import lamport.course.exercise.Exercise;
import lamport.course.exercise.ScopeSettings;
import lamport.course.marks.Scorecard;
import lamport.io.BadInput;
import lamport.io.Listener;
import lamport.io.child.ChildServer;
import lamport.semantics.Bound;
import lamport.semantics.Requirement;
import lamport.semantics.Scope;
import lamport.views.page.ResultPages;
import lamport.views.report.JsonReport;
import lamport.views.report.TextReport;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

/** A saved run that is to be played again, on the same protocol or on another. */
public final class ReplayRequest extends ProtocolRequest {
  @Parameters(
      index = "0",
      paramLabel = "RUN",
      description = "A file that --save wrote, or that you typed.")
  public Path file = Path.of("");

  @Mixin public OutputOptions output = new OutputOptions();

  /** The main method of a child JVM that answers these requests. */
  public static void main(String[] args) throws InterruptedException {
    ChildServer.serve(
        ReplayRequest.class, (request, listener) -> request.answer(listener, text -> {}));
  }

  @Parameters(
      index = "1..*",
      paramLabel = LABEL,
      description = DESCRIPTION + " By default, the one that the run names.")
  void name(List<String> words) {
    arguments = words;
  }

  /**
   * Replays the run, passes the report to {@code out}, and then writes any requested files. That
   * order keeps a full disk from losing the result.
   */
  public Answer answer(Listener listener, Consumer<String> out) {
    if (file.toString().endsWith(".java")) {
      throw new BadInput("the run comes first, as in `lamport replay run.txt " + file + "`");
    }
    ParsedRun read = RunReader.read(file);
    output.requireWritable(file);
    boolean namesSpecs = !specs.isEmpty();
    boolean namesExercise = exerciseName != null;
    boolean namesProtocol = !arguments.isEmpty();
    new RunFiles(this).completeFrom(read.saved(), file);
    List<Requirement> watched = read.saved().requirements();
    // If the user gave --spec or --exercise, load all properties and not only those in the file.
    Subject subject =
        load(
            watched == null || namesSpecs || namesExercise
                ? null
                : watched.stream().map(Requirement::toString).toList(),
            listener);
    read.requireKnownSteps(file, subject.problem());
    reportUnknownNames(read, subject, namesProtocol, listener);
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
    String printed =
        output.printed(TextReport.of(replay, read.stepLines()), () -> JsonReport.of(replay));
    out.accept(printed);
    output.save(replay.runs(), replay.watched(), subject, this, listener);
    output.views.draw(() -> ResultPages.of(replay), listener);
    Verdict verdict = replay.verdict();
    return new Answer(
        verdict,
        verdict.exitStatus,
        printed,
        Answer.verdictsOf(replay.findings()),
        Scorecard.NONE,
        "",
        List.of(),
        false,
        !replay.counterexamples().isEmpty());
  }

  /**
   * Adds an exercise's faults and properties to a saved run. The run also keeps its own faults,
   * which its steps may need.
   */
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
   * Reports the properties in the run file that the protocol lacks. That is an error, unless the
   * user is replaying on another protocol and the run is not about that property.
   */
  private void reportUnknownNames(
      ParsedRun read, Subject subject, boolean namesProtocol, Listener listener) {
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
          || !namesProtocol) {
        throw new BadInput(
            missing + "; choose from " + subject.requirements() + ", or name its file with --spec");
      }
      listener.note(missing + " in " + subject.name() + ", so it is not watched");
    }
  }
}
