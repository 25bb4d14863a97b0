package lamport.checker.check;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import lamport.Cli;
import lamport.Fixtures;
import lamport.checker.embedded.EmbeddedEngine;
import lamport.checker.engine.Engine;
import lamport.checker.engine.Exploration;
import lamport.checker.engine.Explorer;
import lamport.checker.engine.Limits;
import lamport.checker.engine.Query;
import lamport.checker.load.BuiltIn;
import lamport.checker.load.ProtocolAnnotations;
import lamport.checker.load.Subject;
import lamport.checker.search.Control;
import lamport.checker.search.Limit;
import lamport.semantics.Bound;
import lamport.semantics.Scope;
import lamport.specs.MutualExclusion;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** With no option, wrong protocols fail and right ones pass. */
class DefaultPlanTest {
  private static final Path INPUTS = Fixtures.RESOURCES.resolve("plan");

  @TempDir Path folder;

  @ParameterizedTest
  @CsvSource({
    "BoxedTie, I",
    "DeferredNotCleared, 'I,II'",
    "FreshStampKeys, 'II,III'",
    "LowestIdServer, 'II,III'",
    "Majority, 'I,II'",
    "TimesTen, I"
  })
  @Tag("slow")
  void aWrongProtocolBreaksWhatItsFirstLineSays(String name, String broken) {
    Cli result = Cli.run("check --json", INPUTS.resolve("wrong/" + name + ".java"));

    assertThat(withVerdict(result, "violated")).containsExactly(broken.split(","));
    assertThat(withVerdict(result, "holds")).isEmpty();
    assertThat(result.status()).isEqualTo(1);
  }

  @Tag("slow")
  @ParameterizedTest
  @CsvSource({"QuorumNoFail, III", "SortedTokenQueue, 'II,III'"})
  void soDoThoseThatTakeLonger(String name, String broken) {
    aWrongProtocolBreaksWhatItsFirstLineSays(name, broken);
  }

  @ParameterizedTest
  @CsvSource({"Raymond, 'I,III'"})
  @Tag("slow")
  void aRightProtocolKeepsWhatItsFirstLineSays(String name, String kept) {
    Cli result = Cli.run("check --json", INPUTS.resolve("right/" + name + ".java"));

    assertThat(withVerdict(result, "holds")).containsExactly(kept.split(","));
  }

  @Tag("slow")
  @ParameterizedTest
  @CsvSource({
    "SuzukiKasami, 'I,III'",
    "Maekawa, 'clock,I,III'",
    "Borrowed, 'clock,I,II,III'",
    "Chatty, 'clock,I,II,III'"
  })
  void soDoTheLargerOnes(String name, String kept) {
    aRightProtocolKeepsWhatItsFirstLineSays(name, kept);
  }

  @ParameterizedTest
  @CsvSource({
    "wrong/TimesTen.java, sampled",
    "wrong/Majority.java, reduced",
    "../corpus/RicartClocked.java, partial"
  })
  @Tag("slow")
  void theReportIsTheSameOnAnyNumberOfThreads(String name, String word) {
    Path file = INPUTS.resolve(name);

    assertThat(Cli.run("check --json --threads 1", file).out())
        .contains(word)
        .isEqualTo(Cli.run("check --json --threads 3", file).out());
  }

  @ParameterizedTest
  @CsvSource({
    "STATES, HOLDS",
    "LOCAL_STEPS, HOLDS",
    "DEPTH, HOLDS",
    "TIME, UNKNOWN",
    "MEMORY, UNKNOWN",
    "ID_SPACE, UNKNOWN",
    "INTERRUPT, UNKNOWN"
  })
  void onlyItsOwnBudgetMayEndAWiderStage(Limit limit, Verdict verdict) {
    Subject subject = BuiltIn.named("lamport").orElseThrow().load();
    Explorer endsEarly =
        (query, control) -> new EmbeddedEngine().explore(query, control).endedBy(limit);
    List<Stage> stages =
        List.of(
            Stage.required(Scope.smallest(), new EmbeddedEngine(), Limits.NONE),
            Stage.budgeted(Scope.smallest(), endsEarly, Limits.NONE));
    ProtocolAnnotations declared = ProtocolAnnotations.of(subject);
    Plan plan =
        new Plan(
            stages,
            declared.requirements(),
            declared,
            Double.POSITIVE_INFINITY,
            1,
            Plan.UNLESS_OPTIONAL,
            false);

    assertThat(new Checker(subject, plan, new Observer() {}).check(Engine.EMBEDDED).verdict())
        .isEqualTo(verdict);
  }

  @Test
  void theBudgetOnLocalStepsEndsASearchAtTheSameDepthOnAnyNumberOfThreads() {
    Subject subject = BuiltIn.named("lamport").orElseThrow().load();
    Scope scope = Scope.smallest().with(Bound.PROCESSES, 3);
    List<Exploration> searches =
        Stream.of(1, 4)
            .map(threads -> new Control(threads, Long.MAX_VALUE, 3000, 100))
            .map(
                control ->
                    new EmbeddedEngine()
                        .explore(
                            new Query(subject, scope, List.of(MutualExclusion.INSTANCE)), control))
            .toList();

    assertThat(searches.get(0).limit()).isEqualTo(Limit.LOCAL_STEPS);
    assertThat(searches.get(1).effort())
        .isEqualTo(searches.get(0).effort())
        .isNotEqualTo(new Exploration.Searched(0, 0));
  }

  @Test
  void aViolationOfSafetyLeavesTheOthersUnfinishedEverywhere() {
    Path page = folder.resolve("page.html");

    Cli result = Cli.run("check no-tie-break --json --report", page);

    assertThat(withVerdict(result, "unknown")).containsExactly("clock", "II", "III");
    assertThat(result.json().at("/properties/III/unfinished").asBoolean()).isTrue();
    assertThat(result.json().path("report").asText()).containsPattern("granted +unfinished");
    assertThat(Fixtures.read(page)).contains("every request is granted", "unfinished", "Left out");
  }

  @Test
  void keepGoingGoesOnAfterAnExceptionAndShowsItOnce() {
    Path file =
        Fixtures.edited(
            INPUTS.resolve("wrong/LowestIdServer.java"),
            folder,
            "(int self, int n) {}",
            "(int self, int n) { assert n > 2; }");

    Cli stopped = Cli.run("check --json --properties III", file);
    Cli kept = Cli.run("check --json --properties III --keep-going", file);

    assertThat(stopped.json().at("/properties/III/unfinished").asBoolean()).isTrue();
    assertThat(stopped.json().at("/advice/0").asText()).contains("2 processes", "@Processes");
    assertThat(withVerdict(kept, "violated")).containsExactly("III", "exception");
    assertThat(kept.json().path("scopes").findValues("exception")).hasSize(1);
  }

  @Test
  void theEndingNamesWhatWasLeftOut() {
    assertThat(
            Cli.run("check --json --rounds 2 --lose 1 --properties clock").json().path("leftOut"))
        .extracting(JsonNode::asText)
        .containsExactly(
            "more than 2 processes",
            "more than 2 rounds",
            "starvation by endless requests",
            "large counters",
            "faults (reordering, more than 1 lost message, duplication, crashes, restarts, phone calls)",
            "the properties I, II, III");
  }

  private static List<String> withVerdict(Cli result, String verdict) {
    return result.json().path("properties").properties().stream()
        .filter(property -> property.getValue().path("verdict").asText().equals(verdict))
        .map(Map.Entry::getKey)
        .toList();
  }
}
