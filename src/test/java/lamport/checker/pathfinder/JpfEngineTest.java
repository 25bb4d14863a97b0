package lamport.checker.pathfinder;

import static lamport.checker.pathfinder.Agreement.assertAgreement;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import lamport.Cli;
import lamport.Fixtures;
import lamport.checker.check.KindCase;
import lamport.checker.load.BuiltIn;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The real Java PathFinder against the embedded engine. */
@NeedsJpf
class JpfEngineTest {
  @TempDir Path folder;

  /** Those whose check would go on through all scopes are asked only for what they break. */
  static Stream<String> mistakes() {
    Map<String, String> broken =
        Map.of("central", "II", "no-increment", "clock", "ack-set", "clock");
    return BuiltIn.ALL.stream()
        .filter(one -> one.description().matches("(Mistake|False claim):.*|.* but not .*"))
        .map(BuiltIn::name)
        .map(name -> broken.containsKey(name) ? name + " --properties " + broken.get(name) : name);
  }

  @ParameterizedTest
  @MethodSource("mistakes")
  void findsEveryBuiltInMistakeInAsFewSteps(String arguments) {
    assertThat(assertAgreement(arguments).status()).isEqualTo(1);
  }

  @ParameterizedTest
  @MethodSource("lamport.checker.check.KindCase#all")
  void agreesOnEveryKindOfClass(KindCase one) {
    assertThat(assertAgreement(one.in(folder), one.options()).summary()).isEqualTo(one.summary());
  }

  @Test
  void countsTheSameStatesWhetherOrNotTheTimeMatters() {
    Path matters = Fixtures.RESOURCES.resolve("kinds/TimeRanked.java");
    Path printed =
        Fixtures.edited(
            matters,
            folder,
            "return System.currentTimeMillis();",
            "System.out.println(java.time.Instant.now()); return 1;");
    for (Path file : List.of(matters, printed)) {
      String options = "--app-messages 0 --properties III";
      assertThat(assertAgreement(file, options).lastScope().path("states"))
          .isEqualTo(Cli.run("check --json", file, options).lastScope().path("states"));
    }
  }

  @Test
  void countsOvertaking() {
    Path exercise =
        Fixtures.write(
            folder.resolve("fair.yaml"),
            "format: 2\nkind: mutex\novertaking: N-2\npoints: {overtaking: 1}\nscopes: {app-messages: 0}\nsampling: false\n");
    assertThat(assertAgreement(Fixtures.submission("IntMask"), "--exercise", exercise).summary())
        .isEqualTo("overtaking in 5");
  }

  @Test
  void runsAUsersPredicates() {
    Path specs = Fixtures.RESOURCES.resolve("specs");
    Path right = Fixtures.RESOURCES.resolve("plan/right/SuzukiKasami.java");
    Path keeper = Fixtures.edited(right, folder, "token); token = null;", "token);");

    assertThat(assertAgreement(right, "--rounds 2 --spec", specs.resolve("Tokens.java")).out())
        .contains("lastHolds is reached");
    assertThat(
            assertAgreement(keeper, "--properties oneToken --spec", specs.resolve("Tokens.java"))
                .summary())
        .isEqualTo("oneToken in 2");
    assertThat(assertAgreement("lamport --rounds 1 --spec", specs.resolve("Queues.java")).summary())
        .isEqualTo("allKnowTheHolder in 6");
  }

  @Test
  void searchesEveryCompleteScopeOfTheReference() {
    Cli jpf = assertAgreement("lamport");

    assertThat(jpf.summary()).isEqualTo("holds");
    assertThat(jpf.json().path("scopes"))
        .filteredOn(scope -> scope.path("engine").asText().equals("jpf"))
        .allMatch(
            scope -> scope.path("statistics").toString().contains("data=" + scope.path("states")))
        .extracting(scope -> scope.path("states").asInt())
        .containsExactly(1031, 21_211, 193_804, 472_927, 177_691, 162_070, 54_384);
    assertThat(jpf.json().path("report").asText())
        .contains("Java PathFinder took the first 7 scopes; the embedded engine ran the other");
  }

  @Tag("slow")
  @ParameterizedTest
  @ValueSource(
      strings = {
        "lamport-initial-holder --rounds 1",
        "lamport-initial-holder --rounds 2",
        "lamport-footnotes --rounds 1",
        "lamport-footnotes --rounds 2",
        "ricart-agrawala --rounds 1",
        "ricart-agrawala --rounds 2",
        "state-machine --rounds 1",
        "state-machine --rounds 2",
        "state-machine --crashes 1 --rounds 1",
        "state-machine-queue --rounds 1",
        "state-machine-queue --rounds 2 --app-messages 0",
        "clocks-strong-stamped --events 3",
        "siblings --events 4",
        "no-increment --rounds 2",
        "ack-set --properties II",
        "clocks --events 5",
        "lamport --network reorder",
        "lamport --lose 1",
        "lamport --crashes 1",
        "lamport --phone-calls 1 --rounds 1",
        "lamport --duplicate 1 --rounds 1",
        "ricart-agrawala --network reorder --rounds 1"
      })
  void agreesOnTheOtherBuiltInsAndOnFaults(String arguments) {
    assertAgreement(arguments);
  }

  @Test
  void refutesALivelock() {
    assertThat(assertAgreement(Fixtures.submission("Polite")).summary()).isEqualTo("III by a loop");
  }

  @Test
  void passesACirclingToken() {
    Cli result =
        assertAgreement(
            "--processes 3 --rounds unbounded --properties I,III",
            Fixtures.submission("TokenRing"));

    assertThat(result.summary()).isEqualTo("holds");
  }

  /** Without {@link RecordDesugaring} JPF stops at each of these, and reports no error. */
  @Test
  void runsTheImplicitMethodsOfRecords() {
    Path file =
        Fixtures.edited(
            Fixtures.submission("TokenRing"),
            folder,
            "private boolean wants, has;",
            "private boolean wants, has; record Pair(long a, Object b) { record None() {} }",
            "wants = true;",
            """
            Pair pair = new Pair(2, java.util.List.of(1));
            wants = pair.equals(new Pair(2, java.util.List.of(1))) && !pair.equals(new Pair(2, null))
                && !pair.equals("") && new Pair(2, 5).hashCode() == 67
                && (pair + " " + new Pair.None()).equals("Pair[a=2, b=[1]] None[]");
            """);

    assertThat(assertAgreement("--processes 2 --properties I,III", file).summary())
        .isEqualTo("holds");
  }

  @Test
  void runsALambdaBesideAnAnonymousClass() {
    Path file =
        Fixtures.edited(
            Fixtures.submission("TokenRing"),
            folder,
            "wants = true;",
            "Runnable no = () -> wants = false, yes = () -> wants = true;"
                + " new Runnable() { public void run() { no.run(); yes.run(); } }.run();");

    assertThat(assertAgreement("--processes 2 --properties I,III", file).summary())
        .isEqualTo("holds");
  }

  @Test
  void aScopeThatCannotBeFinishedIsUnknownAndNotCalledJpfs() {
    Cli result = Cli.run("check --engine jpf --json --rounds 2 --max-states 50");

    assertThat(result.status()).isEqualTo(3);
    assertThat(result.lastScope().path("limit").asText()).isEqualTo("states");
    assertThat(result.lastScope().path("engine").asText()).isEqualTo("embedded");
    assertThat(result.json().path("report").asText()).contains("the embedded engine's result");
  }

  @Test
  void itsRunsAreSavedAndReplayedLikeAnyOther() {
    Path run = folder.resolve("run.txt");
    Cli.run("check no-wait --properties I --engine jpf --save", run);

    assertThat(Cli.run("replay --json", run).summary()).isEqualTo("I in 4");
  }

  @Test
  void refusesWhatTheGuardsRefuse() {
    Cli result = Cli.run("check --engine jpf", Fixtures.submission("StaticQueue"));

    assertThat(result.status()).isEqualTo(2);
    assertThat(result.err()).contains("StaticQueue.queue");
  }
}
