package lamport.checker.simulate;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import lamport.Cli;
import lamport.Fixtures;
import lamport.checker.engine.Exploration;
import lamport.checker.engine.Query;
import lamport.checker.load.ProtocolChoice;
import lamport.checker.load.SpecChoice;
import lamport.checker.load.Subject;
import lamport.checker.load.Submission;
import lamport.checker.replay.Counterexample;
import lamport.checker.replay.Run;
import lamport.checker.replay.RunReader;
import lamport.checker.replay.RunWriter;
import lamport.checker.replay.SavedRun;
import lamport.checker.search.Control;
import lamport.semantics.Bound;
import lamport.semantics.Liveness;
import lamport.semantics.Requirement;
import lamport.semantics.Scope;
import lamport.specs.ClockCondition;
import lamport.specs.EventualGrant;
import lamport.specs.MutualExclusion;
import lamport.views.report.TextReport;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Each kind of sampled run finds the mistakes that it is there for, in runs that replay. */
class SamplerTest {
  private static final Path INPUTS = Fixtures.RESOURCES.resolve("plan");
  private static final Path RICART = INPUTS.resolve("wrong/TimesTen.java");
  private static final Path TOKEN = INPUTS.resolve("right/SuzukiKasami.java");
  private static final String ORDER = "myTs * 10 + id < m.ts() * 10 + from";
  private static final List<Integer> SMALL = List.of(2, 3);

  @TempDir Path folder;

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      textBlock =
          """
          myTs < m.ts() || (Long) myTs == (Long) m.ts() && id < from           ; 127
          myTs % 1000 < m.ts() % 1000 || myTs == m.ts() && id < from           ; 999
          (short) myTs < (short) m.ts() || myTs == m.ts() && id < from         ; 32767
          (char) myTs < (char) m.ts() || myTs == m.ts() && id < from           ; 65535
          """)
  @Tag("slow")
  void largeStampsAreReachedByARunThatFolds(String order, int threshold) {
    Path file = Fixtures.edited(RICART, folder, ORDER, order);

    Counterexample found =
        find(file, Sampler.largeCounters(SMALL, 300_000, 1), MutualExclusion.INSTANCE);

    assertThat(found.trace().origins()).anyMatch(one -> Math.abs(one.time() - threshold) < 25);
    assertThat(found.trace().shown()).hasSizeLessThan(50);
    assertReplays(file, found);
  }

  @Test
  @Tag("slow")
  void aCounterThatNoMessageShowsRisesToo() {
    Path file =
        Fixtures.edited(
            RICART,
            folder,
            ORDER,
            "received < 16000 && (myTs < m.ts() || myTs == m.ts() && id < from)",
            "public void onAppReceive(long ts) {",
            "int received; public void onAppReceive(long ts) { received++;");

    assertThat(
            find(file, Sampler.largeCounters(SMALL, 800_000, 1), MutualExclusion.INSTANCE)
                .run()
                .folded())
        .isGreaterThan(32_000);
  }

  /** Each of these is copied with its process, or else the runs near 32,767 would not be made. */
  @Tag("slow")
  @ParameterizedTest
  @ValueSource(
      strings = {
        "Network<?> kept; void keep(Network<?> net) { kept = net; }",
        "class Inner { long now() { return clock; } } final Inner inner = new Inner(); void keep(Object net) { inner.now(); }",
        "static final Object MARK = new Object(); Object mark = MARK; void keep(Object net) { assert mark == MARK; }"
      })
  void ordinaryFieldsDoNotKeepARunFromLargeCounters(String members) {
    Path file =
        Fixtures.edited(
            INPUTS.resolve("wrong/RicartShort.java"),
            folder,
            "public void request(Network<Long> net) {",
            "long clock; " + members + " public void request(Network<Long> net) { keep(net);");

    assertThat(
            explore(
                    load(file),
                    Sampler.largeCounters(List.of(2), 400_000, 1),
                    MutualExclusion.INSTANCE)
                .violations())
        .containsOnlyKeys(MutualExclusion.INSTANCE);
  }

  @Tag("slow")
  @Test
  void aRunWhoseStepsGrowDearerStopsCountingEarly() {
    Path file =
        Fixtures.edited(
            INPUTS.resolve("right/BestEffortOk.java"),
            folder,
            "{ seen.add(c);",
            "{ for (int old : seen) assert old != c; seen.add(c);");
    Subject subject = load(file);

    Exploration found =
        explore(
            subject,
            Sampler.largeCounters(List.of(2), 1000, 1),
            Liveness.in(subject.requirements()));

    assertThat(((Exploration.Sampled) found.effort()).mostRounds()).isBetween(1000L, 20_000L);
  }

  @Test
  void aProcessThatGrowsPastTheLimitOnSizeIsNotRefused() {
    Path file =
        Fixtures.edited(
            RICART,
            folder,
            "public void onAppReceive(long ts) {",
            "StringBuilder log = new StringBuilder();"
                + " public void onAppReceive(long ts) { log.append(\"a message has come from the application\");");

    Exploration found =
        explore(load(file), Sampler.largeCounters(List.of(2), 1000, 1), MutualExclusion.INSTANCE);

    assertThat(found.complete()).isTrue();
  }

  @Test
  void aClockThatWrapsIsCaughtOnTheWayUp() {
    Path file =
        Fixtures.edited(
            RICART,
            folder,
            "onAppSend() { return ++clock; }",
            "onAppSend() { return clock = (short) (clock + 1); }");

    Counterexample found =
        find(file, Sampler.largeCounters(SMALL, 1000, 1), ClockCondition.INSTANCE);

    assertThat(found.sentence()).contains("goes back to -3276");
    assertThat(found.trace().shown()).hasSizeLessThan(4);
  }

  @ParameterizedTest
  @CsvSource({"(byte) ++rn[self], 127", "++rn[self] % 1000, 999"})
  @Tag("slow")
  void countersWithoutAClockRiseInManyRounds(String number, int threshold) {
    Path file = Fixtures.edited(TOKEN, folder, "++rn[self]", number);

    Counterexample found = find(file, Sampler.manyRounds(SMALL, 300_000), EventualGrant.INSTANCE);

    assertThat(found.trace().steps())
        .filteredOn(traced -> traced.step().action.startsRound)
        .hasSizeGreaterThan(threshold);
    assertThat(found.trace().shown()).hasSizeLessThan(50);
    assertReplays(file, found);
  }

  @Test
  void starvationUnderRisingCountersIsShownAsOneTrip() {
    Path file = Fixtures.edited(TOKEN, folder, "queue().add(j)", "queue().addFirst(j)");

    Counterexample found = find(file, Sampler.starvation(SMALL, 100_000), EventualGrant.INSTANCE);

    assertThat(found.sentence()).contains("starves", "overtaken 1,000 times");
    assertThat(found.run().loops()).isTrue();
    assertThat(found.run().steps()).hasSizeLessThan(60);
    assertReplays(file, found);
    assertThat(Cli.run("replay", folder.resolve("run.txt"), TOKEN).status()).isEqualTo(3);
  }

  @Tag("slow")
  @Test
  void starvationThatBeginsLateFollowsAFold() {
    Path file =
        Fixtures.edited(
            TOKEN,
            folder,
            "token.queue().add(j);",
            "{ if (rn[self] > 127) token.queue().addFirst(j); else token.queue().add(j); }");

    Counterexample found = find(file, Sampler.manyRounds(SMALL, 1_200_000), EventualGrant.INSTANCE);

    assertThat(found.run().folded()).isPositive().isLessThanOrEqualTo(found.run().loopStart());
    assertReplays(file, found);
  }

  /** The queue is unfair for some 600 grants, and then fair. */
  @Test
  void beingOvertakenOftenIsNoStarvation() {
    Path file =
        Fixtures.edited(
            TOKEN,
            folder,
            "token.queue().add(j);",
            "{ if (rn[self] < 300) token.queue().addFirst(j); else token.queue().add(j); }");

    Exploration found =
        explore(load(file), Sampler.starvation(SMALL, 100_000), EventualGrant.INSTANCE);

    assertThat(((Exploration.Sampled) found.effort()).mostGrants()).isGreaterThan(500);
    assertThat(found.violations()).isEmpty();
    assertThat(found.livenessDoubt()).isNull();
  }

  @Test
  void maekawasPublishedDeadlockIsFound() {
    Path file =
        Fixtures.edited(
            INPUTS.resolve("right/Maekawa.java"),
            folder,
            "for (Req o : queue) if (!o.equals(r)) fail(o.id(), net);",
            "");

    Sampler sampler = Sampler.anySize(List.of(2, 3, 4, 5), size -> true, 1_000_000);

    assertThat(find(file, sampler, EventualGrant.INSTANCE).sentence())
        .contains("no message can arrive");
  }

  private void assertReplays(Path file, Counterexample found) {
    SavedRun saved =
        new SavedRun(
            found.run(),
            "Mine",
            List.of(),
            List.of(),
            null,
            List.of(found.requirement()),
            found.requirement());
    Path run = Fixtures.write(folder.resolve("run.txt"), RunWriter.write(saved, found.trace()));

    assertThat(RunReader.read(run).saved().run()).isEqualTo(found.run());
    assertThat(Cli.run("replay", run, file).out()).contains(TextReport.of(found));
  }

  private static Counterexample find(Path file, Sampler sampler, Requirement property) {
    Subject subject = load(file);
    Run run = explore(subject, sampler, property).violations().get(property);
    assertThat(run).isNotNull();
    return Counterexample.of(subject, run, property, true);
  }

  private static Exploration explore(Subject subject, Sampler sampler, Requirement property) {
    Scope open =
        Scope.smallest()
            .with(Bound.ROUNDS, Scope.UNBOUNDED)
            .with(Bound.APP_MESSAGES, Bound.APP_MESSAGES.most);
    return sampler.explore(
        new Query(subject, open, List.of(property)), new Control(2, 0, Long.MAX_VALUE, 0));
  }

  private static Subject load(Path file) {
    return Submission.load(
        List.of(file),
        List.of(),
        new ProtocolChoice(null, null, null, false, note -> {}),
        SpecChoice.OWN);
  }
}
