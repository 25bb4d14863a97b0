package lamport.cli;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import lamport.checker.check.Stepping;
import lamport.checker.check.Verdict;
import lamport.checker.replay.Run;
import lamport.checker.replay.RunReader;
import lamport.checker.replay.RunReader.ParsedRun;
import lamport.course.request.RunFiles;
import lamport.course.request.SteppingRequest;
import org.checkerframework.checker.nullness.qual.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
    description = {
      "Be the scheduler: take one step at a time, undo, save, or search from where you are.",
      "The scope defaults to 2 processes, 1 round and 1 application message."
    },
    sortOptions = false,
    abbreviateSynopsis = true,
    footerHeading = "%nExamples:%n",
    footer = {
      "  lamport step no-tie-break",
      "  lamport step Mine.java --processes 3",
      "  lamport step Mine.java --from run.txt"
    })
final class StepCommand extends Subcommand {
  @Mixin SteppingRequest request = new SteppingRequest();

  @Option(
      names = "--from",
      paramLabel = "RUN",
      description = "Start at the end of a saved run, in its scope and by default on its protocol.")
  @Nullable Path from;

  private final InputStream in;

  StepCommand(InputStream in) {
    this.in = in;
  }

  @Override
  public Integer call() throws IOException {
    Path file = from;
    ParsedRun read = file == null ? null : RunReader.read(file);
    if (file != null && read != null) {
      new RunFiles(request.search).completeFrom(read.saved(), file);
    }
    Stepping stepping = request.load(this);
    if (file != null && read != null) {
      read.requireKnownSteps(file, stepping.subject.problem());
    }
    Run start = request.start(stepping.subject, read == null ? null : read.saved().run());
    Stepper stepper = new Stepper(this, stepping, start.firstSteps(start.steps().size()));
    stepper.converse(new BufferedReader(new InputStreamReader(in, StandardCharsets.UTF_8)));
    return stepper.hasViolation() ? Verdict.VIOLATED.exitStatus : 0;
  }
}
