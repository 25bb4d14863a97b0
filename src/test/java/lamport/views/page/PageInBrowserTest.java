package lamport.views.page;

import static org.assertj.core.api.Assertions.assertThat;

import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import lamport.Fixtures;
import lamport.checker.replay.TracedStep;
import lamport.semantics.Phase;
import lamport.views.execution.Execution;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.openqa.selenium.Keys;
import org.openqa.selenium.Rectangle;

class PageInBrowserTest {
  @RegisterExtension static final Browser browser = new Browser();
  @TempDir Path folder;

  @Test
  void stepsByKeysAndMouseWithChangesMarked() {
    browser.open(Runs.report(folder, "check no-tie-break"));
    assertThat(browser.text(".now")).contains("After step 8 of 8", "P0 ENTERS");
    assertThat(browser.text(".processes")).contains("P0 is holding", "P1 is holding");

    browser.press(Keys.HOME, Keys.ARROW_LEFT);
    assertThat(browser.text(".now")).isEqualTo("At the start");
    assertThat(browser.each(".by-step .event.later", "e.dataset.event")).hasSize(8);

    browser.press(Keys.ARROW_RIGHT, Keys.ARROW_RIGHT);
    browser.click(".next");
    assertThat(browser.text(".now")).contains("After step 3", "P0 gets REQUEST(1) from P1");
    assertThat(browser.text(".channels")).contains("P0 → P1 REQUEST(1), ACK(2)");
    assertThat(browser.text(".channels")).doesNotContain("P1 → P0");
    assertThat(browser.each(".processes mark", "e.parentNode.textContent"))
        .containsExactly("2 was 1", "[1, 1] was [1, -1]");

    browser.click(".back");
    assertThat(browser.text(".now")).contains("After step 2");
    browser.click("[data-step='6'] text");
    assertThat(browser.text(".now")).contains("After step 6");
  }

  @Test
  void aClickShadesPastAndFutureAndASecondCompares() {
    browser.open(Runs.report(folder, "check no-tie-break"));
    clickStep(3);
    assertThat(browser.each(".by-step .event.past", "e.dataset.event")).containsExactly("0", "1");
    assertThat(browser.each(".by-step .event.future", "e.dataset.event"))
        .containsExactly("4", "5", "6", "7");
    assertThat(browser.each(".by-step .shading path", "e.classList[0]"))
        .containsExactly("past", "future", "past", "future");

    clickStep(4);
    assertThat(browser.text(".comparison"))
        .contains("step 3 is concurrent with step 4", "step 3 2 (2,1)", "step 4 2 (1,2)");

    clickStep(7);
    clickStep(3);
    assertThat(browser.text(".comparison h4")).isEqualTo("step 7 happened after step 3");
    assertThat(browser.each(".comparison li", "e.textContent.split(':')[0]"))
        .containsExactly("step 3", "step 6", "step 7");
    assertThat(browser.each(".by-step .message.chain", "e.textContent"))
        .containsExactly("P0 → P1 ACK(2)");

    browser.press(Keys.ESCAPE);
    assertThat(browser.each(".chosen, .message.chain[data-message]", "e.tagName")).isEmpty();
  }

  @Test
  void theChainOfConditionIIIsThereFromTheStartAndComesBack() {
    browser.open(Runs.report(folder, "check central --properties II"));
    assertTheChainIsShown();

    browser.click(".by-step .caption.delivered .label");
    assertThat(browser.text(".now")).contains(" gets ").doesNotContain("step 7 of");
    assertTheChainIsShown();

    clickStep(5);
    assertThat(browser.each(".by-step .message.chain", "1")).isEmpty();
    browser.click(".reset");
    assertTheChainIsShown();

    clickStep(6);
    browser.press(Keys.ESCAPE);
    assertTheChainIsShown();
  }

  private static void assertTheChainIsShown() {
    assertThat(browser.text(".comparison h4")).isEqualTo("step 1 happened before step 4");
    assertThat(browser.each(".by-step .message.chain", "e.textContent"))
        .containsExactly("P1 → P2 app");
  }

  @Test
  void keysStepTheFigureThatIsInView() {
    browser.open(
        Runs.report(folder, "check lamport --processes 2 --network reorder --properties I,II"));
    browser.click("#part-1 .first");
    browser.click("#part-1 .next");
    assertThat(browser.each(".slider", "e.value")).containsExactly("1", "7");

    browser.scrollTo("#part-2", 100); // The focus stays in the first, whose end is still in view.
    browser.press(Keys.ARROW_LEFT);
    assertThat(browser.each(".slider", "e.value")).containsExactly("1", "6");

    browser.resize(1280, 3000);
    browser.click("#part-2 .last"); // Which disables the button.
    browser.press(Keys.ARROW_LEFT, Keys.ARROW_LEFT);
    assertThat(browser.each(".slider", "e.value")).containsExactly("1", "5");
  }

  @Test
  void aLongFieldNameAndMuchPrintingLeaveTheStepReadable() {
    Execution.ExecutionBuilder builder = Execution.among(List.of("P0"));
    List<Integer> events = List.of(builder.event(0), builder.event(0));
    Figure figure = new Figure(builder.build(), "", "");
    figure.note(events.get(0)).traced = stepWith("earlier\n".repeat(40), Map.of());
    figure.note(events.get(1)).traced =
        stepWith(
            "now", Map.of("acknowledgementsReceivedFromEveryOtherProcess", "[1000, 2000, 3000]"));
    Path page = folder.resolve("page.html");
    new Views(page, null, null).write(new Page("", "", List.of(figure), List.of()), news -> {});
    browser.open(page);
    browser.press(Keys.END);

    assertThat(browser.brokenWords(".acting td")).isEmpty();
    assertThat(browser.cutOff(".acting td, .acting th", ".card")).isEmpty();
    assertThat(browser.shows(".acting pre mark")).isTrue();
    assertThat(browser.text(".now pre")).isEqualTo("now");
  }

  private static TracedStep stepWith(String printed, Map<String, String> fields) {
    return new TracedStep(
        1,
        0,
        null,
        null,
        false,
        false,
        List.of(),
        null,
        0,
        true,
        Phase.IDLE,
        printed,
        fields,
        null,
        List.of(),
        List.of(),
        List.of(),
        null);
  }

  @Test
  void theSourceStandsBesideTheDiagramOrBelowIt() {
    browser.open(Runs.report(folder, "analyze figure1"));
    browser.run("document.querySelector('.source').hidden = false");
    for (int width : List.of(1280, 1800, 390)) {
      browser.resize(width, 800);
      Rectangle diagram = browser.find(".pane").getRect();
      Rectangle source = browser.find(".source").getRect();
      assertThat(source.height).isBetween(250, 800);
      assertThat(source.width).isGreaterThan(Math.min(550, width - 50));
      assertThat(
              width > 800
                  ? source.x - diagram.x - diagram.width
                  : source.y - diagram.y - diagram.height)
          .isPositive();
    }
  }

  @Test
  void theSwitchStraightensTheTickLines() {
    browser.open(Runs.report(folder, "check no-tie-break"));
    String heights = "Math.round(e.getBBox().height) > 2";
    assertThat(browser.find(".by-step .tick").isDisplayed()).isFalse();
    browser.click(".show-ticks");
    assertThat(browser.each(".by-step .tick", heights)).hasSize(3).contains("true");

    browser.click(".straighten");
    assertThat(browser.find(".by-step").isDisplayed()).isFalse();
    assertThat(browser.find(".by-stamp .ticks").isDisplayed()).isTrue();
    assertThat(browser.each(".by-stamp .tick", heights)).hasSize(3).containsOnly("false");
  }

  @Test
  void mishapsDifferWithoutColour() {
    browser.open(Runs.replay(folder, Runs.MISHAPS));
    String form =
        "(s => s.strokeDasharray + s.strokeWidth)(getComputedStyle(e))"
            + " + e.parentNode.querySelector('.tip').getAttribute('d')";
    assertThat(browser.each(".legend .line", form)).hasSize(6).doesNotHaveDuplicates();
    browser.click("[data-step='5'] text");
    assertThat(browser.text(".now")).contains("REQUEST(1) is lost on P0 → P2");
    assertThat(browser.text(".channels")).contains("P0 → P1 REQUEST(1)").doesNotContain("P0 → P2");
  }

  @ParameterizedTest
  @CsvSource({
    "no-tie-break, no-tie-break",
    "central, central",
    "ack-set, ack-set --processes 3 --app-messages 0 --properties II",
    "polite, test/resources/submissions/Polite.java"
  })
  @Tag("slow")
  void theCauseIsInViewAndNoLabelsOverlap(String name, String arguments) throws IOException {
    browser.open(Runs.report(folder, "check " + arguments));
    browser.keepScreenshot(name);
    assertThat(browser.shows(".cause")).isTrue();
    assertThat(browser.each(".by-step .marked", "e.dataset.event"))
        .isNotEmpty()
        .allMatch(event -> browser.shows(".by-step [data-event='" + event + "'] .ring"));
    assertNoOverlapInAnyLayout();
  }

  @Test
  @Tag("slow")
  void aLongRunOpensAtItsEndWithEveryLabel() throws IOException {
    browser.open(Runs.replay(folder, Runs.longRun()));
    browser.keepScreenshot("200-steps");
    assertThat(browser.shows(".cause")).isTrue();
    assertThat(browser.shows(".by-step [data-event='199'] .ring")).isTrue();
    assertThat(browser.shows(".by-step [data-event='0'] .ring")).isFalse();
    assertThat(browser.each(".by-step .caption", "1"))
        .hasSameSizeAs(browser.each(".by-step .message", "1"));
    assertNoOverlapInAnyLayout();
  }

  @Test
  @Tag("slow")
  void itFitsAPhoneADarkRoomAndPaper() {
    browser.open(Runs.report(folder, "check no-tie-break"));
    String background = "getComputedStyle(e).backgroundColor";
    browser.emulate("screen", "dark");
    assertThat(browser.each("body", background)).containsExactly("rgb(20, 24, 30)");

    browser.resize(390, 800);
    assertThat(browser.each("html, .pane", "e.scrollWidth <= e.clientWidth")).containsOnly("true");
    assertThat(browser.shows(".compact [data-event='7'] .ring")).isTrue();
    assertThat(browser.overlaps()).isEmpty();

    assertThat(List.of(".next", ".now", ".acting h4")).allMatch(browser::shows);
    assertThat(browser.cutOff(".sheet td", ".sheet")).isEmpty();
    browser.scrollTo(".channels", 200);
    assertThat(browser.shows(".back")).isTrue();

    browser.emulate("print", "dark");
    assertThat(browser.each("body", background)).containsExactly("rgb(255, 255, 255)");
    assertThat(browser.find(".controls").isDisplayed()).isFalse();
    assertThat(browser.each(".pane", "e.scrollHeight <= e.clientHeight")).containsOnly("true");
  }

  @Test
  void hostileTextStaysText() {
    browser.open(Runs.hostile(folder));
    assertThat(browser.text(".cause")).contains(Runs.HOSTILE);
    browser.press(Keys.ARROW_LEFT);
    assertThat(browser.text(".channels")).contains(Runs.HOSTILE);
    assertThat(browser.text(".acting table")).contains(Runs.HOSTILE);
    assertThat(browser.text(".acting pre")).contains(Runs.HOSTILE);
    assertThat(browser.each("img, script", "e.tagName")).containsExactly("SCRIPT", "SCRIPT");
  }

  /** The watch that every other test relies on. */
  @Test
  void aRequestAnErrorAndAnOverlapWouldBeNoticed() throws IOException {
    HttpServer server =
        HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
    server.start();
    try {
      String address = "http://localhost:" + server.getAddress().getPort() + "/x.png";
      String page =
          "<svg class=body><text y=20>a</text><text y=22>b</text></svg>"
              + ("<img src='" + address + "'><script>undefinedName()</script>");
      browser.open(Fixtures.write(folder.resolve("bad.html"), page));
      assertThat(browser.overlaps()).hasSize(1);
      assertThat(browser.requests()).contains(address);
      assertThat(browser.console()).anyMatch(line -> line.contains("undefinedName"));
    } finally {
      server.stop(0);
    }
  }

  private static void assertNoOverlapInAnyLayout() {
    browser.click(".show-ticks");
    assertThat(browser.overlaps()).isEmpty();
    browser.click(".straighten");
    assertThat(browser.overlaps()).isEmpty();
  }

  private static void clickStep(int step) {
    browser.click(".by-step [data-event='" + (step - 1) + "'] .ring");
  }
}
