package lamport.course.request;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Supplier;
import lamport.checker.check.CheckResult;
import lamport.checker.load.Subject;
import lamport.checker.replay.Counterexample;
import lamport.io.Json;
import lamport.io.Listener;
import lamport.io.ResultKind;
import lamport.semantics.Requirement;
import lamport.views.page.ResultPages;
import org.checkerframework.checker.nullness.qual.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The output options of a check: {@code --json}, {@code --save}, and the {@link ViewOptions}. */
public final class OutputOptions {
  @Option(names = "--json", description = "Print the result as JSON.")
  public boolean json;

  @Option(
      names = "--save",
      paramLabel = "RUN",
      description = "Save the first counterexample for `lamport replay`.")
  public @Nullable Path runFile;

  @Mixin public ViewOptions views = new ViewOptions();

  /** Throws if an output file cannot be written, or if a view would overwrite {@code other}. */
  public void requireWritable(@Nullable Path other) {
    if (runFile != null) {
      ResultKind.RUN.requireWritable(runFile);
    }
    views.requireWritable(runFile, other);
  }

  /** What to print: the text, or the JSON with the text in it. */
  public String printed(String text, Supplier<ObjectNode> data) {
    return json ? Json.write(data.get().put("report", text)) : text;
  }

  public void write(CheckResult result, ProtocolRequest protocol, Listener listener) {
    save(result.runs(), result.plan().requirements(), result.subject(), protocol, listener);
    views.draw(() -> ResultPages.of(result), listener);
  }

  /** Writes the first counterexample, or else the first run to a goal, if that was asked for. */
  void save(
      List<Counterexample> found,
      List<Requirement> asked,
      Subject subject,
      ProtocolRequest protocol,
      Listener listener) {
    Path file = runFile;
    if (file != null && found.isEmpty()) {
      listener.note("there is no counterexample, so " + file + " was not written");
    } else if (file != null) {
      Counterexample first =
          found.stream().filter(run -> !run.isWitness()).findFirst().orElse(found.get(0));
      Requirement about = first.requirement();
      new RunFiles(protocol)
          .save(file, subject, first.trace(), asked, first.isWitness() ? null : about);
      listener.note(
          "saved the run that "
              + (first.isWitness() ? "reaches " : "breaks ")
              + about
              + " to "
              + file);
    }
  }
}
