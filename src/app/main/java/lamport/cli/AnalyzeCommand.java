package lamport.cli;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import lamport.course.request.ViewOptions;
import lamport.io.BadInput;
import lamport.io.TextFiles;
import lamport.lab.analyze.Analysis;
import lamport.lab.analyze.AnalysisInput;
import lamport.lab.analyze.AnalysisJson;
import lamport.lab.analyze.AnalysisPage;
import lamport.lab.analyze.AnalysisReport;
import lamport.views.execution.RandomExecution;
import org.checkerframework.checker.nullness.qual.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    description = {
      "Work out the stamps, vectors and order of one execution or log.",
      "Exit status: 1 if a claimed stamp breaks the rules or a log breaks condition I or II, 3 if that cannot be told, else 0."
    },
    sortOptions = false,
    abbreviateSynopsis = true,
    footerHeading = "%nExamples:%n",
    footer = {
      "  lamport analyze figure1 --compare p1 r4",
      "  lamport analyze --seed 7 --processes 4 --events 20 --report page.html",
      "  lamport analyze homework.txt",
      "  lamport analyze client-Log.txt server-Log.txt",
      "  lamport analyze server.log --regex '(?<host>\\w+) (?<clock>{.*}) (?<event>.*)'",
      "",
      "A typed file lists each process's events and then the messages. Stamps to check follow =.",
      "  P: p1=1 p2=2",
      "  Q: q1=1 q2=3 (2,2)",
      "  p2 -> q2",
      "Clocks start at 0 and tick by 1, unless a line says otherwise.",
      "  Q starts at 10 and ticks by 5"
    })
final class AnalyzeCommand extends Subcommand {
  @Parameters(
      arity = "0..*",
      paramLabel = "figure1|SEED|FILE",
      description =
          "The paper's Figure 1, a seed, a typed file, or the logs of one run: ShiViz, GoVector, or what a program printed.")
  List<Path> sources = new ArrayList<>();

  @Option(
      names = "--compare",
      arity = "2",
      paramLabel = "A B",
      hideParamSyntax = true,
      description = "Say how two events are related, and by which chain.")
  List<String> compared = new ArrayList<>();

  @Option(
      names = "--clock-condition",
      description = "Take any Lamport stamps as right that keep the Clock Condition.")
  boolean byClockCondition;

  @Option(
      names = "--regex",
      paramLabel = "PATTERN",
      description = "A log's events, in JavaScript's syntax, with groups host, clock and event.")
  @Nullable String regex;

  @Option(
      names = "--delimiter",
      paramLabel = "PATTERN",
      description = "The lines between a log's executions; a group trace names them.")
  @Nullable String delimiter;

  @Option(
      names = "--execution",
      paramLabel = "N",
      description = "Only this one of a log's executions, from 1.")
  @Nullable Integer execution;

  @Option(names = "--seed", paramLabel = "SEED", description = "A random execution.")
  @Nullable Long seed;

  @Option(names = "--processes", paramLabel = "N", description = "Its processes; by default 3.")
  int processes = 3;

  @Option(names = "--events", paramLabel = "K", description = "Its events; by default 15.")
  int events = 15;

  @Option(
      names = "--send-probability",
      paramLabel = "P",
      description = "How likely it is that an event which receives nothing sends; by default 0.5.")
  double sendProbability = 0.5;

  @Option(
      names = "--all",
      description =
          "List the events even if there are more than " + AnalysisReport.MOST_EVENTS_LISTED + ".")
  boolean listsAll;

  @Option(names = "--json", description = "Print the result as JSON.")
  boolean json;

  @Mixin ViewOptions views = new ViewOptions();

  @Override
  public Integer call() {
    if (compared.size() > 2) {
      throw new BadInput("give --compare once");
    }
    views.requireWritable();
    for (Path result : Arrays.asList(views.page, views.svg, views.shiviz)) {
      if (result != null) {
        TextFiles.requireApart(result, sources);
      }
    }
    Integer chosen = execution;
    AnalysisInput all = byClockCondition ? read().byClockConditionAlone() : read();
    Analysis analysis = new Analysis(chosen == null ? all : all.only(chosen), compared);
    print(json ? AnalysisJson.write(analysis, listsAll) : AnalysisReport.text(analysis, listsAll));
    analysis.warnings(listsAll).forEach(this::note);
    views.draw(() -> AnalysisPage.of(analysis), this);
    return analysis.verdict().exitStatus;
  }

  private AnalysisInput read() {
    Path file = sources.isEmpty() ? null : sources.get(0);
    Long given = seed;
    if (file == null && given != null) {
      return random(given);
    } else if (file == null || given != null) {
      throw new BadInput("name one of figure1, a seed and a file; see `lamport analyze --help`");
    }
    boolean isFile = sources.size() > 1 || Files.isRegularFile(file);
    if (!isFile && file.toString().matches("-?\\d{1,18}")) {
      return random(Long.parseLong(file.toString()));
    }
    refuse("a random execution", "--processes", "--events", "--send-probability");
    if (!isFile && file.toString().equalsIgnoreCase("figure1")) {
      refuseOptionsForFiles();
      return AnalysisInput.ofFigure1();
    }
    for (Path source : sources) {
      if (Files.isDirectory(source)) {
        throw new BadInput(
            source + " is a folder; name the logs in it, as in " + source + "/*Log.txt");
      }
    }
    return AnalysisInput.ofFiles(sources, regex, delimiter);
  }

  private AnalysisInput random(long chosenSeed) {
    refuseOptionsForFiles();
    if (processes < 1 || events < 1) {
      throw new BadInput("--processes and --events take whole numbers from 1 up");
    } else if (!(sendProbability >= 0 && sendProbability <= 1)) {
      throw new BadInput("--send-probability takes a number from 0 to 1");
    }
    return AnalysisInput.ofRandom(
        new RandomExecution(processes, events, sendProbability), chosenSeed);
  }

  private void refuseOptionsForFiles() {
    refuse("a log", "--regex", "--delimiter");
    refuse("a file", "--clock-condition");
  }

  private void refuse(String purpose, String... options) {
    for (String option : options) {
      if (spec.commandLine().getParseResult().hasMatchedOption(option)) {
        throw new BadInput(option + " is only for " + purpose);
      }
    }
  }
}
