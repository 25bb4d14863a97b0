package lamport.views.page;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import lamport.Fixtures;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** The workbench of an execution that is built by hand. */
@Tag("slow")
class BuilderInBrowserTest extends AtTheWorkbench {
  /** Each try clicks at random, and keeps its own list of the messages in flight. */
  @Test
  void theCardsShowTheMessagesInFlightAfterAnyClicks() throws Exception {
    open();
    for (int seed = 0; seed < 3; seed++) {
      Random random = new Random(seed);
      Map<String, String> channels = new TreeMap<>();
      for (int click = 0; click < 25; click++) {
        List<String> offered = browser.each("[data-take]", "e.dataset.take");
        String line = offered.get(random.nextInt(offered.size()));
        browser.run("arguments[0].click()", browser.find("[data-take='" + line + "']"));
        awaitRest();
        String[] words = line.split(" ", -1);
        if (line.contains("sends")) {
          channels.put(words[2], words[0] + " → " + words[4]);
        } else if (line.contains("receives")) {
          channels.remove(words[2]);
        }
        assertThat(inFlight()).as("seed %s, after %s", seed, line).isEqualTo(channels);
      }
      click(".tools .restart");
    }
  }

  @Test
  void aDoubleClickTakesOneStepAndAnUndoOneLine() throws Exception {
    open();
    new org.openqa.selenium.interactions.Actions(driver())
        .doubleClick(browser.find("[data-take='P local']"))
        .perform();
    awaitRest();
    assertThat(order()).hasSize(1);

    browser.find("#typed-text").sendKeys("P sen");
    awaitText(".failure", "cannot read");
    browser.find("#typed-text").sendKeys("ds m");
    awaitText(".total-order", "p2");
    browser.find("#typed-text").sendKeys(" to Q");
    awaitText(".choices", "from P");
    click(".tools .undo");
    assertThat(browser.each("#typed-text", "e.value"))
        .containsExactly("processes P Q R\nP local\n");
  }

  @Test
  void aFileIsFollowedWhileTheTabIsAwayAndAllThatIsOfferedCanBeTaken() throws Exception {
    Path file = Fixtures.write(folder.resolve("sheet.txt"), "processes P, Q, R\n");
    open(file);
    take("R local");
    driver().get("about:blank");
    Fixtures.write(file, "P sends to Q\nP sends to Q\n");
    driver().get(workbench.address.toString());
    awaitText(".total-order", "p2");
    take("Q receives message from event 2 of P", "Q receives message from event 1 of P");
    assertThat(order()).endsWith("q1 3 (2,1)", "q2 4 (2,2)");
  }

  /** The channel of each message on the card. */
  private static Map<String, String> inFlight() {
    Map<String, String> channels = new TreeMap<>();
    for (String row :
        browser.each(".channels tr", "e.cells[0].textContent + ', ' + e.cells[1].textContent")) {
      List<String> cells = List.of(row.split(", "));
      cells.stream().skip(1).forEach(message -> channels.put(message, cells.get(0)));
    }
    return channels;
  }
}
