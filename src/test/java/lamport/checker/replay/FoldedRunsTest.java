package lamport.checker.replay;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import lamport.Cli;
import lamport.Fixtures;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Long runs, of which only the end is shown. */
class FoldedRunsTest {
  /** Never rewrite it: every later release must open it. */
  private static final Path FORMAT_2 = Fixtures.RESOURCES.resolve("runs/format-2.txt");

  @TempDir Path folder;

  @Test
  void theFoldIsOneLineAndTheStepsKeepTheirNumbers() {
    Fixtures.assertMatchesExpected("folded-run", Cli.run("replay", FORMAT_2).out());
  }

  @Test
  void itIsSavedAsItWasRead() {
    Path again = folder.resolve("again.txt");

    Cli.run("replay", FORMAT_2, "--save", again);

    assertThat(RunReader.read(again).saved().run())
        .isEqualTo(RunReader.read(FORMAT_2).saved().run());
    assertThat(Fixtures.read(again)).startsWith("lamport run 2").contains("repeat 50");
  }

  @Test
  void aRunThatEndsInsideItsFoldShowsItsLastSteps() {
    Path run = Fixtures.edited(FORMAT_2, folder, "end\n", "end\nP0 enters\n");

    assertThat(Cli.run("replay", run).prose())
        .contains("steps 1 to 194:", "200 [200] gets", "no longer fits at step 201 (line");
  }

  @Test
  void thePageDrawsWhatIsUnderWayAtTheEndOfTheFold() {
    Path page = folder.resolve("run.html");

    Cli.run("replay", FORMAT_2, "--report", page);

    assertThat(Fixtures.read(page))
        .contains("Not drawn, steps 1 to 201", "P0 is waiting, has sent REQUEST(201)", ">202<");
  }

  @Test
  void steppingGoesOnFromItsEnd() {
    assertThat(Cli.typing("undo\n", "step no-wait --from", FORMAT_2).out())
        .contains("--- steps 1 to 201", "Took back step 204");
  }

  @Test
  void overtakingWhileAMessageIsHeldBackIsNoStarvation() {
    String unfair = "P1 requests\nloop\nP0 requests\nP0 enters\nP0 releases\n";
    Path run = Fixtures.write(folder.resolve("run.txt"), unfair);
    Path counting =
        Fixtures.edited(
            Fixtures.RESOURCES.resolve("plan/right/SuzukiKasami.java"),
            folder,
            "wanting = true;",
            "wanting = true; if (token != null) rn[self]++;");

    Cli result = Cli.run("replay", run, counting);

    assertThat(result.status()).isEqualTo(3);
    assertThat(result.prose()).contains("shows no fair starvation");
  }
}
