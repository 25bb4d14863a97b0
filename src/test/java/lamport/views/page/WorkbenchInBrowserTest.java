package lamport.views.page;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.List;
import lamport.Cli;
import lamport.Fixtures;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.Keys;
import org.openqa.selenium.WindowType;
import org.openqa.selenium.chrome.ChromeDriver;

@Tag("slow")
class WorkbenchInBrowserTest extends AtTheWorkbench {
  private static final String TIE_BREAK = "a.ts != b.ts ? a.ts - b.ts : a.pid - b.pid";

  @Test
  void clicksOnAReorderingNetworkReachTwoHolders() throws Exception {
    open("lamport --network reorder --app-messages 0");
    take("P0 requests", "P1 requests", "P0 receives from P1");
    assertThat(browser.each(".choices-of[aria-label=P1] .in-channel span", "e.textContent"))
        .containsExactly("REQUEST(1)", "ACK(2)");

    click(".by-step .caption[data-message='2'] text"); // The ACK, which overtakes the request.
    take("P1 enters", "P1 receives from P0");
    awaitText(".check-verdict", "violated");
    keepScreenshots("run");
    take("P0 receives from P1");
    assertThat(browser.text(".cause")).doesNotContain("violated", "holds");
    take("P0 enters");
    assertThat(browser.text(".cause")).contains("Condition I is violated", "both hold");
    assertThat(browser.each(".choices .phase", "e.textContent"))
        .containsExactly("holding", "holding");

    click(".tools .save");
    Cli replay = Cli.run("replay", downloaded("run.txt"));
    assertThat(replay.status()).isEqualTo(1);
    assertThat(replay.out()).contains("Condition I is violated");

    press("u");
    assertThat(browser.each(".choices .phase", "e.textContent"))
        .containsExactly("waiting", "holding");
    press("r");
    assertThat(browser.text(".cause")).contains("Condition I is violated");

    click(".check-tools .scope");
    browser.find("[name=network]").sendKeys("fifo");
    click(".scope-form button");
    awaitText(".notices", "was not taken");
    assertThat(browser.text(".notices"))
        .contains("Step 4, 'P1 receives message 2 from P0', was not taken");
    assertThat(browser.each(".choices-of[aria-label=P1] .in-channel button", "e.disabled"))
        .containsExactly("false", "true");
  }

  @Test
  void localActionsRestartsAndJumpsAreButtons() throws Exception {
    open(
        Fixtures.RESOURCES.resolve("runs/format-5/Forgetting.java"),
        "--processes 2 --restarts 1 --time-jumps 1");

    take("P1 gains a day", "P1 note", "P0 receives from P1", "P1 restarts");

    assertThat(browser.text(".now")).contains("After step 4 of 4", "P1 RESTARTS");
    assertThat(browser.each(".choices-of[aria-label=P1] button span", "e.textContent")).isEmpty();
    press(Keys.ARROW_LEFT, Keys.ARROW_LEFT);
    assertThat(browser.text(".now")).contains("P1 note", "reads the time 2000100000000");
    keepScreenshots("any-protocol");
  }

  @Test
  void aBranchOffACounterexampleGoesItsOwnWay() throws Exception {
    open("no-tie-break --processes 2 --app-messages 0");
    awaitText(".check-verdict", "violated");
    click(".show-check");
    assertThat(browser.text(".cause")).contains("P0 and P1 both hold");
    press(Keys.HOME, Keys.ARROW_RIGHT);
    assertThat(browser.text(".branch")).contains("Branch after step 1");
    keepScreenshots("check");
    click(".branch");
    assertThat(browser.text(".now")).contains("After step 1 of 1");

    // P1 hears of the request before it makes its own, so there is no tie any more.
    take("P1 receives from P0");
    press("s");
    awaitText(".search-result", "From here on");
    assertThat(browser.text(".search-result")).contains("clock, I, II, III: holds");

    press(Keys.ARROW_LEFT);
    assertThat(browser.text(".notices")).contains("You are after step 1").doesNotContain("holds");
    press("s");
    awaitText(".search-result", "The nearest violation is 7 steps away");
    press("g");
    assertThat(browser.text(".cause")).contains("P0 and P1 both hold");

    driver().navigate().refresh();
    awaitText(".now", "After step 8 of 8");
    press(Keys.HOME, "22");
    assertThat(browser.text(".now")).contains("After step 2 of 2", "P0 gets REQUEST(1) from P1");
  }

  @Test
  void aFileThatIsRepairedOnDiskIsCheckedAgain() throws Exception {
    String right = Fixtures.read(Fixtures.submission("QueueMutex"));
    Path file =
        Fixtures.write(folder.resolve("QueueMutex.java"), right.replace(TIE_BREAK, "a.ts - b.ts"));
    open(file, "--processes 2 --app-messages 0 --properties I");
    awaitText(".check-verdict", "violated");
    click(".show-check");
    press("b");
    assertThat(browser.text(".cause")).contains("both hold");
    keepScreenshots("own-file");

    Fixtures.write(file, right.replace("a.ts - b.ts", "a.ts - b.<i>stamp()"));
    awaitText(".failure", "line 20");
    assertThat(browser.text(".check-verdict")).isEqualTo("not checked");
    assertThat(browser.text(".failure-line")).contains("b.<i>stamp()");
    assertThat(browser.text(".failure-line mark")).isEqualTo("i");
    assertThat(browser.text(".failure-line + .failure-reason")).startsWith("cannot find symbol");
    keepScreenshots("compile-error");

    // As many editors save: a new file takes the old one's name.
    Files.move(
        Fixtures.write(folder.resolve("draft"), right), file, StandardCopyOption.ATOMIC_MOVE);
    awaitText(".check-verdict", "holds");
    assertThat(browser.text(".check-words")).contains("I · 2 processes, 1 round");
    awaitText(".notices", "'P1 enters', was not taken");
    assertThat(browser.text(".cause")).doesNotContain("violated");
    click(".show-check");
    assertThat(browser.each("main td.holds", "e.textContent")).isNotEmpty();
    keepScreenshots("holds");

    workbench.close();
    awaitText(".check-verdict", "stopped");
    assertThat(browser.text("body")).doesNotContain("holds");
    assertThat(browser.console()).allMatch(line -> line.contains("net::ERR_"));
  }

  @Test
  void anExecutionBuiltByHandIsReadBackTheSame() throws Exception {
    open();
    keepScreenshots("blank");
    take(
        "P sends m1 to Q",
        "R local",
        "Q local",
        "Q local",
        "Q receives m1 from P",
        "Q sends m2 to R");
    click(".tools .add-process");
    take("S local", "R local");
    press("u");
    take("R receives m2 from Q", "S sends m3 to P");
    assertThat(order())
        .containsExactly(
            "p1 1 (1,0,0,0)",
            "q1 1 (0,1,0,0)",
            "r1 1 (0,0,1,0)",
            "s1 1 (0,0,0,1)",
            "q2 2 (0,2,0,0)",
            "s2 2 (0,0,0,2)",
            "q3 3 (1,3,0,0)",
            "q4 4 (1,4,0,0)",
            "r2 5 (1,4,2,0)");
    click("[data-name=p1] button");
    click("[data-name=r2] button");
    assertThat(browser.text(".comparison")).contains("p1 happened before r2");
    keepScreenshots("sheet");

    click(".tools .save");
    List<String> readBack = new ArrayList<>();
    for (JsonNode event :
        Cli.run("analyze --json", downloaded("execution.txt")).json().findValue("totalOrder")) {
      String vector = event.path("vector").toString().replace('[', '(').replace(']', ')');
      readBack.add(event.path("name").asText() + " " + event.path("stamp") + " " + vector);
    }
    assertThat(readBack).isEqualTo(order());

    click(".tools .figure1");
    take("P sends m1 to R", "R receives m1 from P");
    assertThat(order()).hasSize(17).endsWith("r5 8 (5,5,5)");
    keepScreenshots("figure1");

    browser.find("#typed-text").sendKeys("Q receives m9");
    awaitText(".failure", "a receipt with no send");
    assertThat(order()).isEmpty();
  }

  @Test
  void aFoldedRunIsSteppedFromItsEnd() throws Exception {
    open(
        Fixtures.write(
            folder.resolve("long.txt"),
            "lamport run 2\nlose 1\nduplicate 1\ncrashes 1\nprocesses 3\nrepeat 20\nP0 writes to P1\nP1 receives from P0\nend\nfold\nP0 requests\nP1 requests\n"));
    assertThat(browser.text(".now")).contains("After step 42 of 42");
    click(".check-tools .scope");
    keepScreenshots("faults");
    press(Keys.ESCAPE, Keys.ARROW_LEFT);
    take("P2 loses from P0", "P1 receives and keeps from P0", "P2 crashes");
    assertThat(browser.text(".now")).contains("After step 44 of 44");
    press("uuuu");
    assertThat(browser.text(".now")).contains("After step 41 of 41");
  }

  @Test
  void aClockIsSteppedAndAnExerciseIsGraded() throws Exception {
    open(Fixtures.RESOURCES.resolve("kinds/Scalar.java"), "--exercise vector");
    take("P0 acts", "P0 acts", "P1 receives message 2 from P0", "P0 acts");
    assertThat(browser.text(".now")).contains("After step 4 of 4");
    keepScreenshots("clock");
    awaitText(".check-verdict", "0 of 10 points");
    click(".show-check");
    assertThat(browser.text("pre.aside")).containsIgnoringCase("vector");
    keepScreenshots("exercise");
  }

  @Test
  void eachTabHasItsOwnRunAndNoneTrustsASilentServer() throws Exception {
    open("lamport --processes 2");
    take("P0 requests");
    ChromeDriver driver = driver();
    String first = driver.getWindowHandle();
    driver.switchTo().newWindow(WindowType.TAB).get(workbench.address.toString());
    awaitText(".now", "At the start");
    take("P1 requests");
    driver.close();
    driver.switchTo().window(first);
    take("P1 receives from P0");
    assertThat(browser.each(".choices .phase", "e.textContent")).containsExactly("waiting", "idle");

    awaitText(".check-verdict", "holds");
    browser.run("window.fetch = () => new Promise(() => {})"); // As after Ctrl-Z.
    awaitText(".failure", "does not answer");
    assertThat(browser.text("body")).doesNotContain("holds");
  }
}
