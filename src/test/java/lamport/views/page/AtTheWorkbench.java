package lamport.views.page;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import lamport.OpenWorkbench;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;
import org.openqa.selenium.WrapsDriver;
import org.openqa.selenium.chrome.ChromeDriver;

/** What a test needs to use the workbench in a browser. */
abstract class AtTheWorkbench {
  @RegisterExtension static final Browser browser = new Browser();
  private static int clicks;

  @TempDir Path folder;
  OpenWorkbench workbench;

  @AfterEach
  void thePageHasAskedOnlyItsOwnServer() throws Exception {
    if (workbench != null) {
      driver().get("about:blank");
      workbench.close();
      String origin = "http://" + workbench.address.getAuthority() + "/";
      assertThat(browser.requests())
          .isNotEmpty()
          .allMatch(url -> url.startsWith(origin))
          .filteredOn(url -> url.contains(workbench.token()))
          .containsOnly(workbench.address.toString());
      assertThat(workbench.err.toString()).isEmpty();
    }
  }

  /** Opens the page, and stays with the user's own run whatever the check finds. */
  void open(Object... arguments) throws Exception {
    visit(arguments);
    if (browser.find(".tabs").isDisplayed()) {
      click(".show-run");
    }
    awaitText(".choices", "P");
  }

  /** Opens the page, and touches nothing. */
  void visit(Object... arguments) throws Exception {
    workbench = new OpenWorkbench(arguments);
    driver()
        .executeCdpCommand(
            "Browser.setDownloadBehavior",
            Map.of("behavior", "allow", "downloadPath", folder.toString()));
    driver().get(workbench.address.toString());
    OpenWorkbench.await(() -> !browser.each("body[data-view]", "1").isEmpty());
  }

  static ChromeDriver driver() {
    return (ChromeDriver) ((WrapsDriver) browser.find("html")).getWrappedDriver();
  }

  static void take(String... steps) throws Exception {
    for (String step : steps) {
      click("[data-take='" + step + "']");
    }
  }

  static void click(String selector) throws Exception {
    // Two quick clicks on one pixel would be a double click.
    browser.click(selector, clicks++ % 2, 0);
    awaitRest();
  }

  static void press(CharSequence... keys) throws Exception {
    browser.press(keys);
    awaitRest();
  }

  static void awaitText(String selector, String text) throws Exception {
    try {
      OpenWorkbench.await(
          () -> String.join("", browser.each(selector, "e.textContent")).contains(text));
    } catch (AssertionError e) {
      throw new AssertionError("no '" + text + "' in " + selector + ": " + browser.text("body"), e);
    }
    awaitRest();
  }

  static void awaitRest() throws Exception {
    OpenWorkbench.await(() -> browser.each("body[aria-busy=true]", "1").isEmpty());
  }

  static List<String> order() {
    return browser.each(".total-order tbody tr", "[...e.cells].map(c => c.textContent).join(' ')");
  }

  Path downloaded(String name) throws Exception {
    Path file = folder.resolve(name);
    OpenWorkbench.await(() -> Files.exists(file) && Files.size(file) > 0);
    return file;
  }

  /**
   * Nothing may stick out of a phone's window. With {@code -Dlamport.screenshots}, all four ways.
   */
  static void keepScreenshots(String name) throws IOException {
    boolean keepsAll = Boolean.getBoolean("lamport.screenshots");
    for (int width : List.of(390, 1280)) {
      browser.resize(width, 800);
      browser.run(
          "document.querySelectorAll('.slider').forEach(e => e.dispatchEvent(new Event('input')))");
      assertThat(browser.each("html, main, .dock", "e.scrollWidth <= e.clientWidth"))
          .as(name)
          .containsOnly("true");
      for (String scheme : keepsAll ? List.of("dark", "light") : List.<String>of()) {
        browser.emulate("screen", scheme);
        browser.keepScreenshot("workbench-" + name + "-" + width + "-" + scheme);
      }
    }
  }
}
