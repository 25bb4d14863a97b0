package lamport.course.request;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;
import lamport.io.Listener;
import lamport.io.ResultKind;
import lamport.io.TextFiles;
import lamport.views.page.Page;
import lamport.views.page.Views;
import org.checkerframework.checker.nullness.qual.Nullable;
import picocli.CommandLine.Option;

/**
 * The options that write a result as a page, a picture or a log. The drawing classes are loaded
 * only if one of them is given.
 */
public final class ViewOptions {
  @Option(
      names = "--report",
      paramLabel = "PAGE.html",
      description = "Write a page to step through the runs.")
  public @Nullable Path page;

  @Option(
      names = "--svg",
      paramLabel = "FILE",
      description = "Draw the first run as an SVG picture.")
  public @Nullable Path svg;

  @Option(
      names = "--shiviz",
      paramLabel = "FILE",
      description = "Write the runs as a log that ShiViz opens.")
  public @Nullable Path shiviz;

  /** Throws if an output file cannot be written or is named twice. Call it before a long search. */
  public void requireWritable(@Nullable Path... others) {
    List<Path> all = new ArrayList<>();
    Stream.concat(Stream.of(page, svg, shiviz), Arrays.stream(others))
        .forEach(file -> Optional.ofNullable(file).ifPresent(all::add));
    requireWritable(page, ResultKind.PAGE, all);
    requireWritable(svg, ResultKind.PICTURE, all);
    requireWritable(shiviz, ResultKind.LOG, all);
  }

  public void draw(Supplier<Page> content, Listener listener) {
    if (page != null || svg != null || shiviz != null) {
      new Views(page, svg, shiviz).write(content.get(), listener::note);
    }
  }

  private static void requireWritable(@Nullable Path file, ResultKind kind, List<Path> all) {
    if (file != null) {
      List<Path> others = new ArrayList<>(all);
      others.remove(file);
      TextFiles.requireApart(file, others);
      kind.requireWritable(file);
    }
  }
}
