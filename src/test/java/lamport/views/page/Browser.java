package lamport.views.page;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.logging.Level;
import java.util.logging.Logger;
import java.util.regex.Pattern;
import lamport.Fixtures;
import org.junit.jupiter.api.extension.AfterAllCallback;
import org.junit.jupiter.api.extension.AfterEachCallback;
import org.junit.jupiter.api.extension.BeforeEachCallback;
import org.junit.jupiter.api.extension.ExtensionContext;
import org.openqa.selenium.By;
import org.openqa.selenium.OutputType;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.chrome.ChromeDriver;
import org.openqa.selenium.chrome.ChromeDriverService;
import org.openqa.selenium.chrome.ChromeOptions;
import org.openqa.selenium.interactions.Actions;
import org.openqa.selenium.logging.LogEntry;
import org.openqa.selenium.logging.LogType;
import org.openqa.selenium.logging.LoggingPreferences;

/**
 * Headless Chromium from the PATH. A test fails if its page logged anything or made a request.
 * Without a browser the tests are skipped, unless {@code -Dlamport.needsBrowser} is given.
 */
final class Browser implements BeforeEachCallback, AfterEachCallback, AfterAllCallback {
  private static final Pattern URL = Pattern.compile("\"url\":\"(?!file:|data:)([^\"]*)\"");

  /** It warns if it has no bindings for this Chromium's DevTools, which no test uses. */
  private static final Logger SELENIUM = Logger.getLogger("org.openqa.selenium");

  private ChromeDriver driver;

  @Override
  public void beforeEach(ExtensionContext context) {
    Optional<File> chromium = onPath("chromium", "chromium-browser", "google-chrome");
    Optional<File> chromedriver = onPath("chromedriver");
    if (!Boolean.getBoolean("lamport.needsBrowser")) {
      assumeTrue(
          chromium.isPresent() && chromedriver.isPresent(),
          "no chromium and chromedriver on the PATH");
    }
    if (driver == null) {
      driver = start(chromium.orElseThrow(), chromedriver.orElseThrow());
      driver.get("about:blank");
      var unused = requests(); // Those of the browser's own start page.
    }
    resize(1280, 800);
    emulate("screen", "light");
  }

  @Override
  public void afterEach(ExtensionContext context) {
    if (driver != null) {
      assertThat(console()).as("the console").isEmpty();
      assertThat(requests()).as("requests").isEmpty();
    }
  }

  @Override
  public void afterAll(ExtensionContext context) {
    if (driver != null) {
      driver.quit();
      driver = null;
    }
  }

  void open(Path file) {
    driver.get(file.toUri().toString());
  }

  void resize(int width, int height) {
    driver.executeCdpCommand(
        "Emulation.setDeviceMetricsOverride",
        Map.of("width", width, "height", height, "deviceScaleFactor", 1, "mobile", false));
  }

  void emulate(String media, String scheme) {
    List<Object> features = List.of(Map.of("name", "prefers-color-scheme", "value", scheme));
    driver.executeCdpCommand(
        "Emulation.setEmulatedMedia", Map.of("media", media, "features", features));
  }

  WebElement find(String selector) {
    return driver.findElement(By.cssSelector(selector));
  }

  String text(String selector) {
    return find(selector).getText();
  }

  /** With the mouse, on whatever is on top there. */
  void click(String selector) {
    click(selector, 0, 0);
  }

  void click(String selector, int right, int down) {
    new Actions(driver, Duration.ZERO).moveToElement(find(selector), right, down).click().perform();
  }

  void press(CharSequence... keys) {
    new Actions(driver).sendKeys(keys).perform();
  }

  /** Puts the top of an element so many pixels below the top of the window. */
  void scrollTo(String selector, int down) {
    run(
        "scrollBy(0, arguments[0].getBoundingClientRect().top - arguments[1])",
        find(selector),
        down);
  }

  /** The words of the selected elements that the browser breaks across two lines. */
  List<String> brokenWords(String selector) {
    return strings(
        run(
            """
            const broken = [];
            for (const e of document.querySelectorAll(arguments[0])) {
              const texts = document.createTreeWalker(e, NodeFilter.SHOW_TEXT);
              while (texts.nextNode()) {
                for (const word of texts.currentNode.data.matchAll(/\\w+/g)) {
                  const range = new Range();
                  range.setStart(texts.currentNode, word.index);
                  range.setEnd(texts.currentNode, word.index + word[0].length);
                  if (range.getClientRects().length > 1) broken.push(word[0]);
                }
              }
            }
            return broken;
            """,
            selector));
  }

  /** The texts of the selected elements that reach beyond the sides of their frame. */
  List<String> cutOff(String selector, String frame) {
    return strings(
        run(
            """
            return [...document.querySelectorAll(arguments[0])].filter(e => {
              const box = e.getBoundingClientRect();
              const frame = e.closest(arguments[1]).getBoundingClientRect();
              return box.width === 0 || box.left < frame.left - 1 || box.right > frame.right + 1;
            }).map(e => e.textContent);
            """,
            selector,
            frame));
  }

  Object run(String script, Object... arguments) {
    return driver.executeScript(script, arguments);
  }

  /** A JavaScript expression's value, as text, for each element {@code e} that is selected. */
  List<String> each(String selector, String expression) {
    String script = "return [...document.querySelectorAll(arguments[0])].map(e => %s)";
    return strings(run(script.formatted(expression), selector));
  }

  /** The pairs of visible labels in the diagrams that the browser sets on top of each other. */
  List<String> overlaps() {
    return strings(
        run(
            """
            const labels = [...document.querySelectorAll(".body text, .event .node")]
              .filter(e => e.getBoundingClientRect().width > 0).map(e => {
                // Firefox counts a label's halo in its bounding rectangle, so this asks for the text's own box.
                const box = e.getBBox(), place = (x, y) => new DOMPoint(x, y).matrixTransform(e.getScreenCTM());
                const from = place(box.x, box.y), to = place(box.x + box.width, box.y + box.height);
                return {e, box: {left: from.x, top: from.y, right: to.x, bottom: to.y}};
              });
            const meet = (a, b) =>
              a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
            const isStampInNode = (a, b) => a.nextSibling === b && b.matches(".stamp");
            return labels.flatMap((a, i) => labels.slice(i + 1)
              .filter(b => meet(a.box, b.box) && !isStampInNode(a.e, b.e))
              .map(b => a.e.outerHTML + b.e.outerHTML));
            """));
  }

  /** Whether all of an element is on the screen: not scrolled away, squeezed or covered. */
  boolean shows(String selector) {
    return Boolean.TRUE.equals(
        run(
            """
            const e = arguments[0], box = e.getBoundingClientRect();
            const owner = e.closest(".event") ?? e;
            return box.height > 10 && e.scrollHeight <= Math.ceil(box.height) + 1
              && [box.top + 3, box.bottom - 3].every(
                y => owner.contains(document.elementFromPoint(box.left + box.width / 2, y)));
            """,
            find(selector)));
  }

  /** Into the build folder, for a person to look at. */
  void keepScreenshot(String name) throws IOException {
    Path folder = Files.createDirectories(Fixtures.ROOT.resolve("target/screenshots"));
    Files.write(folder.resolve(name + ".png"), driver.getScreenshotAs(OutputType.BYTES));
  }

  /** What was logged since the last call. */
  List<String> console() {
    return log(LogType.BROWSER);
  }

  /** The addresses asked for since the last call, other than files. */
  List<String> requests() {
    return log(LogType.PERFORMANCE).stream()
        .filter(entry -> entry.contains("\"Network.requestWillBeSent\""))
        .flatMap(entry -> URL.matcher(entry).results().map(found -> found.group(1)))
        .toList();
  }

  private List<String> log(String type) {
    return driver.manage().logs().get(type).getAll().stream().map(LogEntry::getMessage).toList();
  }

  private static List<String> strings(Object list) {
    return ((List<?>) list).stream().map(String::valueOf).toList();
  }

  private static ChromeDriver start(File chromium, File chromedriver) {
    SELENIUM.setLevel(Level.SEVERE);
    ChromeOptions options = new ChromeOptions().setBinary(chromium);
    options.addArguments(
        "--headless",
        "--disable-gpu",
        "--disable-quic",
        "--disable-dev-shm-usage",
        "--no-first-run",
        "--disable-background-networking",
        "--disable-component-update",
        "--disable-sync");
    if (System.getProperty("user.name").equals("root")) {
      options.addArguments("--no-sandbox"); // As root, Chromium does not start with it.
    }
    LoggingPreferences logs = new LoggingPreferences();
    logs.enable(LogType.BROWSER, Level.ALL);
    logs.enable(LogType.PERFORMANCE, Level.ALL);
    options.setCapability(ChromeOptions.LOGGING_PREFS, logs);
    return new ChromeDriver(
        new ChromeDriverService.Builder().usingDriverExecutable(chromedriver).build(), options);
  }

  private static Optional<File> onPath(String... names) {
    return Arrays.stream(System.getenv("PATH").split(File.pathSeparator))
        .flatMap(folder -> Arrays.stream(names).map(name -> new File(folder, name)))
        .filter(File::canExecute)
        .findFirst();
  }
}
