package lamport.cli;

import java.nio.file.Path;
import java.util.List;
import lamport.checker.check.CheckResult;
import lamport.checker.load.Subject;
import lamport.checker.replay.Counterexample;
import lamport.checker.replay.RunWriter;
import lamport.checker.replay.SavedRun;
import lamport.checker.replay.Trace;
import lamport.course.exercise.ExerciseFile;
import lamport.io.ResultKind;
import lamport.io.TextFiles;
import lamport.semantics.Requirement;
import lamport.views.page.ResultPages;
import lamport.views.report.Reports;
import org.checkerframework.checker.nullness.qual.Nullable;
import picocli.CommandLine.Option;

/** Beside the pictures: the result as JSON, and a run as a file to replay. */
final class OutputOptions extends ViewOptions {
  @Option(names = "--json", description = "Print the result as JSON.")
  boolean json;

  @Option(
      names = "--save",
      paramLabel = "RUN",
      description = "Save the first counterexample for `lamport replay`.")
  @Nullable Path runFile;

  /** Writes a run, with the way to its protocol's code as seen from the file. */
  static void save(
      Path file,
      Trace trace,
      @Nullable Requirement breaks,
      List<Requirement> requirements,
      Subject subject,
      List<String> arguments) {
    ResultKind.RUN.requireWritable(file);
    Path folder = file.toAbsolutePath().resolveSibling("").normalize();
    List<String> sources =
        subject.isBuiltIn()
            ? List.of()
            : arguments.stream().map(source -> wayTo(Path.of(source), folder)).toList();
    List<String> specs =
        subject.specification().files().stream().map(spec -> wayTo(spec, folder)).toList();
    String name = subject.isBuiltIn() ? subject.name() : subject.protocol().type.getName();
    String exercise = subject.specification().exercise();
    if (exercise != null && !ExerciseFile.isBuiltIn(exercise)) {
      String way = wayTo(Path.of(exercise), folder);
      exercise = ExerciseFile.isBuiltIn(way) ? "./" + way : way;
    }
    SavedRun run = new SavedRun(trace.run(), name, sources, specs, exercise, requirements, breaks);
    TextFiles.write(file, RunWriter.write(run, trace));
  }

  private static String wayTo(Path file, Path folder) {
    String way = folder.relativize(file.toAbsolutePath().normalize()).toString();
    return way.isEmpty() ? "." : way.replace('\\', '/');
  }

  @Override
  void requireWritable() {
    if (runFile != null) {
      ResultKind.RUN.requireWritable(runFile);
    }
    super.requireWritable();
  }

  void write(CheckResult result, List<String> arguments) {
    save(result.runs(), result.plan().requirements(), result.subject(), arguments);
    draw(() -> ResultPages.of(Reports.of(result)));
  }

  /** Writes the first counterexample, or else the first run to a goal, if that was asked for. */
  void save(
      List<Counterexample> found,
      List<Requirement> asked,
      Subject subject,
      List<String> arguments) {
    Path file = runFile;
    if (file != null && found.isEmpty()) {
      owner().noteVerbatim("there is no counterexample, so " + file + " was not written");
    } else if (file != null) {
      Counterexample first =
          found.stream().filter(run -> !run.isWitness()).findFirst().orElse(found.get(0));
      Requirement about = first.requirement();
      save(file, first.trace(), first.isWitness() ? null : about, asked, subject, arguments);
      owner()
          .noteVerbatim(
              "saved the run that "
                  + (first.isWitness() ? "reaches " : "breaks ")
                  + about
                  + " to "
                  + file);
    }
  }
}
