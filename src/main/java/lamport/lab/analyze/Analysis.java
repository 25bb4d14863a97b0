package lamport.lab.analyze;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import lamport.execution.RandomExecution;
import lamport.io.BadInput;
import lamport.io.Text;
import lamport.io.TextFiles;
import lamport.lab.analyze.ExecutionAnalysis.Comparison;
import lamport.lab.analyze.Source.Skipped;
import org.checkerframework.checker.nullness.qual.Nullable;

/** The executions of one source, worked out. */
public final class Analysis {
  private static final long MOST_BYTES = 1000L << 20;
  private static final int MOST_SKIPPED_LINES_TOLD = 20;
  private static final int MOST_FILES_NAMED = 3;

  final Source source;
  final List<ExecutionAnalysis> studies;
  final Map<ExecutionAnalysis, Comparison> comparisons = new HashMap<>();

  private Analysis(Source source, List<ExecutionAnalysis> studies) {
    this.source = source;
    this.studies = studies;
  }

  public static Analysis ofFigure1() {
    Source source = new Source("figure1");
    String text = TextFiles.resource("/lamport/lab/analyze/figure1.txt");
    return of(source, List.of(TypedReader.read(source, text)));
  }

  public static Analysis ofRandom(RandomExecution generator, long seed) {
    Source source = new Source("seed " + seed);
    source.requireWithinLimits(generator.events(), generator.processes());
    return of(source, List.of(new AnnotatedExecution("", generator.generate(seed), List.of())));
  }

  /** Logs, if they have JSON clocks in them or a pattern is given; else one typed file. */
  public static Analysis ofFiles(
      List<Path> files, @Nullable String regex, @Nullable String delimiter) {
    List<String> names = files.stream().map(Path::toString).toList();
    Source source = new Source(nameOf(names));
    if (files.size() > 1 && files.stream().mapToLong(f -> f.toFile().length()).sum() > MOST_BYTES) {
      throw new BadInput(
          source.name + ": together they pass the limit of " + (MOST_BYTES >> 20) + " MB");
    }
    List<LogText> logs = new ArrayList<>();
    int lines = 0;
    for (Path file : files) {
      String read = TextFiles.read(file, MOST_BYTES).replace("\r\n", "\n").replace('\r', '\n');
      String text = read.endsWith("\n") ? read : read + "\n";
      if (regex == null && delimiter == null && !LogReader.looksLikeALog(text)) {
        if (files.size() == 1) {
          return of(source, List.of(TypedReader.read(source, text)));
        } else if (!text.isBlank()) {
          throw new BadInput(
              file
                  + ": it has no clock like {\"a\":1}, and only logs are read together; name a"
                  + " typed file alone");
        }
      }
      source.addFile(file.toString(), lines);
      // Files that were joined into one keep their byte order marks.
      LogText log = new LogText(source, text.replace("\n\uFEFF", "\n"), lines);
      logs.add(log);
      lines += log.lines();
    }
    return of(source, LogReader.read(source, logs, regex, delimiter));
  }

  private static String nameOf(List<String> files) {
    return files.size() <= MOST_FILES_NAMED
        ? String.join(" + ", files)
        : files.get(0) + " + " + Text.count(files.size() - 1, "more file");
  }

  private static Analysis of(Source source, List<AnnotatedExecution> executions) {
    return new Analysis(source, executions.stream().map(ExecutionAnalysis::new).toList());
  }

  /** The same, with any Lamport stamps taken as right that keep the Clock Condition. */
  public Analysis byClockConditionAlone() {
    List<AnnotatedExecution> executions = studies.stream().map(study -> study.annotated).toList();
    if (executions.stream().anyMatch(AnnotatedExecution::isLog)) {
      throw new BadInput(
          "--clock-condition is only for a typed file; a log claims no Lamport stamp");
    }
    return of(
        source, executions.stream().map(r -> r.with(r.rules().withConditionAlone())).toList());
  }

  /** One of the executions, counted from 1. */
  public Analysis only(int number) {
    if (number < 1 || number > studies.size()) {
      throw new BadInput(
          source.name + " has " + Text.count(studies.size(), "execution") + ", numbered from 1");
    }
    return new Analysis(source, List.of(studies.get(number - 1)));
  }

  /** Compares two events in each execution that has both. */
  public void compare(String a, String b) {
    for (ExecutionAnalysis study : studies) {
      Optional<Integer> first = study.find(a);
      Optional<Integer> second = study.find(b);
      if (first.isPresent() && second.isPresent()) {
        comparisons.put(study, study.compare(first.get(), second.get()));
      }
    }
    if (comparisons.isEmpty()) {
      ExecutionAnalysis study = studies.get(0);
      throw new BadInput(
          source.name
              + " has no event "
              + Source.quote(study.find(a).isEmpty() ? a : b)
              + "; its events have names like "
              + Source.quote(study.annotated.name(0)));
    }
  }

  public boolean hasFaults() {
    return studies.stream().anyMatch(study -> !study.marking.faults.isEmpty());
  }

  /** A line on each of the file's lines that no event took; on the first few, unless all. */
  public List<String> warnings(boolean all) {
    List<String> lines = new ArrayList<>();
    for (Skipped skipped : source.skipped) {
      if (!all && lines.size() == MOST_SKIPPED_LINES_TOLD) {
        int rest = source.skipped.size() - lines.size();
        lines.add("no event took " + Text.count(rest, "more line") + " either; --all lists them");
        break;
      }
      lines.add(source.place(skipped.line()) + ": no event took " + skipped.text());
    }
    source.warnings.forEach(doubt -> lines.add(source.name + ": " + doubt));
    return lines;
  }

  /** The execution's own title, or its number if it needs one. */
  String titleOf(int index) {
    String title = studies.get(index).annotated.title();
    return title.isEmpty() && studies.size() > 1 ? "Execution " + (index + 1) : title;
  }
}
