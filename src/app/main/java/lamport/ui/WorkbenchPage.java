package lamport.ui;

import java.util.Base64;
import java.util.List;
import java.util.stream.Collectors;
import lamport.io.TextFiles;
import lamport.views.page.HtmlPage;
import lamport.views.page.Page;
import org.apache.commons.codec.digest.DigestUtils;
import org.jsoup.Jsoup;
import org.jsoup.nodes.DataNode;
import org.jsoup.nodes.Document;
import org.jsoup.nodes.Element;

/**
 * The workbench's HTML: an empty report page with the controls around it.
 *
 * @param policy the Content Security Policy, which allows only the page's own scripts and requests
 *     to this server
 */
record WorkbenchPage(String html, String policy) {
  private static final List<String> SCRIPTS =
      List.of(
          "server.js",
          "controls.js",
          "failure.js",
          "undo.js",
          "choices.js",
          "scope.js",
          "bar.js",
          "run.js",
          "protocol.js",
          "sheet.js",
          "start.js");

  static WorkbenchPage create() {
    Document document = parse(new Page("Lamport Check", "", List.of(), List.of()));
    document.select("meta[http-equiv]").remove();
    Element controls = Jsoup.parse(resource("workbench.html")).body();
    document.body().prependChild(controls.expectFirst(".workbench-bar"));
    document
        .expectFirst("main")
        .after(controls.expectFirst(".dock"))
        .after(controls.expectFirst(".worksheet"));
    document.head().appendElement("style").appendChild(new DataNode(resource("workbench.css")));
    String script = SCRIPTS.stream().map(WorkbenchPage::resource).collect(Collectors.joining("\n"));
    // As a module, the script can use the report's global names without adding its own.
    document
        .body()
        .appendElement("script")
        .attr("type", "module")
        .appendChild(new DataNode(script));
    String hashes =
        document.select("script").stream()
            .map(
                one ->
                    "'sha256-"
                        + Base64.getEncoder().encodeToString(DigestUtils.sha256(one.data()))
                        + "'")
            .collect(Collectors.joining(" "));
    return new WorkbenchPage(
        document.outerHtml(),
        "default-src 'none'; base-uri 'none'; form-action 'none'; frame-ancestors 'none';"
            + " img-src data:; style-src 'unsafe-inline'; connect-src 'self'; script-src "
            + hashes);
  }

  /** Returns a report's header and sections, which the script swaps into the page. */
  static String contentOf(Page page) {
    return parse(page).select("body > header, body > main").outerHtml();
  }

  private static Document parse(Page page) {
    Document document = Jsoup.parse(HtmlPage.of(page));
    document.outputSettings().prettyPrint(false);
    return document;
  }

  private static String resource(String name) {
    return TextFiles.resource("/lamport/ui/" + name);
  }
}
