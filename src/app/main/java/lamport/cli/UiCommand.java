package lamport.cli;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.CountDownLatch;
import lamport.checker.load.BuiltIn;
import lamport.checker.load.Folders;
import lamport.checker.replay.RunReader;
import lamport.checker.replay.RunReader.ParsedRun;
import lamport.checker.replay.SavedRun;
import lamport.checker.replay.StepSyntax;
import lamport.course.request.RunFiles;
import lamport.course.request.SteppingRequest;
import lamport.io.BadInput;
import lamport.io.TextFiles;
import lamport.problems.mutex.Mutex;
import lamport.ui.LiveProtocol;
import lamport.ui.ProtocolWorkbench;
import lamport.ui.SheetWorkbench;
import lamport.ui.Workbench;
import lamport.ui.WorkbenchServer;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Option;

@Command(
    description = {
      "Open a workbench in the browser: take steps by clicking, branch off a counterexample, and have a file"
          + " checked again whenever it is saved.",
      "In the place of a protocol it takes a saved run, a typed execution, or figure1. With nothing named,"
          + " you build an execution by hand.",
      "It listens on this machine only, until Ctrl-C."
    },
    sortOptions = false,
    abbreviateSynopsis = true,
    footerHeading = "%nExamples:%n",
    footer = {
      "  lamport ui Mine.java",
      "  lamport ui lamport --network reorder",
      "  lamport ui run.txt",
      "  lamport ui"
    })
final class UiCommand extends Subcommand {
  private static final long MOST_BYTES = 16L << 20;
  private static final int FIRST_PORT = 1024;
  private static final int LAST_PORT = 65_535;

  @Mixin SteppingRequest request = new SteppingRequest();

  @Option(names = "--port", paramLabel = "PORT", description = "By default, any that is free.")
  int port;

  @Override
  public Integer call() {
    if (port != 0 && (port < FIRST_PORT || port > LAST_PORT)) {
      throw new BadInput("--port takes a whole number from " + FIRST_PORT + " to " + LAST_PORT);
    }
    try (Workbench workbench = workbench();
        WorkbenchServer server = WorkbenchServer.start(workbench, port)) {
      print(
          "Open this address in a browser. Ctrl-C ends the workbench.\n\n  "
              + server.address()
              + "\n");
      awaitCtrlC();
    }
    return 0;
  }

  private Workbench workbench() {
    List<String> arguments = request.search.arguments;
    if (arguments.isEmpty() && request.search.classPath.isEmpty()) {
      return withoutProtocol(SheetWorkbench.blank());
    }
    String first = arguments.isEmpty() ? "" : arguments.get(0);
    Path file = TextFiles.path(first);
    if (arguments.size() == 1 && first.equalsIgnoreCase("figure1") && !Files.exists(file)) {
      return withoutProtocol(SheetWorkbench.ofFigure1());
    } else if (!Files.isRegularFile(file)
        || Folders.mayHoldCode(file)
        || BuiltIn.named(first).isPresent()) {
      return new ProtocolWorkbench(new LiveProtocol(request, null));
    }
    SavedRun saved;
    try {
      ParsedRun read = RunReader.read(file);
      saved = read.saved();
      if (arguments.size() == 1
          && saved.sources().isEmpty()
          && request.search.classPath.isEmpty()) {
        read.requireKnownSteps(file, new Mutex()); // No built-in has a local action of its own.
      }
    } catch (BadInput noRun) {
      return withoutProtocol(sheetIn(file, noRun));
    }
    request.search.arguments = arguments.subList(1, arguments.size());
    new RunFiles(request.search).completeFrom(saved, file);
    if (request.search.exerciseName == null) {
      request.search.scope.impliedProperty = Objects.toString(saved.breaks(), "");
    }
    return new ProtocolWorkbench(new LiveProtocol(request, saved.run()));
  }

  /**
   * Opens a file that did not parse as a run as a typed execution. If it looks like a run with a
   * mistake in it, the run's error is thrown instead.
   */
  private SheetWorkbench sheetIn(Path file, BadInput noRun) {
    if (request.search.arguments.size() > 1 || isMeantAsRun(file)) {
      throw noRun;
    }
    return SheetWorkbench.of(file);
  }

  private static boolean isMeantAsRun(Path file) {
    return TextFiles.read(file, MOST_BYTES)
        .lines()
        .map(line -> line.replaceFirst("#.*", "").strip())
        .anyMatch(
            line ->
                line.matches("(?i)lamport run\\b.*|protocol \\S+")
                    || StepSyntax.parse(line)
                        .filter(
                            step -> StepSyntax.isBuiltIn(step) && !step.action.kind.takesMessage())
                        .isPresent());
  }

  private Workbench withoutProtocol(SheetWorkbench workbench) {
    for (OptionSpec option : spec.commandLine().getParseResult().matchedOptions()) {
      if (!option.longestName().equals("--port")) {
        throw new BadInput(
            "%s is only for a protocol; name one, as in `lamport ui lamport %s ...`"
                .formatted(option.longestName(), option.longestName()));
      }
    }
    return workbench;
  }

  private static void awaitCtrlC() {
    CountDownLatch pressed = new CountDownLatch(1);
    Thread hook = new Thread(pressed::countDown);
    try {
      Runtime.getRuntime().addShutdownHook(hook);
      pressed.await();
    } catch (IllegalStateException shutdownHasBegun) {
      // Ctrl-C came just after the address was printed, so there is nothing to wait for.
    } catch (InterruptedException e) {
      Runtime.getRuntime().removeShutdownHook(hook);
      Thread.currentThread().interrupt();
    }
  }
}
