package lamport.lab.analyze;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import lamport.io.BadInput;
import lamport.io.Text;
import lamport.lab.analyze.LogFile.Section;
import lamport.lab.analyze.LogFormat.Fit;
import org.checkerframework.checker.nullness.qual.Nullable;

/**
 * Reads one or more log files. The first executions of all files are merged into one execution,
 * then the second ones, and so on.
 */
final class LogReader {
  private static final Pattern SIGN_OF_A_LOG = Pattern.compile("\\{\\h*\\\\?\"|\\(\\?<clock>");

  /** GoVector names a run by the time at which the process started. */
  private static final Pattern RUN_OF_ONE_PROCESS = Pattern.compile("Execution #.*\\d:\\d\\d.*");

  /**
   * The sections of one file. If several GoVector logs were joined into one file, each process in
   * it has a series of its own.
   */
  private record Series(String name, List<Section> sections) {
    List<String> titles() {
      return sections.stream().map(Section::title).toList();
    }
  }

  private final NumberedLines source;
  private final List<LogFile> files;

  private LogReader(NumberedLines source, List<LogFile> files) {
    this.source = source;
    this.files = files;
  }

  /** Whether the text has a JSON clock or a log's pattern in it, which a sheet never has. */
  static boolean looksLikeALog(String text) {
    return SIGN_OF_A_LOG.matcher(text).find();
  }

  /** Reads the logs. A {@code regex} or {@code delimiter} that is given overrides the headers. */
  static List<AnnotatedExecution> read(
      NumberedLines source,
      List<LogText> texts,
      @Nullable String regex,
      @Nullable String delimiter) {

    List<LogFile> files = new ArrayList<>();
    for (LogText text : texts) {
      LogFormat format = LogFormat.of(source, text, regex, delimiter);
      if (!files.isEmpty()) {
        format.inherit(files.get(0).format());
      }

      files.add(new LogFile(source, text, format));
    }
    LogReader reader = new LogReader(source, files);
    return files.stream().anyMatch(file -> file.format().hasChoices())
        ? reader.readByStrictestFit()
        : reader.read(Fit.WHOLE_LINES);
  }

  /**
   * Tries each {@link Fit}, the strictest first. A wrong fit shows itself: a host's entries have
   * gaps or repeats, or more lines with clocks are skipped than read.
   */
  private List<AnnotatedExecution> readByStrictestFit() {
    Fit best = Fit.WHOLE_LINES;
    long mostEvents = 0;
    BadInput failure = null;
    for (Fit fit : Fit.values()) {
      try {
        List<AnnotatedExecution> executions = read(fit);
        long events = executions.stream().mapToLong(r -> r.execution().size()).sum();
        if (source.skipped.stream().filter(line -> looksLikeALog(line.text())).count() <= events) {
          return executions;
        }
        best = events > mostEvents ? fit : best;
        mostEvents = Math.max(events, mostEvents);
      } catch (BadInput e) {
        failure = failure == null ? e : failure;
      }
    }
    if (mostEvents == 0 && failure != null) {
      throw failure;
    }
    return read(best);
  }

  private List<AnnotatedExecution> read(Fit fit) {
    source.skipped.clear();
    source.warnings.clear();
    List<Series> all = new ArrayList<>();
    for (LogFile file : files) {
      List<Section> sections = file.sections(fit);
      if (sections.isEmpty()) {
        source.warnings.add(file.name() + " has no event");
      }
      all.addAll(seriesOf(file, sections));
    }
    if (all.isEmpty()) {
      throw new BadInput(source.name + ": it has no event");
    }
    Series first = all.get(0);
    for (Series other : all.subList(1, all.size())) {
      requireSameExecutions(first, other);
      for (int i = 0; i < first.sections().size(); i++) {
        first.sections().get(i).events().addAll(other.sections().get(i).events());
      }
    }
    return first.sections().stream().map(s -> s.events().toExecution(s.title())).toList();
  }

  private static List<Series> seriesOf(LogFile file, List<Section> sections) {
    boolean isByProcess =
        sections.stream()
            .allMatch(
                section ->
                    RUN_OF_ONE_PROCESS.matcher(section.title()).matches()
                        && !section.events().onlyHost().isEmpty());
    if (!isByProcess) {
      return List.of(new Series(file.name(), sections));
    }
    Map<String, Series> byHost = new LinkedHashMap<>();
    for (Section section : sections) {
      byHost
          .computeIfAbsent(
              section.events().onlyHost(),
              host ->
                  new Series(NumberedLines.quote(host) + " in " + file.name(), new ArrayList<>()))
          .sections()
          .add(section);
    }
    return List.copyOf(byHost.values());
  }

  private static void requireSameExecutions(Series first, Series other) {
    List<String> titles = first.titles();
    List<String> others = other.titles();
    if (titles.size() != others.size()) {
      throw new BadInput(
          (first.name() + " has " + Text.count(titles.size(), "execution"))
              + (" and " + other.name() + " has " + others.size())
              + ", so it is not known which belong together");
    }
    for (int i = 0; i < titles.size(); i++) {
      String title = titles.get(i);
      String its = others.get(i);
      boolean isNamed =
          !title.isEmpty() && !its.isEmpty() && !RUN_OF_ONE_PROCESS.matcher(title).matches();
      if (isNamed && !title.equals(its)) {
        throw new BadInput(
            (first.name() + " has the execution " + NumberedLines.quote(title))
                + (" where " + other.name() + " has " + NumberedLines.quote(its))
                + "; files that are read together have the same executions in the same order");
      }
    }
  }
}
