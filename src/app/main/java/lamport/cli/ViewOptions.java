package lamport.cli;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import lamport.io.ResultKind;
import lamport.io.TextFiles;
import lamport.views.page.Page;
import lamport.views.page.Views;
import org.checkerframework.checker.nullness.qual.Nullable;
import picocli.CommandLine.Model.ArgSpec;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** Pictures and exports of a result. Nothing that draws is loaded unless one is asked for. */
class ViewOptions {
  @Option(
      names = "--report",
      paramLabel = "PAGE.html",
      description = "Write a page to step through the runs.")
  @Nullable Path page;

  @Option(
      names = "--svg",
      paramLabel = "FILE",
      description = "Draw the first run as an SVG picture.")
  @Nullable Path svg;

  @Option(
      names = "--shiviz",
      paramLabel = "FILE",
      description = "Write the runs as a log that ShiViz opens.")
  @Nullable Path shiviz;

  @Spec(Spec.Target.MIXEE)
  CommandSpec command = CommandSpec.create();

  /** Fails before a long search if a file could not be written after it. */
  void requireWritable() {
    requireWritable(page, ResultKind.PAGE);
    requireWritable(svg, ResultKind.PICTURE);
    requireWritable(shiviz, ResultKind.LOG);
  }

  final void draw(Supplier<Page> content) {
    if (page != null || svg != null || shiviz != null) {
      new Views(page, svg, shiviz).write(content.get(), owner()::note);
    }
  }

  final Subcommand owner() {
    return (Subcommand) command.userObject();
  }

  private void requireWritable(@Nullable Path file, ResultKind kind) {
    if (file == null) {
      return;
    }
    List<Path> others = new ArrayList<>();
    for (ArgSpec argument : command.args()) {
      if (argument.getValue() instanceof Path other) {
        others.add(other);
      }
    }
    others.remove(file);
    TextFiles.requireApart(file, others);
    kind.requireWritable(file);
  }
}
