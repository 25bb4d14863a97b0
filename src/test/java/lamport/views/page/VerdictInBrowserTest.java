package lamport.views.page;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import lamport.Cli;
import lamport.Fixtures;
import lamport.OpenWorkbench;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** The workbench's largest words must agree with all else on its page. */
@Tag("slow")
class VerdictInBrowserTest extends AtTheWorkbench {
  @Test
  void thePagesScopeIsTheChecksToo() throws Exception {
    open("lamport --processes 2 --app-messages 0");
    awaitText(".check-verdict", "holds");
    click(".check-tools .scope");
    type("processes", "3");
    take("P0 requests");
    type("lose", "x");
    click(".scope-form button");
    assertThat(browser.text(".scope-form .failure")).containsIgnoringCase("lose");
    type("lose", "1");
    keepScreenshots("scope");
    click(".scope-form button");
    assertThat(browser.text(".check-verdict")).isNotEqualTo("holds");
    awaitText(".choices", "P2");
    press("s");
    awaitText(".search-result", "The nearest violation");
    press("g");
    assertThat(browser.text(".check-verdict")).isEqualTo("violated");
    awaitText(".check-words", "III · 3 processes, 1 round, no application message, 1 lost message");
    assertThat(browser.text(".cause")).contains("is violated");

    press("u");
    click(".whole-plan");
    awaitText(".check-words", "more stages");
    assertThat(browser.text(".check-verdict")).isEqualTo("holds");
    assertThat(browser.text(".cause")).doesNotContain("violated");
    assertThat(browser.each(".choices-of", "e.ariaLabel")).containsExactly("P0", "P1");
    assertThat(browser.find(".whole-plan").isDisplayed()).isFalse();

    // Redo brings back the run with its loss, which the default plan does not try.
    press("r");
    assertThat(browser.text(".check-verdict")).isEqualTo("violated");
    assertThat(browser.text(".check-words")).isEqualTo("III · the check did not try such a run");
    click(".show-check");
    assertThat(browser.text(".check-verdict")).isEqualTo("violated");
  }

  @Test
  void anExerciseShowsItsTaskAndItsPoints() throws Exception {
    visit(starter("invariant"), "--exercise invariant");
    awaitText(".check-verdict", "0 of 10 points");
    assertThat(browser.each(".check-verdict", "e.dataset.tone")).containsExactly("violated");
    assertThat(browser.text(".task p")).contains("write the invariant that it relies on");
    awaitText("pre.aside", "0 of 10 points");
    keepScreenshots("task");
  }

  @Test
  void eachViolatedPropertyIsNamedWithItsOwnScope() throws Exception {
    visit(starter("vector"), "--exercise vector");
    awaitText(".check-verdict", "points");
    assertThat(browser.text(".check-words")).contains("clock · 3 processes", "exact · 2 processes");
    awaitText(".listing .culprit", "is violated");
    assertThat(browser.each(".listing", "e.textContent").get(0)).contains("isBefore");
  }

  @Test
  void aBrokenClassOpensOnItsCounterexampleAndTheCheckCanGoOn() throws Exception {
    visit("no-tie-break");
    awaitText(".cause", "P0 and P1 both hold");
    assertThat(browser.each(".files button", "e.textContent + e.ariaPressed").get(0))
        .isEqualTo("NoTieBreak.javatrue");
    assertThat(browser.text("main")).contains("unfinished");
    click(".keep-going");
    OpenWorkbench.await(
        () ->
            browser.text("main").contains("Verdicts")
                && !browser.text("main").contains("unfinished"));
    assertThat(browser.each(".keep-going", "e.ariaPressed")).containsExactly("true");
  }

  @Test
  void aClassThatTheCheckRefusesOpensOnTheRefusal() throws Exception {
    visit(
        Fixtures.edited(
            Fixtures.submission("QueueMutex"),
            folder,
            "queue.add(mine);",
            "while (id == 0) {} queue.add(mine);"));
    awaitText("main .failure", "does not return");
    assertThat(browser.text(".check-verdict")).isEqualTo("not checked");
  }

  @Test
  void aRunsScopeFollowsItsClass() throws Exception {
    String timed = Fixtures.read(Fixtures.RESOURCES.resolve("kinds/Retransmit.java"));
    Path file = folder.resolve("Retransmit.java");
    Fixtures.write(file, timed.replace(", Timed<Retransmit.Msg>", ""));
    open(file);
    take("P1 requests");
    assertThat(browser.text(".choices")).doesNotContain("times out");
    Fixtures.write(file, timed.replace("public class", "@Processes(3) public class"));
    awaitText(".choices", "times out");
    assertThat(browser.each(".choices .phase", "e.textContent"))
        .containsExactly("idle", "waiting", "idle");

    Fixtures.write(
        file,
        Fixtures.read(Fixtures.RESOURCES.resolve("kinds/Scalar.java"))
            .replace("Scalar", "Retransmit"));
    awaitText(".choices", "acts");
    take("P0 acts", "P1 receives from P0");
    assertThat(browser.text(".now")).contains("After step 2 of 2");
  }

  @Test
  void aLivelockKeepsItsLoopWhenItIsSavedOrBranched() throws Exception {
    visit(Fixtures.submission("Polite"), "--processes 2 --properties III");
    awaitText(".cause", "Condition III is violated");
    for (String button : List.of("main .save", ".tools .save")) {
      click(button);
      assertThat(Fixtures.read(downloaded("run.txt"))).contains("\nloop\n");
      assertThat(Cli.run("replay", downloaded("run.txt")).status()).isEqualTo(1);
      Files.delete(downloaded("run.txt"));
      press("b");
      assertThat(browser.text(".cause")).contains("Condition III is violated");
    }
  }

  private Path starter(String exercise) {
    Path file = folder.resolve("Mine.java");
    assertThat(Cli.run("new", file, "--exercise", exercise).status()).isZero();
    return file;
  }

  private static void type(String setting, String value) {
    browser.find("[name=" + setting + "]").clear();
    browser.find("[name=" + setting + "]").sendKeys(value);
  }
}
