package lamport.cli;

import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import lamport.io.ResultKind;
import lamport.io.TextFiles;
import lamport.lab.study.ChartSvg;
import lamport.lab.study.StudyPage;
import lamport.lab.study.StudyResult;
import org.checkerframework.checker.nullness.qual.Nullable;
import picocli.CommandLine.Option;

/** Where a study's result goes. */
final class StudyOutput {
  @Option(names = "--json", order = 40, description = "Print the result as JSON.")
  boolean json;

  @Option(
      names = {"--report", "--plot"},
      order = 41,
      paramLabel = "PAGE.html",
      description =
          "Write a page with the plots; or, to a name that ends in .svg, the plots alone.")
  @Nullable Path report;

  /** Fails before the work, and not after it. */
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

  /** Returns the exit status. */
  int deliver(StudyResult result, PrintWriter out, PrintWriter err) {
    out.print(json ? result.json() : result.text());
    out.flush();
    Path file = report;
    if (file != null) {
      TextFiles.write(
          file, isPicture(file) ? ChartSvg.file(result.charts()) : StudyPage.of(result));
      err.println("lamport: wrote " + file);
    }
    return result.verdict().exitStatus;
  }

  private static boolean isPicture(Path file) {
    return file.toString().toLowerCase(Locale.ROOT).endsWith(".svg");
  }
}
