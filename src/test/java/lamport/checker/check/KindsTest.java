package lamport.checker.check;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.nio.file.Path;
import lamport.Cli;
import lamport.Fixtures;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

/** Students' clocks, broadcasts and timers, in every command. */
class KindsTest {
  /** A timer that is always set, and does nothing. */
  private static final String IDLE_TIMER =
      "public boolean isTimerSet() { return true; }\npublic void onTimeout(Network<%s> n) {}\n";

  @TempDir Path folder;

  @ParameterizedTest
  @MethodSource("lamport.checker.check.KindCase#all")
  void aRightClassHoldsAndAWrongOneFailsInARunThatReplays(KindCase one) {
    Path run = folder.resolve("run.txt");
    Path page = folder.resolve("page.html");
    Cli check =
        Cli.run("check --json", one.in(folder), one.options(), "--save", run, "--report", page);

    assertThat(check.summary()).isEqualTo(one.summary());
    assertThat(check.lastScope().path("complete").asBoolean() || check.status() == 1).isTrue();
    if (check.status() == 1) {
      assertThat(Cli.run("replay --json", run).summary()).isEqualTo(one.summary());
      assertThat(Fixtures.read(page)).contains(" is violated: ", "<svg");
    }
  }

  @Test
  void exactnessDecidesOnlyIfItIsPromisedOrNamed() {
    Path scalar = KindCase.edited("Scalar", folder);
    Cli check = Cli.run("check --events 3", scalar);

    assertThat(check.status()).isZero();
    Fixtures.assertMatchesExpected("scalar-clock", check.out());
    assertThat(Cli.run("check --events 3 --properties exact", scalar).status()).isEqualTo(1);
    Path promising =
        KindCase.edited(
            "Scalar", folder, "public class", "@Promises({\"clock\", \"exact\"}) public class");
    assertThat(Cli.run("check --events 3", promising).status()).isEqualTo(1);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          Vector | return time.clone();   | return time;                    | 2 | a stamp is changed after it was returned
          Vector | if (a[p] > b[p])       | if (a[p]++ > b[p])              | 2 | isBefore() changes
          Vector | if (a[p] > b[p])       | if (a[p] > b[p + 1])            | 1 | throws java.lang.ArrayIndexOutOfBounds
          Scalar | return a < b;          | return false;                   | 0 | But isBefore never tells an earlier event from a later one
          Causal | network.broadcast(new  | if (self > 9) network.broadcast(new | 0 | But no process ever delivers another's command
          """)
  void whatWouldSpoilAVerdictIsNamed(
      String file, String right, String wrong, int status, String message) {
    String options =
        file.equals("Causal")
            ? "--rounds 1 --properties causal-order,once"
            : "--events 3 --properties exact";
    Cli check = Cli.run("check", KindCase.edited(file, folder, right, wrong), options);

    assertThat(check.prose() + check.err()).contains(message);
    assertThat(check.status()).isEqualTo(status);
  }

  @Test
  void eachKindIsSampledSteppedAndSpecified() {
    Path spec =
        Fixtures.write(
            folder.resolve("Spec.java"),
            """
        import lamport.model.*;
        class Spec {
          @Invariant static boolean young(GlobalState<Vector, int[]> s) {
            return s.process(0).time[0] < 2 || s.channel(0, 1).get(1)[0] != 2;
          }
        }""");
    Path forgetful =
        KindCase.edited(
            "Vector",
            folder,
            "Math.max(time[p], stamp[p])",
            "p == 7 ? time[p] : Math.max(time[p], stamp[p])");

    assertThat(Cli.run("simulate --json --properties clock", forgetful).summary())
        .isEqualTo("clock in 2");
    assertThat(Cli.run("check --json --events 3 --spec", spec, forgetful).summary())
        .isEqualTo("young in 2");
    assertThat(Cli.typing("P0 acts\nP1 receives from P0\nstate\n", "step", forgetful).out())
        .contains("stamp [1, 1, 0]", "time = [1, 1, 0]");
    Path causal = KindCase.edited("Causal", folder);
    assertThat(
            Cli.run(
                    "simulate --json --runs 5 --network reorder --properties causal-order,progress",
                    causal)
                .status())
        .isZero();
    assertThat(Cli.run("simulate --json --lose 1 --properties progress", causal).summary())
        .startsWith("progress in");
    assertThat(Cli.typing("P1 broadcasts\nP0 receives from P1\n", "step", causal).out())
        .contains("2. P0 gets Msg(", "delivers 11");
    Cli lossy =
        Cli.run("simulate --json --runs 20 --lose 5", KindCase.edited("Retransmit", folder));
    assertThat(lossy.json().path("verdict").asText()).isEqualTo("no-violation");
    assertThat(lossy.lastScope().path("requestsGranted").asInt()).isEqualTo(18);
  }

  @Test
  void onlyAClockedBroadcastGetsApplicationMessages() {
    Path causal = KindCase.edited("Causal", folder);
    assertThat(Cli.run("check --app-messages 1", causal).err()).contains("does not apply");

    Path deaf =
        KindCase.edited(
            "Causal",
            folder,
            "<Causal.Msg> {",
            "<Causal.Msg>, Clocked {\npublic long time() { return 0; }\npublic long onAppSend() { return 0; }\npublic void onAppReceive(long t) {}");
    assertThat(
            Cli.run(
                    "check --json --processes 3 --requests 2 --app-messages 1 --properties causal-order",
                    deaf)
                .summary())
        .isEqualTo("causal-order in 5");
  }

  @Test
  void anEntryMaySend() {
    Path file =
        KindCase.edited(
            "Retransmit",
            folder,
            "  public void release(",
            "  public void onEnter(Network<Msg> n) { n.send(0, new Msg(Kind.RELEASE)); }\n  public void release(");

    assertThat(Cli.run("check --processes 3 --app-messages 0 --properties I", file).prose())
        .contains("both hold the resource")
        .containsPattern("ENTERS \\S+ sends RELEASE to P0");
  }

  @Test
  void aTimerThatDoesNothingHidesNoLivelock() {
    Path polite = withIdleTimer(Fixtures.submission("Polite"));
    Path run = folder.resolve("run.txt");

    assertThat(Cli.run("check --json --rounds 1 --properties III --save", run, polite).summary())
        .isEqualTo("III by a loop");
    assertThat(Cli.run("replay --json", run).summary()).isEqualTo("III by a loop");
  }

  @Test
  @Tag("slow")
  void norDoesOneThatCountsHideStarvation() {
    Path unfair =
        KindCase.edited(
            "Retransmit",
            folder,
            "queue.add(from);",
            "queue.add(from);\n        queue.subList(1, queue.size()).sort(null);",
            "public class",
            "@Processes(4) public class");

    assertThat(Cli.run("check --json --properties III", unfair).summary())
        .isEqualTo("III by a loop");
  }

  @Test
  void costsComeWithTheirScopes() {
    Cli ricart = Cli.run("check ricart-agrawala --processes 3 --app-messages 0 --json");
    JsonNode server =
        Cli.run(
                "check --json --verbose --rounds 3 --timeouts 0",
                KindCase.edited("Retransmit", folder))
            .json();

    assertThat(ricart.json().at("/costs/0").toString())
        .contains(
            "\"processes\":3,\"rounds\":1",
            "\"leastMessages\":4.0,\"mostMessages\":4.0,\"mostOvertaken\":2");
    assertThat(server.path("report").asText())
        .contains("3 rounds: 4 messages per entry; never overtaken", "requests of P0");
    assertThat(
            Cli.run(
                    "check --verbose --rounds 1 --properties I,III",
                    Fixtures.submission("TokenRing"))
                .prose())
        .contains("over 20 messages per entry in some run");
    assertThat(Cli.run("check no-wait --json").json().has("costs")).isFalse();
    assertThat(
            Cli.run("check --processes 3 --requests 1 --json")
                .json()
                .at("/costs/0/requests")
                .asInt())
        .isEqualTo(1);
  }

  private Path withIdleTimer(Path source) {
    String text =
        Fixtures.read(source)
            .replaceFirst(
                "implements MutexProcess<([\\w.]+)> \\{",
                "implements MutexProcess<$1>, Timed<$1> {\n" + IDLE_TIMER.formatted("$1"));
    return Fixtures.write(
        folder.resolve(source.getFileName()), "import lamport.model.Timed;\n" + text);
  }
}
