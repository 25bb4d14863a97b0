package lamport.checker.check;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import lamport.Cli;
import lamport.Fixtures;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A user's own invariants and goals, in every command. */
class PredicatesTest {
  private static final Path SUZUKI = Fixtures.RESOURCES.resolve("plan/right/SuzukiKasami.java");
  private static final Path TOKENS = Fixtures.RESOURCES.resolve("specs/Tokens.java");
  private static final Path LENGTHS = Fixtures.RESOURCES.resolve("specs/ChannelLengths.java");
  private static final String LAST_MEMBER = "  private void pass(";

  @TempDir Path folder;

  @Test
  void thereIsOneTokenAndTheLastProcessGetsIt() {
    Cli check = Cli.run("check", SUZUKI, "--spec", TOKENS, "--processes 3 --app-messages 0 --json");

    assertThat(verdicts(check))
        .containsEntry("oneToken", "holds")
        .containsEntry("lastHolds", "holds");
    assertThat(check.lastScope().at("/properties/lastHolds/steps").asInt()).isEqualTo(4);
  }

  @Test
  void aSenderThatKeepsTheTokenBreaksThatInTwoSteps() {
    Path run = folder.resolve("run.txt");
    Path page = folder.resolve("page.html");
    Cli check =
        Cli.run(
            "check",
            keeper(),
            "--spec",
            TOKENS,
            "--properties oneToken --save",
            run,
            "--report",
            page);

    assertThat(check.status()).isEqualTo(1);
    Fixtures.assertMatchesExpected("one-token", check.out());
    assertThat(Fixtures.read(page)).contains("oneToken is violated");
    assertThat(Fixtures.read(run)).startsWith("lamport run 3\n").contains("breaks oneToken");
    assertThat(Cli.run("replay", run).out())
        .startsWith("SuzukiKasami: violated (oneToken).\n\noneToken is violated");
    assertThat(Cli.run("replay", run, SUZUKI).prose())
        .contains("The saved violation of oneToken is gone");
    assertThat(Cli.typing("undo\nsearch\n", "step --from", run).prose())
        .contains("The nearest violation is 1 step away");
  }

  @Test
  void aSpecificationReadsTheBuiltIns() {
    Cli lengths = Cli.run("check lamport --rounds 3 --app-messages 0 --json --spec", LENGTHS);
    Cli fields =
        Cli.run(
            "check lamport --rounds 1 --json --spec",
            Fixtures.RESOURCES.resolve("specs/Queues.java"));

    assertThat(lengths.summary()).isEqualTo("atMostThree in 12");
    assertThat(verdicts(lengths)).containsEntry("belowSix", "holds");
    assertThat(fields.summary()).isEqualTo("allKnowTheHolder in 6");
    assertThat(verdicts(fields)).containsEntry("stampsRise", "holds");
  }

  @Test
  @Tag("slow")
  void noChannelOfAckSetHoldsMoreThanThree() {
    String scope = "--processes 3 --rounds unbounded --app-messages 0 --max-clock 6";
    Cli check =
        Cli.run("check ack-set --properties I,atMostThree --json", scope, "--spec", LENGTHS);

    assertThat(check.summary()).isEqualTo("holds");
    assertThat(check.lastScope().path("states").asInt()).isEqualTo(724_274);
  }

  @Test
  void aGoalThatNoScopeReachesIsViolatedOrUnknown() {
    Path file =
        own(
            "@Reachable static boolean both(GlobalState<?, ?> s) { return s.holds(0) && s.holds(1); }");

    Cli complete = Cli.run("check", file, "--rounds 1 --properties I,both --json");
    assertThat(complete.status()).isEqualTo(1);
    assertThat(verdicts(complete)).containsEntry("both", "violated").containsEntry("I", "holds");
    assertThat(complete.lastScope().at("/properties/both/verdict").asText())
        .isEqualTo("not-reached");
    assertThat(Cli.run("check", file, "--rounds 1 --properties both --max-states 20").status())
        .isEqualTo(3);
    assertThat(Cli.run("simulate", file, "--properties both --processes 2 --runs 5").status())
        .isEqualTo(3);
  }

  @Test
  void aLaterScopeMayReachAGoal() {
    Path file =
        own(
            "@Reachable static boolean third(GlobalState<?, ?> s) { return s.processes() > 2 && s.waits(2); }");
    Cli check = Cli.run("check", file, "--properties third --json");

    assertThat(check.status()).isZero();
    assertThat(check.json().path("scopes").findValuesAsText("verdict"))
        .containsExactly("not-reached", "not-reached", "holds");
    assertThat(check.json().path("report").asText())
        .contains("SuzukiKasami: holds.\n", "third  true in some state  reached in 1 step");
  }

  @Test
  void sampledRunsGoOnPastAGoal() {
    Cli run =
        Cli.run(
            "simulate",
            SUZUKI,
            "--spec",
            TOKENS,
            "--properties I,oneToken,lastHolds --runs 10 --json");

    assertThat(run.status()).isZero();
    assertThat(run.lastScope().path("runs").asInt()).isEqualTo(10);
    assertThat(verdicts(run))
        .containsEntry("oneToken", "no-violation")
        .containsEntry("lastHolds", "holds");
    assertThat(
            Cli.run("simulate", keeper(), "--spec", TOKENS, "--properties oneToken --json")
                .summary())
        .isEqualTo("oneToken in 2");
  }

  @Test
  void promisesLeaveThePredicatesIn() {
    Path file =
        Fixtures.edited(
            own("@Invariant static boolean calm(GlobalState<?, ?> s) { return !s.waits(1); }"),
            folder,
            "public class",
            "@Promises(\"I\") public class");

    assertThat(verdicts(Cli.run("check", file, "--rounds 1 --json")))
        .isEqualTo(Map.of("I", "holds", "calm", "violated"));
    assertThat(Cli.run("check", file, "--rounds 1 --properties I").prose())
        .contains("holds.", "III, calm.");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          @Invariant | s.process(1).token.ln().length > 0 | 1 | at the start it gives no answer, but at SuzukiKasami.java:37 throws java.lang.NullPointerException
          @Reachable | s.holds(0) && s.holds(2) | 1 | after step 2 it gives no answer, but at SuzukiKasami.java:37 throws java.lang.IndexOutOfBoundsException: there is no P2
          @Invariant | s.process(0).rn[1]++ >= 0 | 2 | it() changes the field SuzukiKasami.rn
          @Invariant | !s.holds(1) ? true : s.process(0).rn[0]++ >= 0 | 2 | it() changes the field SuzukiKasami.rn
          @Invariant | s.channel(0, 1).stream().allMatch(m -> m instanceof Token t ? t.queue().add(1) : true) | 2 | it() changes the message Token
          @Invariant | Math.random() < 2 | 2 | SuzukiKasami.java:37: the protocol uses randomness
          @Invariant | java.util.stream.IntStream.iterate(0, i -> i).allMatch(i -> s.processes() > 1) | 2 | does not return
          @Invariant @Reachable | true | 2 | SuzukiKasami.java:37: it: it has more than one
          """)
  void aPredicateThatWritesOrThrowsIsReportedAsSuch(
      String mark, String body, int status, String message) {
    Path file =
        own(mark + " static boolean it(GlobalState<SuzukiKasami, Msg> s) { return " + body + "; }");
    Cli check = Cli.run("check", file, "--rounds 1 --properties it");

    assertThat(check.prose() + check.err()).contains(message);
    assertThat(check.status()).isEqualTo(status);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          @Invariant boolean it() { return true; } | SuzukiKasami.java:37: it: declare it as `static boolean it(
          @Invariant static boolean clock(GlobalState<?, ?> s) { return true; } | another property has that name
          """)
  void aSlipInADeclarationCountsOnlyIfItsPropertyIsAskedFor(String method, String message) {
    Path file = own(method);

    assertThat(Cli.run("check", file, "--rounds 1").err()).contains(message);
    assertThat(Cli.run("check", file, "--rounds 1 --properties clock,I").status()).isZero();
  }

  @Test
  void aSpecificationThatStatesNothingOrDoesNotFitIsRefused() {
    Path empty = Fixtures.write(folder.resolve("Empty.java"), "class Empty {}");
    Path other =
        Fixtures.write(
            folder.resolve("Other.java"),
            "import lamport.model.*; class Other { @Invariant static boolean it(GlobalState<? extends Clocked, ?> s) { return true; } }");

    assertThat(Cli.run("check --spec", empty).err())
        .contains("Empty.java: no method in it has @Invariant");
    assertThat(Cli.run("check --spec", TOKENS).err())
        .contains("does not fit the protocol", "Tokens.java:5");
    assertThat(Cli.run("check central --spec", other).err())
        .contains("it is about Clocked, and Central is none");
    assertThat(Cli.run("check", SUZUKI, other, "--rounds 1").err())
        .contains("Other.java are not checked; name that file with --spec");
  }

  @Test
  void jmlInASpecificationIsListedAsUnchecked() {
    Path spec =
        Fixtures.edited(
            LENGTHS, folder, "  static int longest", "  //@ ensures false;\n  static int longest");

    assertThat(Cli.run("check --rounds 1 --spec", spec).prose())
        .contains("Unchecked JML: ", "ChannelLengths.java:14: JML is not checked");
  }

  @Test
  void aRunFileThatNamesNoKnownPropertyIsRefusedAtItsLine() {
    Path run = Fixtures.write(folder.resolve("run.txt"), "P0 requests\nproperties I,oneTokn\n");

    assertThat(Cli.run("replay", run).err()).contains("run.txt:2: there is no property 'oneTokn'");
  }

  private Path keeper() {
    return Fixtures.edited(SUZUKI, folder, "token); token = null;", "token);");
  }

  private Path own(String method) {
    return Fixtures.edited(SUZUKI, folder, LAST_MEMBER, method + "\n" + LAST_MEMBER);
  }

  private static Map<String, String> verdicts(Cli check) {
    Map<String, String> verdicts = new HashMap<>();
    check
        .json()
        .path("properties")
        .properties()
        .forEach(one -> verdicts.put(one.getKey(), one.getValue().path("verdict").asText()));
    return verdicts;
  }
}
