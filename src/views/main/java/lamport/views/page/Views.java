package lamport.views.page;

import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import lamport.io.TextFiles;
import org.checkerframework.checker.nullness.qual.Nullable;

/**
 * Writes a page to the files that the user asked for. A path is null if that file is not wanted.
 */
public record Views(@Nullable Path html, @Nullable Path svg, @Nullable Path shiviz) {
  /**
   * The page and the log get every figure, and the SVG the first.
   *
   * @param news gets one line for each file, which says that it was written or why it was not
   */
  public void write(Page page, Consumer<String> news) {
    List<Figure> figures = page.figures();
    if (html != null) {
      write(html, HtmlPage.of(page), "the page", news);
    }
    if (svg != null && figures.isEmpty()) {
      news.accept("there is no run to draw, so " + svg + " was not written");
    } else if (svg != null && !figures.get(0).isDrawable()) {
      news.accept(Figure.DRAWING_LIMIT + ", so " + svg + " was not written");
    } else if (svg != null) {
      String which = figures.size() == 1 ? "" : " of the first of " + figures.size() + " runs";
      write(svg, SvgFile.of(figures.get(0)), "the picture" + which, news);
    }
    if (shiviz != null && figures.isEmpty()) {
      news.accept("there is no run to export, so " + shiviz + " was not written");
    } else if (shiviz != null) {
      write(shiviz, ShiVizLog.of(figures), "the ShiViz log", news);
    }
  }

  private static void write(Path file, String text, String what, Consumer<String> news) {
    TextFiles.write(file, text);
    news.accept("wrote " + what + " to " + file);
  }
}
