package lamport.checker.replay;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.Locale;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import lamport.Cli;
import lamport.Fixtures;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class SavedRunsTest {
  /**
   * As format 1 was first written. It must open in every later release, so it is never rewritten.
   */
  private static final Path FORMAT_1 = Fixtures.RESOURCES.resolve("runs/format-1.txt");

  @TempDir Path folder;

  /** That file is never rewritten either. */
  @Test
  void format3Opens() {
    Cli replay = Cli.run("replay --json", Fixtures.RESOURCES.resolve("runs/format-3.txt"));

    assertThat(replay.summary()).isEqualTo("I in 7");
    assertThat(replay.lastScope().path("properties").has("belowSix")).isTrue();
  }

  @Test
  void aBroadcastThatFormat1CallsARequestStillBreaksWhatItDid() {
    Path saved = Fixtures.RESOURCES.resolve("runs/format-1-state-machine.txt");

    assertThat(Cli.run("replay --json", saved).summary()).isEqualTo("causal-order in 4");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "central --properties II",
        "no-tie-break",
        "no-wait",
        "no-ack",
        "no-release",
        "no-max --properties clock",
        "no-max --properties III",
        "no-increment --properties clock",
        "no-increment --properties III",
        "ack-set --properties clock",
        "ack-set --processes 3 --app-messages 0 --properties II",
        "lamport --network reorder --properties III",
        "lamport --lose 1 --properties I",
        "lamport --crashes 1",
        "state-machine-eager --properties same-order",
        "give-up --properties I",
        "state-machine --crashes 1",
        "clocks-converse",
        "clocks-folded",
        "clocks-strong",
        "last-writer-wins",
        "lamport --phone-calls 1 --properties II",
        "central --duplicate 1 --properties III",
        "test/resources/submissions/Polite.java --network reorder"
      })
  void aSavedCounterexampleGivesTheSameViolation(String arguments) {
    Path file = folder.resolve("run.txt");
    Cli found = Cli.run("check --json", arguments, "--save", file);

    Cli replayed = Cli.run("replay --json", file);

    assertThat(replayed.status()).isEqualTo(1);
    assertThat(replayed.summary()).isEqualTo(found.summary());
    assertThat(replayed.json().findValues("run")).isEqualTo(found.lastScope().findValues("run"));
  }

  @Test
  void whatIsSavedIsShortAndReadable() {
    Path file = folder.resolve("run.txt");
    Cli.run("check no-tie-break --save", file);

    Fixtures.assertMatchesExpected("saved-run", Fixtures.read(file));
  }

  @Test
  void aPassLeavesAnEarlierFileAlone() {
    Path file = Fixtures.write(folder.resolve("run.txt"), "lamport run 1");

    assertThat(Cli.run("check --processes 2 --save", file).err()).contains("was not written");
    assertThat(file).hasContent("lamport run 1");
  }

  @Test
  void onTheMendedProtocolTheRunNoLongerFits() {
    Cli result = Cli.run("replay", FORMAT_1, "lamport");

    assertThat(result.status()).isEqualTo(3);
    Fixtures.assertMatchesExpected("replay-misfit", result.out());
  }

  @Test
  void aViolationThatIsGoneIsSaidToBe() {
    Path file = folder.resolve("run.txt");
    Cli.run("check no-ack --save", file);

    Cli result = Cli.run("replay", file, "lamport");

    assertThat(result.status()).isZero();
    Fixtures.assertMatchesExpected("replay-gone", result.out());
  }

  /** This file must never be rewritten. */
  @Test
  void aRunOfFormat4Opens() {
    assertThat(Cli.run("replay --json", Fixtures.RESOURCES.resolve("runs/format-4.txt")).summary())
        .isEqualTo("progress in 7");
  }

  @Test
  void aLoopMustCloseAndBeFair() {
    String leadIn = "P0 requests\nP1 requests\nloop\n";
    String half = "P1 receives from P0\nP0 receives from P1\n";
    Path polite = Fixtures.submission("Polite");
    Path ring = Fixtures.submission("TokenRing");

    assertThat(replay(leadIn + half + half, polite).summary()).isEqualTo("III by a loop");
    // Half of it does not close, but can be repeated for as long as one likes.
    assertThat(replay(leadIn + half, polite).json().toString()).contains("1,000 turns");
    assertThat(
            replay(leadIn + half, Fixtures.submission("QueueMutex"))
                .json()
                .path("misfit")
                .toString())
        .contains("does not lead back");
    // The token circles, but only because nobody waits.
    assertThat(replay("loop\n" + half, ring).summary()).isEqualTo("holds");
    // P2's messages are never delivered.
    assertThat(
            replay("P0 requests\nP1 requests\nprocesses 3\nloop\n" + half + half, polite).summary())
        .isEqualTo("holds");
  }

  static Stream<UnaryOperator<String>> waysToSaveIt() {
    return Stream.of(
        text -> text.replace("\n", "\r\n"),
        text -> "\uFEFF" + text,
        text -> text.toUpperCase(Locale.ROOT),
        text -> text.toLowerCase(Locale.ROOT),
        text -> text.replace("\n", "  # why not\n\n\t"),
        text -> "Homework 3, by me\n\n" + text,
        text -> text.replace(" ", " \u00a0").replace("\nP", "\n1. P"),
        text -> text.replace("processes 2", "Processes: 2").strip(),
        text ->
            text.replaceAll(
                "(?m)^(lamport run|processes|rounds|app-messages|properties|breaks).*", ""));
  }

  @ParameterizedTest
  @MethodSource("waysToSaveIt")
  void aFileReadsTheSameHoweverItWasSaved(UnaryOperator<String> change) {
    Cli result = replay(change.apply(Fixtures.read(FORMAT_1)), "");

    assertThat(result.summary()).isEqualTo("I in 8");
    assertThat(result.json().findValues("run"))
        .isEqualTo(Cli.run("replay --json", FORMAT_1).json().findValues("run"));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          lamport run 1;;P0 requests;P0 dances  | run.txt:4: 'P0 dances' is neither
          P0 requests;P1 receives               | run.txt:2: 'P1 receives' is neither
          lamport run 6;P0 requests             | run.txt:1: this is a run of format 6
          P0 requests;repeat 2;P0 enters        | run.txt:2: this 'repeat' has no 'end'
          repeat 2;repeat 2;P0 enters;end;end   | run.txt:2: 'repeat' cannot stand inside
          repeat 2;end                          | run.txt:2: a 'repeat' needs a step
          repeat 9999999999;P0 enters;end       | run.txt:3: a run may have 1,500,000 steps
          loop;P0 requests;fold                 | run.txt:3: 'fold' must come before 'loop'
          processes 2;P0 requests;P2 requests   | run.txt:3: there is no P2
          rounds none;P0 requests               | run.txt:1: rounds takes a whole number
          rounds 1;rounds 2                     | run.txt:2: 'rounds' is given a second time
          My run;P0 requests                    | a title goes after '#'
          P0 requests;loop                      | no step follows 'loop'
          protocol Mine;P0 requests             | the code of Mine is not where the run says
          ;                                     | it has no steps
          """)
  void aWrongLineIsNamed(String lines, String message) {
    Cli result = replay(lines.replace(';', '\n'), "");

    assertThat(result.status()).isEqualTo(2);
    assertThat(result.err()).hasLineCount(1).contains(message);
  }

  @Test
  void theUserCanBeTheScheduler() {
    Path file = folder.resolve("mine.txt");
    String typed =
        "1\np1 requests\n99\nP0 enters\nstate\nundo\nsearch\ngo\nsearch\nsave " + file + "\nquit\n";

    Cli session = Cli.typing(typed, "step no-tie-break --app-messages 0");

    assertThat(session.status()).isEqualTo(1);
    Fixtures.assertMatchesExpected("step", session.out().replace(file.toString(), "mine.txt"));
    assertThat(Cli.run("replay --json", file).summary()).isEqualTo("I in 8");
    assertThat(Cli.typing("undo\n", "step no-tie-break --from", file).status()).isZero();
  }

  private Cli replay(String text, Object protocol) {
    return Cli.run("replay --json", Fixtures.write(folder.resolve("run.txt"), text), protocol);
  }
}
