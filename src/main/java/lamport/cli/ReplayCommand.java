package lamport.cli;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import lamport.check.ReplayResult;
import lamport.check.Supervisor;
import lamport.io.BadInput;
import lamport.load.BuiltIn;
import lamport.load.Subject;
import lamport.page.ResultPages;
import lamport.replay.RunReader;
import lamport.replay.SavedRun;
import lamport.report.JsonReport;
import lamport.report.Report;
import lamport.report.Reports;
import lamport.report.TextReport;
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
    RunReader.Result read = RunReader.read(file);
    output.requireWritable();
    List<String> named =
        arguments.isEmpty() && classPath.isEmpty() ? namedIn(read.saved()) : arguments;
    Subject subject = load(named);
    ReplayResult replay = Supervisor.run(() -> ReplayResult.of(subject, read.saved()));
    Report.Replay report = Reports.of(replay);
    List<Integer> lines = read.stepLines();
    print(output.json ? JsonReport.of(report, lines) : TextReport.of(report, lines));
    output.save(replay.counterexamples(), replay.saved().requirements(), subject, named);
    output.draw(() -> ResultPages.of(report));
    return replay.verdict().exitStatus;
  }

  private List<String> namedIn(SavedRun saved) {
    String name = saved.protocol();
    if (saved.sources().isEmpty() && (name == null || BuiltIn.named(name).isPresent())) {
      return List.of(name == null ? "lamport" : name);
    }
    List<Path> sources =
        saved.sources().stream().map(file.toAbsolutePath()::resolveSibling).toList();
    if (sources.isEmpty() || !sources.stream().allMatch(Files::exists)) {
      throw new BadInput(
          "%s: the code of %s is not where the run says; name it, as in `lamport replay %s Mine.java`"
              .formatted(file, name == null ? "its protocol" : name, file));
    }
    preferredClass = name;
    return sources.stream().map(Path::toString).toList();
  }
}
