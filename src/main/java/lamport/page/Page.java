package lamport.page;

import java.util.List;

/**
 * All that a report shows. Every string is plain text.
 *
 * @param summary the last word on the whole result
 */
public record Page(String title, String summary, List<Figure> figures, List<Table> tables) {
  /** A table that follows the figures. */
  public record Table(String title, List<String> headings, List<List<Cell>> rows) {
    public static Table plain(String title, List<String> headings, List<List<String>> rows) {
      return new Table(
          title, headings, rows.stream().map(row -> row.stream().map(Cell::new).toList()).toList());
    }
  }

  /** The style is a class of page.css, or empty. */
  public record Cell(String text, String style) {
    Cell(String text) {
      this(text, "");
    }
  }
}
