package lamport.views.page;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import lamport.Cli;
import lamport.Fixtures;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;
import org.openqa.selenium.Keys;

/** The pages of analyze, sync and the experiments. */
@Tag("slow")
class LabInBrowserTest {
  @RegisterExtension static final Browser browser = new Browser();
  @TempDir Path folder;

  @Test
  void aLogsEventsAreFoundByTheirTextAndTracedBack() {
    browser.open(
        Runs.report(folder, "analyze", Fixtures.write(folder.resolve("ring.log"), ringLog())));
    browser.click(".search");
    browser.press("ROUND 12 ON");
    assertThat(browser.text(".matches h4")).startsWith("Match 1 of 7");
    assertThat(browser.each(".by-step .event.match", "1")).hasSize(7);
    browser.press(Keys.ENTER, Keys.ENTER, Keys.HOME, Keys.ARROW_RIGHT);
    assertThat(browser.text(".now")).contains("replica-2:12", "round 12 onwards");
    assertThat(browser.shows(".by-step .event.current .ring")).isTrue();

    browser.click(".matches .shown button");
    assertThat(browser.each(".predecessors li", "e.textContent.split(' Passes')[0]"))
        .containsExactly(
            "a-client-with-a-very-long-name:12",
            "replica-1:12",
            "replica-2:11",
            "replica-3:11",
            "replica-4:11",
            "replica-5:11",
            "replica-6:11",
            "none on watcher");
    browser.click(".predecessors button");
    assertThat(browser.text(".comparison h4")).startsWith("a-client-with-a-very-long-name:12");

    for (int width : List.of(1280, 390)) {
      browser.resize(width, 800);
      assertThat(browser.brokenWords(".card")).isEmpty();
      assertThat(browser.cutOff(".card td", ".card")).isEmpty();
      assertThat(browser.each(".by-step .process", "1")).hasSize(8);
      assertThat(browser.cutOff(".by-step .process, .by-step .node", ".pane")).isEmpty();
    }

    browser.resize(1280, 800);
    assertThat(browser.cutOff(".by-step .label", ".pane")).isEmpty();
    assertThat(browser.overlaps()).isEmpty();
    browser.click(".straighten");
    assertThat(browser.cutOff(".by-stamp .process", ".pane")).isEmpty();

    browser.click(".search");
    browser.press(Keys.END, " replica-5");
    assertThat(browser.text(".matches")).contains("Match 1 of", "replica-5:12");
    browser.press("x");
    assertThat(browser.text(".matches")).isEqualTo("No event matches");
  }

  @Test
  void aSheetOpensOnItsHeadlinesFaultAndKeepsClaimsApart() {
    String sheet = "Q: q1=1 q2=2 (1,1) q3\nP: p1=1 p2=3\np2 -> q2";
    browser.open(
        Runs.report(folder, "analyze", Fixtures.write(folder.resolve("sheet.txt"), sheet)));
    assertThat(browser.text(".cause")).startsWith("p2 is stamped 3");
    assertThat(browser.text(".now p")).isEqualTo("p2");

    browser.press(Keys.ARROW_RIGHT, Keys.ENTER, Keys.ARROW_RIGHT, Keys.ENTER);
    assertThat(browser.each(".stamps tr", "[...e.cells].map(cell => cell.textContent).join(' ')"))
        .endsWith("q2 3 (2,2)", "claimed 2 (1,1)", "q3 4 (3,2)");
    assertThat(browser.text(".cause")).startsWith("p2 is stamped 3");
  }

  @Test
  void aCellComparesItsRowWithItsColumnAndTheHeadlineFollows() {
    browser.open(Runs.report(folder, "analyze figure1 --compare p1 r4"));
    assertThat(browser.each(".cause, .comparison h4", "e.textContent"))
        .containsExactly("p1 happened before r4.", "p1 happened before r4");
    assertThat(browser.text(".figure > .hint")).startsWith("Click a cell");

    browser.scrollTo(".cells", 0);
    int cell = browser.find(".cells").getSize().width / 15;
    browser.click(".cells", -cell, -6 * cell); // From the middle, which is q4 against q4.
    assertThat(browser.each(".cause, .comparison h4", "e.textContent"))
        .containsExactly("p2 is concurrent with q3.", "p2 is concurrent with q3");

    browser.press(Keys.ESCAPE);
    assertThat(browser.text(".cause")).isEqualTo("p1 happened before r4.");

    for (int tabs = 0; tabs < 5 && browser.each(".cells:focus", "1").isEmpty(); tabs++) {
      browser.press(Keys.TAB);
    }
    List<String> step = browser.each(".slider", "e.value");
    browser.press(Keys.ARROW_UP, Keys.ARROW_UP, Keys.ARROW_LEFT);
    assertThat(browser.text(".reading")).isEqualTo("p1 happened before q2");
    assertThat(browser.each(".slider", "e.value")).isEqualTo(step);
    browser.press(Keys.ENTER);
    assertThat(browser.text(".cause")).isEqualTo("p1 happened before q2.");
    assertThat(browser.shows(".comparison h4")).isTrue();
  }

  @Test
  void aPlotAndItsKeyFitAPhone() {
    Path page = folder.resolve("sync.html");
    Cli.run("sync --processes 3 --report", page);
    browser.open(page);
    assertThat(browser.cutOff(".wide text", "main")).isEmpty();
    assertThat(browser.find(".narrow").isDisplayed()).isFalse();

    browser.resize(390, 800);
    assertThat(browser.find(".wide").isDisplayed()).isFalse();
    assertThat(browser.each(".narrow text", "e.textContent")).contains("P2", "exact bound");
    assertThat(browser.cutOff(".narrow text, .narrow .grid, td", "figure")).isEmpty();
    String isLegibleAndInside =
        "e.getBoundingClientRect().height >= 12"
            + " && e.getBoundingClientRect().bottom <= e.closest('.chart').getBoundingClientRect().bottom";
    assertThat(browser.each(".narrow text", isLegibleAndInside)).containsOnly("true");
  }

  /** A token goes 12 times round seven hosts, while an eighth takes no part. */
  private static String ringLog() {
    List<String> hosts = new ArrayList<>(List.of("a-client-with-a-very-long-name"));
    IntStream.rangeClosed(1, 6).forEach(replica -> hosts.add("replica-" + replica));
    StringBuilder log = new StringBuilder("watcher {\"watcher\":1}\nStarts\n");
    ObjectNode clock = JsonNodeFactory.instance.objectNode();
    for (int round = 1; round <= 12; round++) {
      for (String host : hosts) {
        log.append(host + " " + clock.put(host, round) + "\n");
        log.append("Passes the token that it was given in round " + round + " onwards\n");
      }
    }
    return log.toString();
  }
}
