package lamport.cli;

import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.List;
import lamport.io.ResultKind;
import lamport.io.TextFiles;
import lamport.load.Subject;
import lamport.replay.Counterexample;
import lamport.replay.RunWriter;
import lamport.replay.SavedRun;
import lamport.replay.Trace;
import lamport.semantics.Requirement;
import org.checkerframework.checker.nullness.qual.Nullable;
import picocli.CommandLine.Option;

/** The result as JSON, and a run as a file to replay. */
final class OutputOptions {
  @Option(names = "--json", order = 40, description = "Print the result as JSON.")
  boolean json;

  @Option(
      names = "--save",
      order = 41,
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
            : arguments.stream()
                .map(
                    source ->
                        folder.relativize(Path.of(source).toAbsolutePath().normalize()).toString())
                .map(source -> source.isEmpty() ? "." : source.replace('\\', '/'))
                .toList();
    String name = subject.isBuiltIn() ? subject.name() : subject.protocol().type().getName();
    TextFiles.write(
        file,
        RunWriter.write(new SavedRun(trace.run(), name, sources, requirements, breaks), trace));
  }

  void requireWritable() {
    if (runFile != null) {
      ResultKind.RUN.requireWritable(runFile);
    }
  }

  void write(
      List<Counterexample> found,
      List<Requirement> requirements,
      Subject subject,
      List<String> arguments,
      PrintWriter err) {
    Path file = runFile;
    if (file != null && found.isEmpty()) {
      err.println("lamport: there is no counterexample, so " + file + " was not written");
    } else if (file != null) {
      save(
          file, found.get(0).trace(), found.get(0).requirement(), requirements, subject, arguments);
      err.println(
          "lamport: saved the run that breaks " + found.get(0).requirement() + " to " + file);
    }
  }
}
