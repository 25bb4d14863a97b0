package lamport.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import lamport.Cli;
import lamport.Fixtures;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Whatever ends a search early gives "unknown", and never "holds". */
class LimitsTest {
  @TempDir Path folder;

  @Test
  void anEndlessScopeIsNamedAsSuch() {
    assertThat(Cli.run("check --rounds unbounded --max-states 5000").out())
        .contains("a rising clock makes the states endless")
        .doesNotContain("take it out");
    assertThat(Cli.run("check no-wait --rounds unbounded --properties I").err())
        .contains("never pass");
    assertThat(Cli.run("check no-wait --rounds 2 --properties I").err()).isEmpty();
    assertThat(Cli.run("check clocks --events 3").err()).isEmpty();
  }

  @Test
  void theLimitOnStatesIsExact() {
    assertThat(Cli.run("check --json --processes 2 --max-states 1031").summary())
        .isEqualTo("holds");

    Cli over = Cli.run("check --json --processes 2 --max-states 1030");

    assertThat(over.summary()).isEqualTo("clock unknown, I unknown, II unknown, III unknown");
    assertThat(over.status()).isEqualTo(3);
    assertThat(over.lastScope().path("complete").asBoolean()).isFalse();
    assertThat(over.lastScope().path("depth").asInt()).isPositive();
  }

  @Test
  void aViolationOutlivesTheLimit() {
    Cli result = Cli.run("check no-wait --json --processes 3 --max-states 5000");

    assertThat(result.summary()).isEqualTo("clock unknown, I in 4, II in 6, III unknown");
    assertThat(result.status()).isEqualTo(1);
  }

  @Test
  void timeEndsAnEndlessSearchAndTheScopesAfterIt() {
    Cli result = Cli.run("check lamport --json --processes 5 --rounds unbounded --time-limit 0.3");

    assertThat(result.status()).isEqualTo(3);
    assertThat(result.lastScope().path("limit").asText()).isEqualTo("time");
    assertThat(Cli.run("check lamport-initial-holder --time-limit 0.001").out())
        .contains("went unsearched");
  }

  @ParameterizedTest
  @CsvSource({
    "no-tie-break --max-steps 7, III unknown",
    "no-tie-break --max-steps 8, 'I in 8, III unknown'",
    "no-ack --max-steps 1, III unknown",
    "no-ack --max-steps 2, III in 2",
    "lamport --max-clock 2, III unknown",
    "lamport --max-clock 50, holds",
    "lamport --max-steps 50, holds"
  })
  void beingCutOffIsNeitherADeadlockNorAPass(String arguments, String summary) {
    assertThat(Cli.run("check --json", arguments).summary()).isEqualTo(summary);
  }

  @Test
  void aCounterThatMultipliesTheStatesIsNamed() {
    String source =
        Fixtures.read(Fixtures.submission("TokenRing"))
            .replace("private boolean wants", "private int hops; private boolean wants")
            .replace("if (wants) has", "hops++; if (wants) has");

    Cli result =
        Cli.run(
            "check --processes 2 --max-states 3000",
            Fixtures.write(folder.resolve("T.java"), source));

    assertThat(result.status()).isEqualTo(3);
    assertThat(result.out().replaceAll("\\s+", " ")).containsPattern("most values.*: hops \\(");
  }

  @Test
  void channelsThatGrowAreNamedAndNoCounterIsBlamed() {
    Path flooding =
        Fixtures.edited(
            Fixtures.submission("TokenRing"),
            folder,
            "else network.send(next, token);",
            "else { network.send(next, token); network.send(next, token); }");

    Cli result = Cli.run("check --processes 2 --properties II --max-states 3000", flooding);

    assertThat(result.prose())
        .contains("The channels grow: that from P")
        .doesNotContain("most values");
    assertThat(Cli.run("check --processes 3 --rounds 2 --max-states 50000").out())
        .doesNotContain("channels grow");
  }

  @ParameterizedTest
  @CsvSource({
    "check --no-such-option, --no-such-option",
    "check --processes 0, --processes",
    "check --processes 1, from 2",
    "check --processes 11, at most 10",
    "check --processes many, 'not ''many'''",
    "check --processes 99999999999999999999, --processes",
    "check --rounds 0, --rounds",
    "check --app-messages -1, --app-messages",
    "check --max-clock 0, --max-clock",
    "check --crashes 3, --crashes",
    "check --network lossy, fifo or reorder",
    "check --properties IV, 'no property ''IV'''",
    "check --properties vectors, choose from",
    "check --events 3, --events does not apply",
    "check clocks --lose 1, --lose does not apply",
    "check clocks --events 21, at most 20",
    "check state-machine --phone-calls 1, does not apply",
    "check lamport --timeouts 2, does not apply",
    "check --requesters some, requesters takes",
    "simulate clocks --events 61, up to 60 events",
    "check --effort 0, from 1 to 1000",
    "check --effort 2 --processes 2, for the default plan",
    "check --engine spin, --engine",
    "check --threads 0, --threads",
    "check --max-states 0, --max-states",
    "check --time-limit NaN, --time-limit",
    "check lamprot, lamport list",
    "check Missing.java, no such file",
    "check no-wait --save /no/such/folder/run.txt, no folder",
    "check no-wait --save Mine.java, Java source",
    "frobnicate, frobnicate"
  })
  void badInputIsOneClearLine(String command, String cause) {
    Cli result = Cli.run(command);

    assertThat(result.status()).isEqualTo(2);
    assertThat(result.out()).isEmpty();
    assertThat(result.err()).hasLineCount(1).startsWith("lamport: ").contains(cause);
  }
}
