package lamport.lab.study;

import java.util.List;
import lamport.checker.check.Verdict;
import lamport.io.Text;
import lamport.io.TextFiles;
import org.jsoup.Jsoup;
import org.jsoup.nodes.DataNode;
import org.jsoup.nodes.Document;
import org.jsoup.nodes.Element;

/** A study's result as one page, with no script and nothing to fetch. */
public final class StudyPage {
  private StudyPage() {}

  public static String of(StudyResult result) {
    Document page = Jsoup.parse(TextFiles.resource("/lamport/lab/study/page.html"));
    page.outputSettings().prettyPrint(false);
    page.title(Text.plain(result.title()));
    page.head()
        .appendElement("style")
        .appendChild(new DataNode(TextFiles.resource("/lamport/lab/study/page.css")));
    Element main = page.expectFirst("main");
    main.appendElement("h1").text(Text.plain(result.title()));
    main.appendElement("p").text(result.method());
    Element list = main.appendElement("dl");
    for (Hypothesis hypothesis : result.hypotheses()) {
      Verdict verdict = hypothesis.verdict();
      list.appendElement("dt").addClass(verdict.toString()).text(result.word(verdict));
      Element entry = list.appendElement("dd");
      entry.appendElement("strong").text(hypothesis.statement());
      entry.appendText(Text.plain(hypothesis.evidence()));
    }
    result.remarks().forEach(remark -> main.appendElement("p").text(remark));
    for (Chart chart : result.charts()) {
      Element figure = main.appendElement("figure");
      // page.css shows the one that suits the width of the screen.
      figure.appendChild(ChartSvg.image(List.of(chart), ChartSvg.WIDE).addClass("wide"));
      figure.appendChild(ChartSvg.image(List.of(chart), ChartSvg.NARROW).addClass("narrow"));
    }
    Element table = main.appendElement("figure").appendElement("table");
    for (List<String> cells : result.table().shown()) {
      String tag = table.childrenSize() == 0 ? "th" : "td";
      Element row = table.appendElement("tr");
      cells.forEach(cell -> row.appendElement(tag).text(cell));
    }
    return page.outerHtml();
  }
}
