package lamport.views.page;

/** The way in for a page that is served, and not written to a file. */
public final class PageText {
  private PageText() {}

  public static String of(Page page) {
    return HtmlPage.of(page, page.figures().stream().map(ResolvedFigure::new).toList());
  }
}
