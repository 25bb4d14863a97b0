package lamport.lab.analyze;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import lamport.io.BadInput;
import lamport.io.Text;
import lamport.io.TextFiles;
import lamport.views.execution.RandomExecution;
import org.checkerframework.checker.nullness.qual.Nullable;

/** The executions that were read from files or generated, before they are analyzed. */
public record AnalysisInput(NumberedLines source, List<AnnotatedExecution> executions) {
  static final String FIGURE_1 = "/lamport/lab/analyze/figure1.txt";

  private static final long MOST_BYTES = 1000L << 20;
  private static final int MOST_FILES_NAMED = 3;

  public static AnalysisInput ofFigure1() {
    return ofSheet("figure1", TextFiles.resource(FIGURE_1));
  }

  static AnalysisInput ofSheet(String name, String text) {
    NumberedLines source = new NumberedLines(name);
    AnnotatedExecution read = TypedReader.read(source, text);
    if (read.execution().size() == 0) {
      String advice = "list each process's events, as in P: p1 p2, or write P sends m to Q";
      throw new BadInput(name + ": it has no event; " + advice);
    }
    return new AnalysisInput(source, List.of(read));
  }

  public static AnalysisInput ofRandom(RandomExecution generator, long seed) {
    NumberedLines source = new NumberedLines("seed " + seed);
    source.requireWithinLimits(generator.events(), generator.processes());
    return new AnalysisInput(
        source, List.of(new AnnotatedExecution(generator.generate(seed), List.of())));
  }

  /**
   * Reads one sheet, or the logs of one run. Logs with JSON clocks on lines of their own are in the
   * format of ShiViz, and any others are what a program printed.
   */
  public static AnalysisInput ofFiles(
      List<Path> files, @Nullable String regex, @Nullable String delimiter) {
    List<String> names = files.stream().map(Path::toString).toList();
    NumberedLines source = new NumberedLines(nameOf(names));
    if (files.size() > 1 && files.stream().mapToLong(f -> f.toFile().length()).sum() > MOST_BYTES) {
      throw new BadInput(
          source.name + ": together they pass the limit of " + (MOST_BYTES >> 20) + " MB");
    }
    List<LogText> logs = new ArrayList<>();
    int lines = 0;
    for (Path file : files) {
      String read = TextFiles.read(file, MOST_BYTES).replace("\r\n", "\n").replace('\r', '\n');
      String text = read.endsWith("\n") ? read : read + "\n";
      source.addFile(file.toString(), lines);
      // A file that was made by joining others may have byte order marks in the middle.
      LogText log = new LogText(source, text.replace("\n\uFEFF", "\n"), lines);
      logs.add(log);
      lines += log.lines();
    }
    if (regex == null && delimiter == null) {
      return ofTexts(source, logs);
    }
    Pattern pattern =
        regex == null || delimiter != null ? null : LogFormat.eventPattern(regex, "--regex");
    return new AnalysisInput(
        source,
        pattern != null && ProgramLog.hasPlainClock(logs.get(0), pattern)
            ? List.of(ProgramLog.read(source, logs, pattern))
            : LogReader.read(source, logs, regex, delimiter));
  }

  private static AnalysisInput ofTexts(NumberedLines source, List<LogText> logs) {
    List<LogText> written = logs.stream().filter(log -> !log.toString().isBlank()).toList();
    boolean isPrinted = written.stream().anyMatch(ProgramLog::looksLikeOne);
    LogText withoutJson =
        written.stream()
            .filter(log -> !LogReader.looksLikeALog(log.toString()))
            .findFirst()
            .orElse(null);
    if (logs.size() == 1 && (withoutJson != null || written.isEmpty())) {
      // A sheet with stamps may look like a log. It has a stricter grammar, so it is tried first.
      try {
        AnalysisInput sheet = ofSheet(source.name, logs.get(0).toString());
        if (!isPrinted
            || sheet.source.skipped.size() < sheet.executions.get(0).execution().size()) {
          return sheet;
        }
      } catch (BadInput noSheet) {
        if (!isPrinted) {
          throw noSheet;
        }
      }
    }
    if (isPrinted) {
      return new AnalysisInput(source, List.of(ProgramLog.read(source, logs, null)));
    } else if (withoutJson != null) {
      String why = "it has no clock like {\"a\":1} or clock=1, and only logs are read together";
      throw new BadInput(
          source.fileOf(withoutJson.inSource(1)) + ": " + why + "; name a typed file alone");
    }
    return new AnalysisInput(source, LogReader.read(source, logs, null, null));
  }

  private static String nameOf(List<String> files) {
    return files.size() <= MOST_FILES_NAMED
        ? String.join(" + ", files)
        : files.get(0) + " + " + Text.count(files.size() - 1, "more file");
  }

  /** Returns a copy in which any Lamport stamps that keep the Clock Condition count as right. */
  public AnalysisInput byClockConditionAlone() {
    if (executions.stream().anyMatch(one -> one.isLog() && one.count(ParsedEvent::hasStamp) == 0)) {
      throw new BadInput("--clock-condition is about Lamport stamps, and this log claims none");
    }
    return new AnalysisInput(
        source, executions.stream().map(e -> e.with(e.rules().withConditionAlone())).toList());
  }

  /** Returns a copy with only one of the executions, which are numbered from 1. */
  public AnalysisInput only(int number) {
    if (number < 1 || number > executions.size()) {
      throw new BadInput(
          source.name + " has " + Text.count(executions.size(), "execution") + ", numbered from 1");
    }
    return new AnalysisInput(source, List.of(executions.get(number - 1)));
  }
}
