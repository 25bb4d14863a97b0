package lamport.cli;

import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import lamport.io.ResultKind;
import lamport.io.TextFiles;
import lamport.lab.study.ChartSvg;
import lamport.lab.study.StudyPage;
import lamport.lab.study.StudyResult;
import org.checkerframework.checker.nullness.qual.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** What {@code sync} and the experiments share: they print a result, and may write its plots. */
@Command(sortOptions = false, abbreviateSynopsis = true, footerHeading = "%nExamples:%n")
abstract class StudyCommand extends Subcommand {
  @Option(names = "--json", order = 1, description = "Print the result as JSON.")
  boolean json;

  @Option(
      names = {"--report", "--plot"},
      order = 1,
      paramLabel = "PAGE.html",
      description =
          "Write a page with the plots; or, to a name that ends in .svg, the plots alone.")
  @Nullable Path report;

  /** Checks that the report can be written, so that a bad path is refused before a long run. */
  void requireWritable(List<Path> otherFiles) {
    Path file = report;
    if (file != null) {
      requireWritable(file, otherFiles);
      (isPicture(file) ? ResultKind.PICTURE : ResultKind.PAGE).requireWritable(file);
    }
  }

  static void requireWritable(Path file, List<Path> otherFiles) {
    TextFiles.requireWritable(file);
    TextFiles.requireApart(file, otherFiles);
  }

  /** Prints the result, writes the report if one was asked for, and returns the exit status. */
  final int deliver(StudyResult result) {
    print(json ? result.json() : result.text());
    Path file = report;
    if (file != null) {
      TextFiles.write(
          file, isPicture(file) ? ChartSvg.file(result.charts()) : StudyPage.of(result));
      note("wrote " + file);
    }
    return result.verdict().exitStatus;
  }

  private static boolean isPicture(Path file) {
    return file.toString().toLowerCase(Locale.ROOT).endsWith(".svg");
  }
}
