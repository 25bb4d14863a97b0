package lamport.lab.study;

import java.util.List;
import lamport.io.TextFiles;

/** Findings as one page, with no script and nothing to fetch. */
public final class StudyPage {
  private StudyPage() {}

  public static String of(StudyResult findings) {
    StringBuilder page = new StringBuilder("<!DOCTYPE html>\n<html lang=\"en\">\n");
    page.append("<meta charset=\"utf-8\">\n");
    page.append("<meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n");
    page.append(element("title", findings.title()));
    page.append("<style>\n").append(TextFiles.resource("/lamport/lab/study/page.css"));
    page.append("</style>\n<main>\n");
    page.append(element("h1", findings.title())).append(element("p", findings.method()));
    page.append("<dl>\n");
    for (Hypothesis claim : findings.claims()) {
      page.append("<dt class=\"").append(claim.verdict()).append("\">");
      page.append(findings.word(claim.verdict())).append("</dt>\n<dd>");
      page.append(element("strong", claim.statement()));
      page.append(ChartSvg.escape(claim.evidence())).append("</dd>\n");
    }
    page.append("</dl>\n");
    findings.remarks().forEach(remark -> page.append(element("p", remark)));
    for (Chart chart : findings.charts()) {
      page.append("<figure>").append(ChartSvg.of(List.of(chart))).append("</figure>\n");
    }
    page.append("<figure><table>\n");
    String cell = "th";
    for (List<String> row : findings.table().shown()) {
      page.append("<tr>");
      for (String text : row) {
        page.append(element(cell, text));
      }
      page.append("</tr>\n");
      cell = "td";
    }
    return page.append("</table></figure>\n</main>\n</html>\n").toString();
  }

  private static String element(String name, String text) {
    return "<" + name + ">" + ChartSvg.escape(text) + "</" + name + ">\n";
  }
}
