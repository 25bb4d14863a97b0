package lamport.checker.check;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import lamport.Cli;
import lamport.Fixtures;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/**
 * Restarts and the time of day, in the default plan, in random runs and in saved ones. See also
 * {@link KindCase}.
 */
class RestartsAndTimeTest {
  private static final Path GENERAL = Fixtures.RESOURCES.resolve("corpus/general");
  private static final String FIELD = "  private long time;";

  @TempDir Path folder;

  @Test
  void aClockThatForgetsItsTimeBreaksTheClockCondition() {
    Path forgetful =
        Fixtures.edited(GENERAL.resolve("ReservingClock.java"), folder, "@Durable ", "");

    assertThat(Cli.run("check lamport --restarts 1").prose())
        .contains("P0's clock goes back to 0", "[0] RESTARTS");
    assertThat(Cli.run("check --restarts 1", forgetful).prose())
        .contains("P0's event in step 1 happened before P0's in step 3");
    assertThat(Cli.run("simulate --json --restarts 1", forgetful).summary())
        .isEqualTo("clock in 3");
    assertThat(Cli.run("simulate --runs 20", forgetful).status()).isZero();
  }

  @Test
  void aMutexRestartsOnlyWhileIdle() {
    assertThat(Cli.typing("P0 requests\n", "step lamport --restarts 1").out().split("> ", -1)[1])
        .contains("P1 restarts")
        .doesNotContain("P0 restarts");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          @Durable static long shared;                                | ReservingClock.shared: @Durable is for
          static class Disk { @Durable long kept; } final Disk disk = new Disk(); | Disk.kept: @Durable is for
          """)
  void whatARestartWouldMisreadIsRefused(String member, String cause) {
    Path file =
        Fixtures.edited(GENERAL.resolve("ReservingClock.java"), folder, FIELD, FIELD + member);

    assertThat(Cli.run("check --events 2 --restarts 1", file).err()).contains(cause);
  }

  @Test
  void aDurableObjectThatKnewTheOldProcessKnowsTheNewOne() {
    Path file =
        Fixtures.edited(
            GENERAL.resolve("ReservingClock.java"),
            folder,
            FIELD,
            FIELD
                + "class View { long time() { return time; } } @Durable final View view = new View(); @Durable final java.util.function.LongSupplier now = () -> time;",
            "    return time;\n",
            "    assert view.time() == time && now.getAsLong() == time;\n    return time;\n");

    assertThat(Cli.run("check --json --events 3 --restarts 2", file).summary()).isEqualTo("holds");
  }

  @Test
  void aHybridClockOnTheSystemsTimeBreaksTheClockCondition() {
    assertThat(
            Cli.run("check --json", Fixtures.RESOURCES.resolve("kinds/HybridSystemTime.java"))
                .summary())
        .contains("clock in 3");
  }

  @Tag("slow")
  @Test
  void aVectorThatStoresTheTimeHoldsAndTheReportNamesTheReadings() {
    Cli check = Cli.run("check", Fixtures.RESOURCES.resolve("plan/right/DatedVector.java"));

    assertThat(check.prose())
        .startsWith("DatedVector: holds.")
        .contains("up to 3 jumps in a searched run and 100 jumps in a sampled run");
  }

  @Tag("slow")
  @ParameterizedTest
  @CsvSource({"check", "simulate --processes 3"})
  void aMistakeThatNeedsAJumpIsFoundAndItsRunKeepsTheReadings(String command) {
    Path wrong =
        Fixtures.edited(
            GENERAL.resolve("HybridTime.java"), folder, "stamp.wall() > wall", "wall == 0");
    Path run = folder.resolve("run.txt");

    assertThat(Cli.run(command, wrong, "--json --save", run).summary()).startsWith("clock in ");
    assertThat(Fixtures.read(run)).contains("lamport run 5", "reads the time 2000");
    assertThat(Cli.run("replay", run).status()).isEqualTo(1);
  }

  @Test
  void aRunOfFormat5Opens() {
    assertThat(Cli.run("replay --json", Fixtures.RESOURCES.resolve("runs/format-5.txt")).summary())
        .isEqualTo("agreed in 6");
  }

  @Test
  void aProofCoversNeither() {
    assertThat(Cli.run("prove lamport --restarts 1").err()).contains("does not cover --restarts");
    assertThat(Cli.run("prove", Fixtures.RESOURCES.resolve("kinds/TimeRanked.java")).err())
        .contains("depends on the time of day");
  }
}
