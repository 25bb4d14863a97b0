package lamport.views.page;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import lamport.Fixtures;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;
import org.openqa.selenium.Keys;

class SourceInBrowserTest {
  private static final String COMMENT = "e.querySelector('code').textContent.split('// ')[1]";

  @RegisterExtension static final Browser browser = new Browser();
  @TempDir Path folder;

  @Test
  void eachStepShowsItsFileWithTheLinesThatItRan() throws IOException {
    Path lines = Fixtures.RESOURCES.resolve("lines");
    String steps = "P1 requests\nP0 receives from P1\nP1 receives from P0\nP1 enters\n";
    Path run = Fixtures.write(folder.resolve("run.txt"), "lamport run 3\nproperties I\n" + steps);
    browser.open(
        Runs.report(
            folder, "replay", run, lines.resolve("Hasty.java"), lines.resolve("Base.java")));
    assertThat(browser.each(".listing .ran", COMMENT)).containsExactly("test", "yes");
    assertThat(browser.text(".listing .entry")).contains("return true;", "enters");
    assertThat(browser.shows(".listing .entry")).isTrue();

    browser.press(Keys.ARROW_LEFT, Keys.ARROW_LEFT);
    assertThat(browser.each(".listing .ran", COMMENT)).containsExactly("dispatch", "forEach", "go");
    assertThat(browser.each(".listing .send", COMMENT)).containsExactly("go");
    assertThat(browser.text(".listing .deed")).isEqualTo("sends go to P1");
    browser.keepScreenshot("source");

    browser.press(Keys.ARROW_LEFT);
    assertThat(browser.text(".files [aria-pressed=true]")).isEqualTo("Base.java");
    assertThat(browser.each(".listing .send", COMMENT)).containsExactly("tell");

    browser.click(".files [aria-pressed=false]");
    assertThat(browser.text(".listing")).contains("class Hasty");
    assertThat(browser.each(".listing .ran", COMMENT)).isEmpty();
    browser.press(Keys.HOME, Keys.ARROW_RIGHT);
    assertThat(browser.text(".files [aria-pressed=true]")).isEqualTo("Hasty.java");
  }

  @Test
  void theFalseClauseOrInvariantIsMarkedAndInView() {
    browser.open(Runs.report(folder, "check", Fixtures.RESOURCES.resolve("jml/FalseJml.java")));
    assertThat(browser.text(".listing .culprit")).contains("ensures clock ==", "jml is violated");
    assertThat(browser.shows(".listing .culprit")).isTrue();

    Path spec = Fixtures.RESOURCES.resolve("specs/ChannelLengths.java");
    browser.open(
        Runs.report(folder, "check lamport --rounds 2 --properties atMostThree --spec", spec));
    assertThat(browser.text(".listing .culprit")).contains("longest(s) <= 3");
  }

  @Test
  void aBuiltInsLinesAreScrolledIntoViewOnAPhoneToo() throws IOException {
    browser.resize(390, 800);
    browser.emulate("screen", "dark");
    browser.open(Runs.report(folder, "check no-tie-break"));
    browser.run("document.querySelector('.source').scrollIntoView({block: 'end'})");

    assertThat(browser.text(".files [aria-pressed=true]")).isEqualTo("NoTieBreak.java");
    browser.run(
        "[...document.querySelectorAll('.files button')].find(tab => tab.textContent == 'MutexRules.java').click()");
    assertThat(browser.text(".listing .entry")).contains("isFirstInQueue() && hasHeardFromAll()");
    assertThat(browser.shows(".listing .entry")).isTrue();
    assertThat(browser.each(".files .ran", "e.textContent")).contains("NoTieBreak.java");
    assertThat(browser.run("return document.documentElement.scrollWidth <= innerWidth"))
        .isEqualTo(true);
    browser.keepScreenshot("source-phone");
  }

  @Test
  void sourceStaysTextAndTheLineThatThrewIsMarked() {
    browser.open(Runs.hostile(folder));

    assertThat(browser.text(".listing .throw")).contains("throw new IllegalStateException");
    assertThat(browser.each(".listing", "e.textContent").get(0)).contains(Runs.HOSTILE);
    assertThat(browser.each("img", "e.src")).isEmpty();
  }
}
