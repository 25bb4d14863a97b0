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

/** A {@code ProtocolProcess} with properties of its own, in every command. */
class AnyProtocolTest {
  private static final Path ELECTION =
      Fixtures.RESOURCES.resolve("corpus/general/RingElection.java");
  private static final Path BANK = Fixtures.RESOURCES.resolve("corpus/general/BankSnapshot.java");
  private static final String QUESTION = "  boolean mayStand() {";

  @TempDir Path folder;

  @Test
  void theManualsElectionHoldsAndComesToRestWithoutItsCondition() {
    String page = Fixtures.read(Fixtures.ROOT.resolve("docs/any-protocol.md"));
    Path ring =
        Fixtures.write(
            folder.resolve("Ring.java"), page.split("```java\n", -1)[1].split("```", -1)[0]);

    assertThat(Cli.run("check --json --processes 4", ring).summary()).isEqualTo("holds");
    assertThat(Cli.run("check", Fixtures.edited(ring, folder, " || !stood", "")).prose())
        .contains(
            "violated in 2 steps",
            "begun is true after step 1, but from then on elected never is. The run may end here");
  }

  @Test
  void aLoopThatNeedsFourProcessesIsFoundSavedAndDrawn() {
    Path wrong = Fixtures.edited(ELECTION, folder, "vote.hops() + 1", "(vote.hops() + 1) & 3");
    Path run = folder.resolve("run.txt");
    Path page = folder.resolve("page.html");

    Cli check = Cli.run("check --json", wrong, "--save", run, "--report", page);

    assertThat(check.summary()).isEqualTo("elected by a loop");
    assertThat(check.lastScope().path("processes").asInt()).isEqualTo(4);
    assertThat(Fixtures.read(run)).startsWith("lamport run 5\n").contains("P0 stand\n", "loop\n");
    assertThat(Fixtures.read(page)).contains("elected never follows");
    assertThat(Cli.run("replay --json", run).summary()).isEqualTo("elected by a loop");
    assertThat(Cli.run("simulate --json --processes 4 --properties elected", wrong).summary())
        .isEqualTo("elected by a loop");
  }

  /**
   * No state repeats here, so the loop is confirmed by running it. Both promises must be judged.
   */
  @Test
  void aCountingLoopBreaksEveryPromiseThatWaitsForIt() {
    Path wrong =
        Fixtures.edited(
            ELECTION,
            folder,
            "vote.hops() == processes",
            "vote.hops() == 0",
            QUESTION,
            "@Eventually(after = \"begun\") static boolean again(GlobalState<RingElection, Vote> s) { return elected(s); }\n"
                + QUESTION);
    Path run = folder.resolve("run.txt");

    Cli check = Cli.run("check --json --max-states 200 --save", run, wrong);

    assertThat(check.summary()).contains("again by a loop", "elected by a loop");
    assertThat(Cli.run("replay --json", run).summary())
        .contains("again by a loop", "elected by a loop");
  }

  @Test
  void aSnapshotKeepsItsTotalOnlyIfMessagesKeepTheirOrder() {
    assertThat(Cli.run("check --json --processes 3", BANK).summary()).isEqualTo("holds");
    assertThat(Cli.run("check --json --network reorder", BANK).summary())
        .startsWith("keepsTotal in ");
    assertThat(Cli.run("check --json --processes 2 --lose 1 --properties finished", BANK).summary())
        .isEqualTo("finished in 2");
  }

  @Test
  void eachActionHasItsOwnRoundsAndAllShareTheRequests() {
    assertThat(Cli.typing("P0 pay\n", "step", BANK).out().split("> ", -1)[1])
        .contains("P0 record", "P1 pay")
        .doesNotContain("  P0 pay");
    assertThat(Cli.typing("p0 PAY\n", "step --requests 1", BANK).out().split("> ", -1)[1])
        .contains("1. P0 pay")
        .doesNotContain("record");
  }

  @Test
  void aMistypedActionIsRefusedAtItsLine() {
    Path run = Fixtures.write(folder.resolve("run.txt"), "P0 stand\nP1 stnad\n");

    assertThat(Cli.run("replay", run, ELECTION).err())
        .contains("run.txt:2: 'P1 stnad' is no step; the local actions are [stand]");
    assertThat(Cli.run("step --from", run, ELECTION).err()).contains("run.txt:2: ");
  }

  @Test
  void aClassWithNoPropertyIsToldSo() {
    Path file =
        Fixtures.edited(
            ELECTION,
            folder,
            "@Invariant",
            "",
            "@Eventually(after = \"begun\")",
            "",
            "@Promises({\"oneLeader\", \"elected\"})",
            "");

    Cli check = Cli.run("check --processes 2", file);

    assertThat(check.prose())
        .startsWith("RingElection: nothing to check, as it states no property of its own")
        .contains("@Eventually");
  }

  @Test
  void aPromiseThatIsNeverDueSaysLittle() {
    Path file =
        Fixtures.edited(
            ELECTION,
            folder,
            "if (s.process(p).stood) return true;",
            "if (s.hasCrashed(p)) return true;");

    assertThat(Cli.run("check --processes 2", file).prose())
        .contains("holds. But begun, after which elected is due, is never true");
    assertThat(Cli.run("check --json --processes 2 --crashes 1", file).summary())
        .isEqualTo("elected in 1");
  }

  @Test
  void aPromiseFromTheStartIsBrokenIfNobodyNeedAct() {
    Path file = Fixtures.edited(ELECTION, folder, "(after = \"begun\")", "");

    assertThat(Cli.run("check", file).prose())
        .contains("violated in 0 steps", "Nobody need take a first step");
    assertThat(Cli.run("simulate --json --properties elected", file).summary())
        .isEqualTo("elected in 0");
  }

  @Test
  void aGoalThatOneSizeMissesSaysSo() {
    Path file =
        Fixtures.edited(
            ELECTION,
            folder,
            QUESTION,
            "@Reachable static boolean small(GlobalState<RingElection, Vote> s) { return elected(s) && s.processes() < 3; }\n"
                + QUESTION);

    JsonNode check = Cli.run("check --json --properties small", file).json();

    assertThat(check.at("/properties/small/notReachedAt").toString()).isEqualTo("[3]");
    assertThat(check.path("report").asText())
        .contains("reached in 3 steps, but not with 3 processes");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          when = "mayStand" | when = "mayStnd"               | 2 | RingElection.stand: when = "mayStnd" needs a method `boolean mayStnd()`
          stand(Network     | stand(int to, Network          | 2 | declare it as `void stand(Network<Msg> network)`
          void stand        | void receives                  | 2 | the checker has a step of that name
          after = "begun"   | after = "mayStand"             | 2 | RingElection.java:49: elected: after = "mayStand" needs a method
          return !stood &&  | leads ^= true; return !stood && | 2 | mayStand() changes the field RingElection.leads
          stood = true;     | stood = 1 / self > 0;          | 1 | P0 throws java.lang.ArithmeticException
          (p).leads) return | (p + 1).leads) return          | 1 | elected is violated: at the start it gives no answer
          """)
  void aSlipIsNamed(String right, String wrong, int status, String message) {
    Cli check = Cli.run("check --processes 2", Fixtures.edited(ELECTION, folder, right, wrong));

    assertThat((check.out() + check.err()).replaceAll("\\s+", " ")).contains(message);
    assertThat(check.status()).isEqualTo(status);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          lamport       | s.waits(1)                 | s.holds(1)  | --rounds 2 | holds
          no-ack        | s.waits(1)                 | s.holds(1)  | --rounds 1 --properties it | it in 2
          no-ack        | s.waits(1)                 | s.holds(1)  | --rounds 1 --properties III,it | III in 2, it in 2
          state-machine | s.waits(0)                 | !s.waits(0) | --rounds 1 | holds
          state-machine | s.waits(0)                 | !s.waits(0) | --rounds 1 --lose 1 --properties it | it in 2
          clocks        | s.channel(0, 1).size() > 1 | false       | --events 2 | it in 2
          """)
  void everyKindTakesAPromise(
      String protocol, String after, String target, String options, String summary) {
    Path spec =
        Fixtures.write(
            folder.resolve("Spec.java"),
            """
            import lamport.model.*;
            class Spec {
              static boolean due(GlobalState<?, ?> s) { return %s; }
              @Eventually(after = "due") static boolean it(GlobalState<?, ?> s) { return %s; }
            }"""
                .formatted(after, target));

    assertThat(Cli.run("check --json", protocol, options, "--spec", spec).summary())
        .isEqualTo(summary);
  }

  @Test
  void aLocalActionThatWouldBeIgnoredIsRefused() {
    String action =
        "@lamport.model.LocalAction void extra(lamport.model.Network<Object> network) {}";
    Path mutex =
        Fixtures.edited(
            Fixtures.submission("IntMask"),
            folder,
            "  private int missing;",
            "  private int missing; " + action);
    Path part =
        Fixtures.edited(
            ELECTION, folder, QUESTION, "static class Part { " + action + " }" + QUESTION);

    assertThat(Cli.run("check", mutex).err())
        .contains("IntMask.extra: @LocalAction is only for a ProtocolProcess");
    assertThat(Cli.run("check", part).err())
        .contains("Part.extra: @LocalAction is for the methods of RingElection");
  }

  @Test
  void anActionMayHaveTheNameOfAnotherKindsStep() {
    Path file =
        Fixtures.edited(
            ELECTION,
            folder,
            "void stand(",
            "void requests(",
            " || !stood",
            "",
            QUESTION,
            "@LocalAction void broadcasts(Network<Vote> network) {}" + QUESTION);

    assertThat(Cli.run("check --json --processes 2", file).summary()).isEqualTo("elected in 2");
  }

  @Tag("slow")
  @Test
  void endlessRequestsAreTriedForAPromiseAlone() {
    Path spec =
        Fixtures.write(
            folder.resolve("Spec.java"),
            """
            import lamport.model.*;
            class Spec {
              static boolean due(GlobalState<?, ?> s) { return s.waits(s.processes() - 1); }
              @Eventually(after = "due") static boolean served(GlobalState<?, ?> s) { return s.holds(s.processes() - 1); }
            }""");

    assertThat(
            Cli.run(
                    "check --json --properties served --spec",
                    spec,
                    Fixtures.RESOURCES.resolve("plan/wrong/LowestIdServer.java"))
                .summary())
        .isEqualTo("served by a loop");
  }
}
