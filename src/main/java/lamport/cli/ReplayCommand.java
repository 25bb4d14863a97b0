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
import lamport.replay.RunReader;
import lamport.replay.SavedRun;
import lamport.report.JsonReport;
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
    sortOptions = false,
    abbreviateSynopsis = true,
    footerHeading = "%nExamples:%n",
    footer = {
      "  lamport check Mine.java --save run.txt",
      "  lamport replay run.txt",
      "  lamport replay run.txt Mended.java --report page.html"
    })
final class ReplayCommand extends Subcommand {
  @Parameters(
      index = "0",
      paramLabel = "RUN",
      description = "A file that --save wrote, or that you typed.")
  Path file = Path.of("");

  @Parameters(
      index = "1..*",
      paramLabel = ProtocolOptions.LABEL,
      description = ProtocolOptions.DESCRIPTION + " By default, the one that the run names.")
  List<String> arguments = new ArrayList<>();

  @Mixin ProtocolOptions protocol = new ProtocolOptions();
  @Mixin OutputOptions output = new OutputOptions();
  @Mixin ViewOptions views = new ViewOptions();

  @Override
  public Integer call() {
    if (file.toString().endsWith(".java")) {
      throw new BadInput("the run comes first, as in `lamport replay run.txt " + file + "`");
    }
    RunReader.Result read = RunReader.read(file);
    output.requireWritable();
    views.requireWritable();
    List<String> named =
        arguments.isEmpty() && protocol.classPath.isEmpty() ? namedIn(read.saved()) : arguments;
    Subject subject = protocol.load(named);
    ReplayResult replay = Supervisor.run(() -> ReplayResult.of(subject, read.saved()));
    print(
        output.json
            ? JsonReport.of(Reports.of(replay), read.stepLines())
            : TextReport.of(Reports.of(replay), read.stepLines()));
    output.write(replay.counterexamples(), replay.saved().requirements(), subject, named, err());
    views.write(replay, err());
    return replay.verdict().exitStatus;
  }

  private List<String> namedIn(SavedRun saved) {
    String name = saved.protocol();
    if (saved.sources().isEmpty() && (name == null || BuiltIn.named(name).isPresent())) {
      return List.of(name == null ? "lamport" : name);
    }
    List<Path> sources =
        saved.sources().stream()
            .map(source -> file.toAbsolutePath().resolveSibling(source))
            .toList();
    if (sources.isEmpty() || !sources.stream().allMatch(Files::exists)) {
      throw new BadInput(
          file
              + ": the code of "
              + (name == null ? "its protocol" : name)
              + " is not where the run says;"
              + " name it, as in `lamport replay "
              + file
              + " Mine.java`");
    }
    protocol.preferredClass = name;
    return sources.stream().map(Path::toString).toList();
  }
}
