package lamport.checker.embedded;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import lamport.checker.engine.Exploration;
import lamport.checker.engine.Query;
import lamport.checker.load.BuiltIn;
import lamport.checker.load.Subject;
import lamport.checker.replay.Counterexample;
import lamport.checker.replay.Run;
import lamport.checker.search.Control;
import lamport.model.Clocked;
import lamport.model.GlobalState;
import lamport.model.MutexProcess;
import lamport.model.Network;
import lamport.problems.mutex.Mutex;
import lamport.semantics.Bound;
import lamport.semantics.Liveness;
import lamport.semantics.Requirement;
import lamport.semantics.Scope;
import lamport.semantics.StatePredicate;
import lamport.specs.EventualGrant;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Assume;
import net.jqwik.api.EdgeCasesMode;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.ShrinkingMode;
import net.jqwik.api.Tuple;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.statistics.Statistics;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The reduced search against the naive one, and against the search of every state. */
class LazyDeliveryTest {
  private static final String ALL = "clock,I,II,III";

  @Property(
      tries = 250,
      seed = "1978",
      edgeCases = EdgeCasesMode.NONE,
      shrinking = ShrinkingMode.OFF)
  @net.jqwik.api.Tag("slow")
  void agreesWithTheNaiveSearch(
      @ForAll long seed, @ForAll("small") Scope scope, @ForAll("conditions") String names) {
    Subject subject = QuietingProtocol.of(seed);
    List<Requirement> chosen = Requirement.listed(names, Mutex.CONDITIONS);
    NaiveSearch naive = new NaiveSearch(subject.protocol(), scope, chosen);
    Assume.that(naive.run(600));

    Exploration reduced = explore(EmbeddedEngine.reducingPast(0), subject, scope, chosen, 100_000);

    assertAgrees(subject, reduced, naive.shortest);
    assertThat(searched(reduced).isReduced()).isTrue();
    Statistics.label("smaller")
        .collect(reduced.complete() && searched(reduced).states() < naive.states());
    Statistics.label("smaller").coverage(seen -> seen.check(true).count(n -> n >= 50));
    requireViolations(reduced);
  }

  @Property(
      tries = 250,
      seed = "1978",
      edgeCases = EdgeCasesMode.NONE,
      shrinking = ShrinkingMode.OFF)
  @net.jqwik.api.Tag("slow")
  void agreesWithTheSearchOfEveryState(
      @ForAll long seed, @ForAll("larger") Scope scope, @ForAll("conditions") String names) {
    Subject subject = QuietingProtocol.of(seed);
    List<Requirement> chosen = Requirement.listed(names, Mutex.CONDITIONS);
    Exploration whole = explore(EmbeddedEngine.ofEveryState(), subject, scope, chosen, 8000);
    Assume.that(whole.limit() == null);

    Exploration reduced = explore(EmbeddedEngine.reducingPast(0), subject, scope, chosen, 100_000);

    assertAgrees(subject, reduced, lengths(whole), whole.complete());
    if (whole.complete() && reduced.complete()) {
      assertThat(reduced.grants()).isEqualTo(whole.grants());
    }
    requireViolations(reduced);
  }

  @net.jqwik.api.Tag("slow")
  @Property(
      tries = 300,
      seed = "1979",
      edgeCases = EdgeCasesMode.NONE,
      shrinking = ShrinkingMode.OFF)
  void andOnManyMore(
      @ForAll long seed, @ForAll("larger") Scope scope, @ForAll("conditions") String names) {
    agreesWithTheSearchOfEveryState(seed, scope, names);
  }

  @Property(
      tries = 80,
      seed = "1978",
      edgeCases = EdgeCasesMode.NONE,
      shrinking = ShrinkingMode.OFF)
  @net.jqwik.api.Tag("slow")
  void agreesWithRestartsAndABoundOnOvertaking(@ForAll long seed, @ForAll("larger") Scope drawn) {
    Subject subject = Generated.withOvertaking(QuietingProtocol.of(seed), 1);
    Scope scope = drawn.with(Bound.RESTARTS, (int) (seed & 1));
    Exploration whole =
        explore(EmbeddedEngine.ofEveryState(), subject, scope, subject.requirements(), 20_000);
    Assume.that(whole.limit() == null);
    Exploration reduced =
        explore(EmbeddedEngine.reducingPast(0), subject, scope, subject.requirements(), 200_000);
    assertAgrees(subject, reduced, lengths(whole), whole.complete());
    Statistics.collect(
        searched(reduced).isReduced()
            && lengths(reduced).containsKey(Requirement.unresolved("overtaking")));
    Statistics.coverage(seen -> seen.check(true).count(n -> n >= 5));
  }

  /** So its count is the same whichever thread comes first. */
  @Property(
      tries = 120,
      seed = "1978",
      edgeCases = EdgeCasesMode.NONE,
      shrinking = ShrinkingMode.OFF)
  void sleepSetsLoseNoState(@ForAll long seed, @ForAll("larger") Scope scope) {
    Subject subject = QuietingProtocol.of(seed);
    ProtocolSpace space = new ProtocolSpace(subject.protocol(), scope, Mutex.CONDITIONS);
    Assume.that(space.start());

    assertThat(SleepSetsTest.findings(new SleepSetsTest.Observed(SpaceView.reduced(space), true)))
        .isEqualTo(
            SleepSetsTest.findings(new SleepSetsTest.Observed(SpaceView.reduced(space), false)));
  }

  @ParameterizedTest
  @ValueSource(strings = {"no-ack", "no-release", "no-tie-break", "no-wait", "no-max", "central"})
  void findsTheKnownMistakesAtTheirDepths(String name) {
    Subject subject = builtIn(name);
    Scope scope =
        Scope.smallest()
            .with(Bound.PROCESSES, 3)
            .with(Bound.REQUESTS, 2)
            .with(Bound.APP_MESSAGES, name.equals("central") ? 1 : 0);
    List<Requirement> chosen =
        Requirement.listed(name.equals("central") ? "I,II" : ALL, Mutex.CONDITIONS);
    Exploration whole = explore(EmbeddedEngine.ofEveryState(), subject, scope, chosen, 100_000);

    Exploration reduced = explore(EmbeddedEngine.reducingPast(0), subject, scope, chosen, 100_000);

    assertThat(searched(reduced).isReduced()).isTrue();
    assertThat(lengths(reduced)).isNotEmpty().isEqualTo(lengths(whole));
  }

  /** Its receipts are more than one step of the reduced graph may have. */
  static final class Flood implements MutexProcess<Integer>, Clocked {
    private long clock;

    Flood(int self, int processes) {}

    @Override
    public void request(Network<Integer> network) {
      clock++;
      IntStream.range(0, 40).forEach(network::broadcast);
    }

    @Override
    public void receive(int from, Integer word, Network<Integer> network) {
      clock++;
    }

    @Override
    public void release(Network<Integer> network) {}

    @Override
    public boolean mayEnter() {
      return false;
    }

    @Override
    public long time() {
      return clock;
    }

    @Override
    public long onAppSend() {
      return ++clock;
    }

    @Override
    public void onAppReceive(long timestamp) {
      clock++;
    }
  }

  @Test
  void findsADeadlockBehindManySilentReceipts() {
    Subject subject = Subject.builtIn("flood", new Mutex(), Flood.class);
    Scope scope =
        Scope.smallest()
            .with(Bound.PROCESSES, 3)
            .with(Bound.APP_MESSAGES, 0)
            .with(Bound.REQUESTS, 1);

    Exploration reduced =
        explore(
            EmbeddedEngine.reducingPast(0),
            subject,
            scope,
            List.of(EventualGrant.INSTANCE),
            100_000);

    assertThat(searched(reduced).isReduced()).isTrue();
    assertAgrees(subject, reduced, Map.of(EventualGrant.INSTANCE, 1 + 2 * 40));
  }

  /** Whatever is drawn, with cycles, bounds, calls and predicates too. */
  @Property(
      tries = 200,
      seed = "1978",
      edgeCases = EdgeCasesMode.NONE,
      shrinking = ShrinkingMode.OFF)
  @net.jqwik.api.Tag("slow")
  void isOffWhereItWouldBeUnsound(
      @ForAll("tables") TableProtocol.Table table,
      @ForAll("any") Scope scope,
      @ForAll @IntRange(min = 0, max = 11) int draw) {
    Subject subject =
        switch (draw % 6) {
          case 0 -> Generated.subject(TableKinds.Timing.class, table);
          case 1 -> Generated.subject(TableKinds.Broadcasting.class, table);
          case 2 ->
              DrawnPredicates.addedTo(
                  Generated.subject(new Mutex(), table, false), table.rules().size() + draw);
          case 3 -> Generated.subject(new TableProtocol.MoreActions(), table, false);
          default -> Generated.subject(new Mutex(), table, false);
        };
    List<Requirement> chosen =
        subject.requirements().stream()
            .filter(subject.protocol()::isSubjectTo)
            .filter(one -> draw < 6 || !(one instanceof Liveness))
            .toList();
    Exploration whole = explore(EmbeddedEngine.ofEveryState(), subject, scope, chosen, 2000);
    Assume.that(whole.limit() == null);

    Exploration found = explore(EmbeddedEngine.reducingPast(0), subject, scope, chosen, 100_000);

    assertAgrees(subject, found, lengths(whole), whole.complete());
    assertThat(found.livenessDoubt()).isEqualTo(whole.livenessDoubt());
    boolean loops = whole.violations().values().stream().anyMatch(Run::loops);
    Statistics.collect(loops ? "loop" : searched(found).isReduced() ? "reduced" : "whole");
    Statistics.coverage(
        seen ->
            List.of("loop", "reduced", "whole")
                .forEach(kind -> seen.check(kind).count(n -> n >= 3)));
  }

  @ParameterizedTest
  @ValueSource(strings = {"phone-calls 1", "max-clock 5", "max-steps 9"})
  void isOffInAScopeWith(String setting) {
    Scope scope = Scope.smallest().with(setting.split(" ", -1)[0], setting.split(" ", -1)[1]);
    Subject lamport = builtIn("lamport");

    Exploration found =
        explore(EmbeddedEngine.reducingPast(0), lamport, scope, Mutex.CONDITIONS, 100_000);

    assertThat(found)
        .isEqualTo(
            explore(EmbeddedEngine.ofEveryState(), lamport, scope, Mutex.CONDITIONS, 100_000));
  }

  /** With no clock a cycle is possible, which shows only once steps are taken. */
  @Test
  void aViolationIsKeptWhenTheReductionIsGivenUp() {
    Subject central = builtIn("central");
    Scope scope = Scope.smallest().with(Bound.PROCESSES, 3);
    List<Requirement> order = Requirement.listed("II", Mutex.CONDITIONS);
    List<Requirement> both = Requirement.listed("II,III", Mutex.CONDITIONS);
    int enough =
        (int)
            searched(explore(EmbeddedEngine.reducingPast(0), central, scope, order, 100_000))
                .states();

    Exploration found = explore(EmbeddedEngine.reducingPast(0), central, scope, both, enough);

    assertThat(explore(EmbeddedEngine.ofEveryState(), central, scope, both, enough).violations())
        .isEmpty();
    assertThat(lengths(found)).isEqualTo(Map.of(order.get(0), 7));
    assertThat(searched(found).isReduced()).isFalse();
    assertThat(found.complete()).isFalse();
  }

  static boolean lastIsNeverFirst(GlobalState<?, ?> state) {
    return !(state.holds(2) && state.waits(0));
  }

  /** It reads only phases until P2 holds, so only the search can tell. */
  static boolean holderHasNoMail(GlobalState<?, ?> state) {
    return !state.holds(2) || state.channel(0, 2).isEmpty();
  }

  @ParameterizedTest
  @CsvSource({"lastIsNeverFirst, true", "holderHasNoMail, false"})
  void anInvariantKeepsItOnIfItReadsOnlyPhases(String name, boolean isReduced)
      throws NoSuchMethodException {
    Subject lamport = builtIn("lamport");
    Scope scope =
        Scope.smallest()
            .with(Bound.PROCESSES, 3)
            .with(Bound.REQUESTS, 2)
            .with(Bound.APP_MESSAGES, 0);
    Requirement invariant =
        new StatePredicate(
            LazyDeliveryTest.class.getDeclaredMethod(name, GlobalState.class),
            false,
            lamport.problem(),
            "",
            true);
    List<Requirement> chosen = List.of(invariant, EventualGrant.INSTANCE);

    Exploration found = explore(EmbeddedEngine.reducingPast(0), lamport, scope, chosen, 100_000);

    assertThat(searched(found).isReduced()).isEqualTo(isReduced);
    assertThat(lengths(found))
        .containsKey(invariant)
        .isEqualTo(
            lengths(explore(EmbeddedEngine.ofEveryState(), lamport, scope, chosen, 100_000)));
  }

  @Test
  void aSmallGraphIsSearchedWhole() {
    Subject lamport = builtIn("lamport");

    Exploration small =
        explore(
            EmbeddedEngine.reducingPast(1031),
            lamport,
            Scope.smallest(),
            Mutex.CONDITIONS,
            100_000);
    Exploration large =
        explore(
            EmbeddedEngine.reducingPast(1030),
            lamport,
            Scope.smallest(),
            Mutex.CONDITIONS,
            100_000);

    assertThat(searched(small).states()).isEqualTo(1031);
    assertThat(searched(small).isReduced()).isFalse();
    assertThat(searched(large).states()).isLessThan(1031);
    assertThat(searched(large).isReduced()).isTrue();
  }

  private static void assertAgrees(
      Subject subject, Exploration found, Map<Requirement, Integer> shortest) {
    assertAgrees(subject, found, shortest, true);
  }

  /** A search that stops once all else is violated need not meet an exception. */
  private static void assertAgrees(
      Subject subject, Exploration found, Map<Requirement, Integer> shortest, boolean isAll) {
    Map<Requirement, Integer> expected = new HashMap<>(shortest);
    Map<Requirement, Integer> actual = lengths(found);
    if (!isAll || !found.complete()) {
      expected.remove(Requirement.NO_EXCEPTION);
      actual.remove(Requirement.NO_EXCEPTION);
    }
    assertThat(found.limit()).isNull();
    assertThat(actual).isEqualTo(expected);
    found
        .violations()
        .forEach(
            (broken, run) -> {
              assertThat(Counterexample.of(subject, run, broken, true).length())
                  .isEqualTo(run.steps().size());
            });
  }

  private static void requireViolations(Exploration found) {
    found
        .violations()
        .keySet()
        .forEach(broken -> Statistics.label("violated").collect(broken.name));
    Statistics.label("violated")
        .coverage(
            seen ->
                List.of("clock", "I", "II", "III", "exception")
                    .forEach(name -> seen.check(name).count(n -> n >= 3)));
  }

  private static Map<Requirement, Integer> lengths(Exploration found) {
    Map<Requirement, Integer> lengths = new HashMap<>();
    found.violations().forEach((broken, run) -> lengths.put(broken, run.steps().size()));
    return lengths;
  }

  static Subject builtIn(String name) {
    return BuiltIn.ALL.stream()
        .filter(one -> one.name().equals(name))
        .findFirst()
        .orElseThrow()
        .load();
  }

  private static Exploration.Searched searched(Exploration found) {
    return (Exploration.Searched) found.effort();
  }

  private static Exploration explore(
      EmbeddedEngine engine,
      Subject subject,
      Scope scope,
      List<Requirement> chosen,
      int mostStates) {
    return engine.explore(
        new Query(subject, scope, chosen), new Control(2, mostStates, Long.MAX_VALUE, 1000));
  }

  @Provide
  Arbitrary<String> conditions() {
    return Arbitraries.of(ALL, ALL, "I,II,III", "II,III", "III");
  }

  @Provide
  Arbitrary<Scope> small() {
    return scopes(2);
  }

  @Provide
  Arbitrary<Scope> larger() {
    Scope two = Scope.smallest().with(Bound.REQUESTS, 1);
    // A crash does not commute with an application message to its process.
    return Arbitraries.frequencyOf(
        Tuple.of(15, scopes(3)), Tuple.of(1, Arbitraries.just(two.with(Bound.CRASHES, 1))));
  }

  @Provide
  Arbitrary<Scope> any() {
    return Generated.timed(Generated.scopesAround(Scope.smallest().with(Bound.APP_MESSAGES, 0)));
  }

  @Provide
  Arbitrary<TableProtocol.Table> tables() {
    return Generated.tables();
  }

  private static Arbitrary<Scope> scopes(int processes) {
    Scope base = Scope.smallest().with(Bound.APP_MESSAGES, 0).with(Bound.PROCESSES, processes);
    return Generated.scopesAround(base)
        .flatMap(scope -> Arbitraries.of(scope, scope.with("requesters", "all")))
        .filter(
            scope ->
                scope.limits(Bound.ROUNDS)
                    && scope.get(Bound.PHONE_CALLS) == 0
                    && !scope.limits(Bound.MAX_STEPS));
  }
}
