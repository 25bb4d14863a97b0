package lamport.cli;

import java.io.InputStream;
import java.io.PrintWriter;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;
import lamport.checker.check.Verdict;
import lamport.io.Failure;
import lamport.io.FailureKind;
import lamport.io.Text;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ScopeType;

/** Runs one command line, and turns whatever goes wrong into a message and an exit status. */
@Command(
    name = "lamport",
    description =
        "Checks mutual exclusion protocols against the conditions of Lamport's 1978 paper.",
    footerHeading = "%nExamples:%n",
    footer = {
      "  lamport check                   the paper's algorithm, by the default plan",
      "  lamport check no-tie-break      a counterexample",
      "  lamport new Mine                a skeleton to start from",
      "  lamport check Mine.java         your own protocol",
      "  lamport ui Mine.java            the same in the browser, again at each save",
      "  lamport prove Clock.java        prove your own JML contracts",
      "  lamport check --help            a command's options and examples",
      "",
      "Exit status: 0 holds, 1 violated, 2 bad input or refused, 3 unknown."
    })
public final class Commands {
  static final int BAD_INPUT = 2;

  @Option(
      names = {"-h", "--help"},
      usageHelp = true,
      scope = ScopeType.INHERIT,
      description = "Show this help.")
  boolean help;

  @Option(names = "--version", versionHelp = true, description = "Show the version.")
  boolean version;

  private final PrintWriter out;
  final Terminal terminal;

  Commands(PrintWriter out, Terminal terminal) {
    this.out = out;
    this.terminal = terminal;
  }

  public static int run(String[] typed, InputStream in, PrintWriter out, PrintWriter err) {
    return new Commands(out, new Terminal(err)).execute(typed, in);
  }

  int execute(String[] typed, InputStream in) {
    String[] args =
        typed.length == 0 || typed[0].equals("help")
            ? Stream.concat(Stream.of(typed).skip(1), Stream.of("--help")).toArray(String[]::new)
            : typed;
    CommandLine line = new CommandLine(this);
    line.getCommandSpec().version("Lamport Check " + release());
    Map<String, Supplier<Object>> commands = commands(in);
    // Reading a command's annotations takes time, so only the one that is named is set up.
    boolean named = commands.containsKey(args[0]);
    commands.keySet().removeIf(name -> named && !name.equals(args[0]));
    commands.forEach((name, command) -> line.addSubcommand(name, command.get()));
    line.setOut(out).setErr(terminal.err).setExpandAtFiles(false).setUsageHelpWidth(Text.WIDTH);
    line.setCaseInsensitiveEnumValuesAllowed(true);
    line.setParameterExceptionHandler((e, all) -> fail(e));
    line.setExecutionExceptionHandler((e, command, parsed) -> fail(e));
    try {
      return line.execute(args);
    } catch (Error e) {
      return fail(e);
    } finally {
      out.flush();
      terminal.err.flush();
    }
  }

  /** Returns the version from the jar's manifest. */
  private static String release() {
    return Optional.ofNullable(Commands.class.getPackage())
        .map(Package::getImplementationVersion)
        .orElse("(not packaged)");
  }

  private static Map<String, Supplier<Object>> commands(InputStream in) {
    Map<String, Supplier<Object>> commands = new LinkedHashMap<>();
    commands.put("check", CheckCommand::new);
    commands.put("list", ListCommand::new);
    commands.put("new", NewCommand::new);
    commands.put("replay", ReplayCommand::new);
    commands.put("step", () -> new StepCommand(in));
    commands.put("ui", UiCommand::new);
    commands.put("simulate", SimulateCommand::new);
    commands.put("prove", ProveCommand::new);
    commands.put("grade", GradeCommand::new);
    commands.put("analyze", AnalyzeCommand::new);
    commands.put("sync", SyncCommand::new);
    commands.put("experiment", ExperimentCommand::new);

    return commands;
  }

  /** Prints a failure and returns its exit status. That is never 1, which means "violated". */
  private int fail(Throwable cause) {
    if (cause instanceof ParameterException wrong) {
      String command = wrong.getCommandLine().getCommandSpec().qualifiedName();
      terminal.note(
          Text.plain(String.valueOf(wrong.getMessage())) + "; see `" + command + " --help`");
      return BAD_INPUT;
    }
    Failure failure = Failure.of(cause);
    terminal.note(failure.printed());
    return failure.kind() == FailureKind.LIMIT ? Verdict.UNKNOWN.exitStatus : BAD_INPUT;
  }
}
