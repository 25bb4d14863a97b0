package lamport.checker.embedded;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.IntStream;
import lamport.checker.check.Observer;
import lamport.checker.check.Supervisor;
import lamport.checker.embedded.TableProtocol.Table;
import lamport.checker.engine.Exploration;
import lamport.checker.engine.Query;
import lamport.checker.load.Subject;
import lamport.checker.search.Control;
import lamport.checker.search.Limit;
import lamport.checker.search.Search;
import lamport.checker.search.StateSpace;
import lamport.checker.search.Sweep;
import lamport.model.Clocked;
import lamport.model.GlobalState;
import lamport.model.MutexProcess;
import lamport.model.Network;
import lamport.problems.mutex.Mutex;
import lamport.semantics.Bound;
import lamport.semantics.Requirement;
import lamport.semantics.Scope;
import lamport.semantics.StatePredicate;
import lamport.specs.EventualGrant;
import lamport.specs.MutualExclusion;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Assume;
import net.jqwik.api.EdgeCasesMode;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.ShrinkingMode;
import net.jqwik.api.statistics.Statistics;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** A sweep against a breadth-first search of the same graph. */
class SweepAgreementTest {
  private static final int DEEPEST = 60;

  /** The clocks of these protocols may stand still, or run backwards. */
  @Property(
      tries = 150,
      seed = "1978",
      edgeCases = EdgeCasesMode.NONE,
      shrinking = ShrinkingMode.OFF)
  @net.jqwik.api.Tag("slow")
  void onGeneratedProtocols(@ForAll("tables") Table table, @ForAll("scopes") Scope drawn) {
    Subject subject = Generated.subject(new Mutex(), table, true);
    Scope scope = drawn.with(Bound.MAX_CLOCK, 5).with(Bound.MAX_STEPS, Scope.UNBOUNDED);
    ProtocolSpace space = new ProtocolSpace(subject.protocol(), scope, Mutex.CONDITIONS);
    Assume.that(space.start());
    compare(space);
    assertSameResult(subject, scope, Mutex.CONDITIONS, false);
  }

  @Property(
      tries = 100,
      seed = "1978",
      edgeCases = EdgeCasesMode.NONE,
      shrinking = ShrinkingMode.OFF)
  @net.jqwik.api.Tag("slow")
  void onReducedGraphs(@ForAll long seed, @ForAll("scopes") Scope drawn) {
    Subject subject = QuietingProtocol.of(seed);
    Scope scope =
        drawn
            .with(Bound.MAX_CLOCK, Scope.UNBOUNDED)
            .with(Bound.MAX_STEPS, Scope.UNBOUNDED)
            .with(Bound.PHONE_CALLS, 0)
            .with(Bound.REQUESTS, 2);
    ProtocolSpace space = new ProtocolSpace(subject.protocol(), scope, Mutex.CONDITIONS);
    Assume.that(space.start());
    compare(SpaceView.reduced(space));
    assertSameResult(subject, scope, Mutex.CONDITIONS, true);
  }

  /** These reach all three ends: a pass, a violation that needs a run, and a doubt about III. */
  @ParameterizedTest
  @CsvSource({
    "lamport, max-clock, unbounded, true",
    "lamport, max-clock, 6, false",
    "lamport, phone-calls, 1, false",
    "lamport, restarts, 1, false",
    "no-tie-break, max-clock, unbounded, false",
    "no-release, max-clock, unbounded, true",
    "no-max, max-clock, unbounded, true"
  })
  void theEngineGivesTheSameResult(String name, String setting, String value, boolean mayReduce) {
    Scope scope = Scope.smallest().with(Bound.ROUNDS, 2).with(setting, value);
    assertSameResult(LazyDeliveryTest.builtIn(name), scope, Mutex.CONDITIONS, mayReduce);
  }

  /** Its request is passed back and forth. It goes wrong only long after the sweep has begun. */
  abstract static class LateFault implements MutexProcess<Integer>, Clocked {
    private long clock;

    abstract void fail(int from, int hops, Network<Integer> network);

    @Override
    public void request(Network<Integer> network) {
      clock++;
      network.broadcast(0);
    }

    @Override
    public void receive(int from, Integer hops, Network<Integer> network) {
      if (hops == 15) {
        fail(from, hops, network);
      } else {
        clock++;
        network.send(from, hops + 1);
      }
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

  static final class LateException extends LateFault {
    LateException(int self, int processes) {}

    @Override
    void fail(int from, int hops, Network<Integer> network) {
      throw new IllegalStateException();
    }
  }

  static final class LateLivelock extends LateFault {
    LateLivelock(int self, int processes) {}

    @Override
    void fail(int from, int hops, Network<Integer> network) {
      network.send(from, hops);
    }
  }

  @ParameterizedTest
  @ValueSource(classes = {LateException.class, LateLivelock.class})
  void findsWhatNoWantedLabelMarks(Class<?> type) {
    Query query =
        new Query(
            Subject.builtIn("late", new Mutex(), type),
            Scope.smallest().with(Bound.APP_MESSAGES, 0),
            List.of(EventualGrant.INSTANCE));
    assertThat(new EmbeddedEngine(20, false).explore(query, unlimited()).violations())
        .containsOnlyKeys(
            type == LateException.class ? Requirement.NO_EXCEPTION : EventualGrant.INSTANCE);
  }

  /** It reads channels only once P1 holds. The reduced graph empties them a step later. */
  static boolean mailIsUnderWay(GlobalState<?, ?> state) {
    return !state.holds(1)
        || !state.waits(0)
        || state.channel(0, 1).size() + state.channel(1, 0).size() > 0;
  }

  @Test
  void aRunFromAReductionThatProvesUnsoundIsSoughtAgain() throws NoSuchMethodException {
    Subject lamport = LazyDeliveryTest.builtIn("lamport");
    Requirement invariant =
        new StatePredicate(
            SweepAgreementTest.class.getDeclaredMethod("mailIsUnderWay", GlobalState.class),
            false,
            lamport.problem(),
            "",
            true);
    Scope scope = Scope.smallest().with(Bound.ROUNDS, 2);
    assertSameResult(lamport, scope, List.of(invariant, MutualExclusion.INSTANCE), true);
  }

  @Test
  void aTimeLimitCountsAsABudget() {
    for (double seconds : List.of(60.0, Double.POSITIVE_INFINITY)) {
      Control control = unlimited();
      assertThat(
              Supervisor.run(control::hasBudget, control, seconds, new Observer() {}, () -> false))
          .isEqualTo(seconds == 60);
    }
  }

  @Test
  void aSweepThatIsInterruptedIsNoPass() {
    Scope scope = Scope.smallest().with(Bound.PROCESSES, 4).with(Bound.ROUNDS, 2);
    Control control = unlimited();
    Thread interrupter =
        new Thread(
            () -> {
              while (control.states() < 20_000 && !control.isStopped()) {
                Thread.onSpinWait();
              }
              control.stop(Limit.INTERRUPT);
            });
    interrupter.start();
    Exploration found =
        new EmbeddedEngine(1000, false)
            .explore(
                new Query(LazyDeliveryTest.builtIn("lamport"), scope, Mutex.CONDITIONS), control);
    assertThat(found.complete()).isFalse();
    assertThat(found.limit()).isEqualTo(Limit.INTERRUPT);
  }

  private static void compare(StateSpace space) {
    try (Search search = Search.of(space, 0, Integer.MAX_VALUE, upTo(20_000))) {
      Assume.that(search.isComplete());
      Sweep sweep = Sweep.of(space, 0, unlimited());
      Statistics.collect(sweep.isComplete());
      Statistics.coverage(seen -> seen.check(true).count(n -> n >= 25));
      if (sweep.isComplete()) {
        assertThat(sweep.states()).isEqualTo(search.states());
        assertThat(sweep.depth()).isEqualTo(search.depth());
        assertThat(IntStream.range(0, 31).map(bit -> 1 << bit))
            .allMatch(label -> sweep.found(label) == search.found(label));
      }
    }
  }

  /** A limit on states, even one that is never reached, keeps the engine from sweeping. */
  private static void assertSameResult(
      Subject subject, Scope scope, List<Requirement> requirements, boolean mayReduce) {
    Query query = new Query(subject, scope, requirements);
    EmbeddedEngine engine = new EmbeddedEngine(20, mayReduce);
    Exploration searched = engine.explore(query, upTo(10_000_000));
    Exploration swept = engine.explore(query, unlimited());
    assertThat(swept.violations()).isEqualTo(searched.violations());
    assertThat(swept.complete()).isEqualTo(searched.complete());
    assertThat(swept.limit()).isEqualTo(searched.limit());
    if (searched.complete()) {
      assertThat(swept).usingRecursiveComparison().ignoringFields("violations").isEqualTo(searched);
    }
  }

  private static Control upTo(long states) {
    return new Control(2, states, Long.MAX_VALUE, DEEPEST);
  }

  private static Control unlimited() {
    return upTo(Long.MAX_VALUE);
  }

  @Provide
  Arbitrary<Table> tables() {
    return Generated.tables();
  }

  @Provide
  Arbitrary<Scope> scopes() {
    return Arbitraries.of("2", "2", "3")
        .map(count -> Scope.smallest().with(Bound.APP_MESSAGES, 0).with("processes", count))
        .flatMap(Generated::scopesAround);
  }
}
