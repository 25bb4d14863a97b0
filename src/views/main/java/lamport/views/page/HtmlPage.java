package lamport.views.page;

import java.util.Base64;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import lamport.io.Text;
import lamport.io.TextFiles;
import lamport.views.page.Grid.RowOrder;
import lamport.views.page.Legend.LegendItem;
import lamport.views.page.Page.PageTable;
import org.apache.commons.codec.digest.DigestUtils;
import org.jsoup.Jsoup;
import org.jsoup.nodes.DataNode;
import org.jsoup.nodes.Document;
import org.jsoup.nodes.Element;

/** Fills in page.html. Text goes in as text nodes only, so none of it can become markup. */
public final class HtmlPage {
  private static final int MOST_PROCESSES_ON_A_PHONE = 4;
  private static final int MOST_EVENTS_DRAWN_THRICE = 100;

  private HtmlPage() {}

  public static String of(Page page) {
    Document document = Jsoup.parse(resources("page.html"));
    document.outputSettings().prettyPrint(false);
    document.title(Text.plain(page.title()));
    document.expectFirst("h1").text(Text.plain(page.title()));
    document.expectFirst(".summary").text(Text.plain(page.summary()));
    Element main = document.expectFirst("main");
    Element blank = main.expectFirst(".figure");
    blank.remove();
    for (Figure figure : page.figures()) {
      Element section = blank.clone();
      addSection(document, section, figure.title);
      fill(section, figure);
      Commentary commentary = page.commentaries().get(figure);
      if (commentary != null && figure.isDrawable()) {
        commentary.addTo(section);
      }
    }
    for (PageTable table : page.tables()) {
      addSection(document, sectionOf(table), table.title());
    }
    String script =
        resources(
            "order.js",
            "panels.js",
            "comparison.js",
            "drawing.js",
            "search.js",
            "matrices.js",
            "source.js",
            "viewer.js",
            "keys.js");
    // The browser itself then refuses any other script, and any request.
    String policy = "default-src 'none'; img-src data:; style-src 'unsafe-inline'; script-src ";
    document.expectFirst("meta[http-equiv]").attr("content", policy + hashOf(script));
    String style = resources("colours.css", "diagram.css", "page.css", "viewer.css", "source.css");
    document.head().appendElement("style").appendChild(new DataNode(style));
    document.body().appendElement("script").appendChild(new DataNode(script));
    return document.outerHtml() + "\n";
  }

  private static void addSection(Document document, Element section, String title) {
    Element main = document.expectFirst("main").appendChild(section);
    section.id("part-" + main.childrenSize());
    Element link = document.expectFirst("nav").appendElement("a");
    link.attr("href", "#" + section.id()).text(Text.plain(title));
  }

  private static void fill(Element section, Figure figure) {
    section.expectFirst(".cause").text(Text.plain(figure.cause));
    Element remarks = section.expectFirst(".remarks");
    figure.remarks.forEach(line -> remarks.appendElement("li").text(Text.plain(line)));
    if (figure.isDrawable()) {
      addDiagram(section.expectFirst(".by-step"), Layout.of(figure, RowOrder.BY_STEP));
      addDiagram(section.expectFirst(".by-stamp"), Layout.of(figure, RowOrder.BY_STAMP));
      if (figure.processes() <= MOST_PROCESSES_ON_A_PHONE
          && figure.execution.size() <= MOST_EVENTS_DRAWN_THRICE) {
        addDiagram(section.expectFirst(".compact"), Layout.of(figure, RowOrder.COMPACT));
      }
      addLegend(section.expectFirst(".legend"), figure);
      section.expectFirst(".show-ticks").attr("checked", figure.showsTicks);
      section.expectFirst(".data").appendChild(new DataNode(FigureJson.of(figure)));
    } else {
      section.select(".controls, .stage, .data").remove();
      Svg.add(section, "p", "left-out")
          .text("The diagram is left out: " + Figure.DRAWING_LIMIT + ".");
    }
    if (figure.showsMatrices) {
      Matrices.addTo(section, figure);
    }
  }

  private static void addDiagram(Element holder, Layout layout) {
    Grid grid = layout.grid;
    Heading names = new Heading(grid);
    Element heading = Svg.root("drawing heading", grid.width, names.height());
    names.draw(heading);
    Element body = Svg.root("drawing body", grid.width, grid.height());
    body.attr("data-lane-width", Svg.number(grid.laneWidth));
    new Diagram(layout).draw(body.attr("aria-label", "Space-time diagram"), true);

    holder.attr("style", "--width:" + Svg.number(grid.width) + "px");
    holder.appendChild(heading).appendChild(body);
    if (layout.leftOut > 0) {
      String words = " found no room; point at a line or an event to read its text.";
      Svg.add(holder, "p", "left-out").text(Text.count(layout.leftOut, "label") + words);
    }
  }

  private static void addLegend(Element list, Figure figure) {
    for (LegendItem entry : Legend.of(figure)) {
      Element key = Svg.root("drawing", Legend.KEY_WIDTH, Legend.KEY_HEIGHT);
      entry.key().accept(Svg.group(key, "", Legend.KEY_WIDTH / 2, Legend.KEY_HEIGHT / 2));
      list.appendElement("li").appendChild(key).appendText(entry.words());
    }
  }

  private static Element sectionOf(PageTable table) {
    Element section = new Element("section");
    section.appendElement("h2").text(Text.plain(table.title()));
    Element grid = Svg.add(section, "div", "sheet").appendElement("table");
    Element headings = grid.appendElement("thead").appendElement("tr");
    table.headings().forEach(heading -> headings.appendElement("th").text(Text.plain(heading)));
    Element body = grid.appendElement("tbody");
    for (List<Page.TableCell> cells : table.rows()) {
      Element row = body.appendElement("tr");
      for (int column = 0; column < cells.size(); column++) {
        Page.TableCell cell = cells.get(column);
        Svg.add(row, "td", cell.style())
            .attr("data-heading", Text.plain(table.headings().get(column)))
            .text(Text.plain(cell.text()));
      }
    }
    return section;
  }

  private static String resources(String... names) {
    return Stream.of(names)
        .map(name -> TextFiles.resource("/lamport/page/" + name))
        .collect(Collectors.joining("\n"));
  }

  private static String hashOf(String script) {
    return "'sha256-" + Base64.getEncoder().encodeToString(DigestUtils.sha256(script)) + "'";
  }
}
