package lamport.checker.simulate;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import lamport.Cli;
import lamport.Fixtures;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SimulateTest {
  @TempDir Path folder;

  @Test
  void aPassNeverSaysHolds() {
    Cli result = Cli.run("simulate lamport --processes 30 --runs 6");

    assertThat(result.status()).isZero();
    assertThat(result.out())
        .contains("no violation in 6 runs", "60 of 60 requests")
        .doesNotContain("holds");
    assertThat(Cli.run("simulate --runs 3 --json").out())
        .contains("no-violation")
        .doesNotContain("holds");
  }

  @ParameterizedTest
  @CsvSource({
    "central --app-messages 200, II, 12",
    "no-tie-break, I, 12",
    "no-wait --properties I, I, 4",
    "no-ack, III, 2",
    "no-release, III, 12",
    "no-max --properties clock, clock, 4",
    "no-increment --properties III, III, 4",
    "ack-set, clock, 1",
    "lamport --network reorder --properties I, I, 20",
    "lamport --lose 1 --properties III, III, 8",
    "lamport --crashes 1, III, 4",
    "lamport --phone-calls 50, II, 20",
    "test/resources/submissions/HeadOnlyRelease.java, III, 40"
  })
  void aMistakeIsFoundAtTwentyProcessesAndShrinksToARunThatReplays(
      String arguments, String property, int mostSteps) {
    Path file = folder.resolve("run.txt");

    Cli found = Cli.run("simulate --json --processes 20", arguments, "--save", file);

    int steps = found.lastScope().path("properties").path(property).path("steps").asInt();
    assertThat(steps).isBetween(1, mostSteps);
    assertThat(Cli.run("replay --json", file).summary()).contains(property + " in " + steps);
  }

  @Test
  void theSeedAloneDecidesTheRuns() {
    String arguments = "simulate central --processes 6 --json";
    String alone = Cli.run(arguments, "--threads 1").out();

    assertThat(Cli.run(arguments, "--threads 3").out()).isEqualTo(alone);
    assertThat(Cli.run(arguments, "--seed 2").out()).isNotEqualTo(alone);
  }

  @ParameterizedTest
  @CsvSource({
    "test/resources/submissions/Polite.java, III by a loop",
    "test/resources/submissions/PoliteWithClock.java, III by a loop",
    "lamport --max-steps 20, III unknown",
    "lamport --max-clock 12, III unknown",
    "test/resources/submissions/TokenRing.java, holds",
    "lamport --rounds unbounded, holds",
    "test/resources/plan/wrong/SortedTokenQueue.java --rounds unbounded, III by a loop"
  })
  @Tag("slow")
  void progressIsViolatedOnlyByALoopAndPassesOnlyIfAllAreGranted(String arguments, String summary) {
    Cli result = Cli.run("simulate --json --runs 10 --processes 5 --properties III", arguments);

    assertThat(result.summary()).isEqualTo(summary);
  }

  @Test
  void aMistakeThatNeedsANearlyEmptyQueueIsFound() {
    Path forgetful =
        Fixtures.edited(Fixtures.submission("QueueMutex"), folder, "acked.clear();", "");

    Cli result = Cli.run("simulate --json --processes 12 --rounds 3 --properties I", forgetful);

    assertThat(result.summary()).startsWith("I in ");
  }

  @Test
  void theGuardsApplyHereToo() {
    assertThat(Cli.run("simulate", Fixtures.submission("StaticQueue")).err())
        .contains("StaticQueue.queue");
    assertThat(Cli.run("simulate --processes 201").err()).contains("2 to 200");
  }
}
