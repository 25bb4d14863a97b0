package lamport.views.page;

import java.util.List;
import java.util.Map;

/**
 * All that a report shows. Every string is plain text.
 *
 * @param summary a short statement of the overall result
 * @param commentaries for those figures that have one
 */
public record Page(
    String title,
    String summary,
    List<Figure> figures,
    List<PageTable> tables,
    Map<Figure, Commentary> commentaries) {
  public Page(String title, String summary, List<Figure> figures, List<PageTable> tables) {
    this(title, summary, figures, tables, Map.of());
  }

  /** A table that follows the figures. */
  public record PageTable(String title, List<String> headings, List<List<TableCell>> rows) {
    public static PageTable plain(String title, List<String> headings, List<List<String>> rows) {
      return new PageTable(
          title,
          headings,
          rows.stream().map(row -> row.stream().map(TableCell::new).toList()).toList());
    }
  }

  /** The style is a class of page.css, or empty. */
  public record TableCell(String text, String style) {
    TableCell(String text) {
      this(text, "");
    }
  }
}
