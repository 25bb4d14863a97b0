package lamport.checker.embedded;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import lamport.checker.embedded.TableProtocol.Table;
import lamport.checker.load.Subject;
import lamport.checker.search.Control;
import lamport.checker.search.Search;
import lamport.checker.search.StateSpace;
import lamport.checker.search.Successors;
import lamport.problems.broadcast.Broadcast;
import lamport.problems.executions.Executions;
import lamport.problems.mutex.Mutex;
import lamport.semantics.Bound;
import lamport.semantics.Problem;
import lamport.semantics.Requirement;
import lamport.semantics.Scope;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Assume;
import net.jqwik.api.EdgeCasesMode;
import net.jqwik.api.ForAll;
import net.jqwik.api.Provide;
import net.jqwik.api.ShrinkingMode;
import net.jqwik.api.Tag;
import net.jqwik.api.statistics.Statistics;

/** A search that leaves out steps against one that takes them all, on generated protocols. */
class SleepSetsTest {
  /** A space with or without its sleep sets. */
  static final class Observed implements StateSpace {
    private final StateSpace space;
    private final boolean keepsSleepSets;
    private boolean leftOutSteps;

    Observed(StateSpace space, boolean keepsSleepSets) {
      this.space = space;
      this.keepsSleepSets = keepsSleepSets;
    }

    @Override
    public int[] initial() {
      return space.initial();
    }

    @Override
    public int longestWay() {
      return space.longestWay();
    }

    @Override
    public int inspect(int[] state) {
      return space.inspect(state);
    }

    @Override
    public void expand(int[] state, Successors successors) {
      if (!keepsSleepSets) {
        successors.dropSleepSets();
      }
      leftOutSteps |= SleepSets.firstAwake(successors.sleepSet()) > 0;
      space.expand(state, successors);
    }

    @Override
    public void normalize(Successors successors) {
      space.normalize(successors);
    }
  }

  @net.jqwik.api.Property(
      tries = 200,
      seed = "1978",
      edgeCases = EdgeCasesMode.NONE,
      shrinking = ShrinkingMode.OFF)
  @Tag("slow")
  void onGeneratedProtocols(
      @ForAll("tables") Table table,
      @ForAll("scopes") Scope drawn,
      @ForAll boolean clocked,
      @ForAll boolean hasMoreActions,
      @ForAll int seed) {
    Problem problem = hasMoreActions ? new TableProtocol.MoreActions() : new Mutex();
    Scope scope = drawn.with(Bound.EVENTS, 2);
    Subject subject = Generated.subject(problem, table, clocked);
    compare(
        seed % 2 == 0 ? subject : DrawnPredicates.addedTo(subject, seed),
        clocked ? scope.with(Bound.MAX_CLOCK, 3) : scope);
  }

  @Tag("slow")
  @net.jqwik.api.Property(
      tries = 500,
      seed = "1979",
      edgeCases = EdgeCasesMode.NONE,
      shrinking = ShrinkingMode.OFF)
  void onManyMore(
      @ForAll("tables") Table table,
      @ForAll("scopes") Scope drawn,
      @ForAll boolean clocked,
      @ForAll boolean hasMoreActions,
      @ForAll int seed) {
    onGeneratedProtocols(table, drawn, clocked, hasMoreActions, seed);
  }

  @net.jqwik.api.Property(tries = 150, seed = "1978", shrinking = ShrinkingMode.OFF)
  @Tag("slow")
  void onTheOtherKinds(
      @ForAll("tables") Table table, @ForAll("timedScopes") Scope scope, @ForAll boolean isTimed) {
    Subject subject =
        Generated.subject(isTimed ? TableKinds.Timing.class : TableKinds.Broadcasting.class, table);
    compare(scope.limits(Bound.ROUNDS) ? Generated.bounded(subject, 2) : subject, scope);
  }

  @net.jqwik.api.Property(tries = 25, seed = "1978", shrinking = ShrinkingMode.OFF)
  @Tag("slow")
  void onReplicas(@ForAll("replicas") Subject subject, @ForAll("scopes") Scope scope) {
    compare(subject, scope);
  }

  @net.jqwik.api.Property(tries = 20, seed = "1978", shrinking = ShrinkingMode.OFF)
  void onClaims(@ForAll("claims") Subject subject, @ForAll("executionScopes") Scope scope) {
    compare(subject, scope);
  }

  @net.jqwik.api.Property(tries = 60, seed = "1978", shrinking = ShrinkingMode.OFF)
  @Tag("slow")
  void withRestartsAndTheTimeOfDay(@ForAll("tables") Table table, @ForAll("scopes") Scope scope) {
    compare(
        Generated.subject(TableKinds.Dated.class, table),
        scope.with(Bound.RESTARTS, 1).with(Bound.TIME_JUMPS, 1));
  }

  /** States, depths, and the run to every label. */
  private static void compare(Subject subject, Scope scope) {
    List<Requirement> requirements =
        subject.requirements().stream().filter(subject.protocol()::isSubjectTo).toList();
    ProtocolSpace space = new ProtocolSpace(subject.protocol(), scope, requirements);
    Assume.that(space.start());
    Observed lean = new Observed(space, true);
    Observed whole = new Observed(space, false);

    assertThat(findings(lean)).isEqualTo(findings(whole));
    assertThat(whole.leftOutSteps).isFalse();
    Statistics.collect(lean.leftOutSteps);
    Statistics.coverage(seen -> seen.check(true).percentage(share -> share > 90));
  }

  static List<Object> findings(StateSpace space) {
    Search search =
        Search.of(space, 0, Integer.MAX_VALUE, new Control(1, 5000, Long.MAX_VALUE, 40));
    List<Object> findings = new ArrayList<>(List.of(search.states(), search.depth()));
    for (int label = 1; label > 0; label <<= 1) {
      findings.add(search.found(label) ? search.runTo(label) : "none");
    }
    return findings;
  }

  @Provide
  Arbitrary<Subject> replicas() {
    return Generated.builtIns(Broadcast.class);
  }

  @Provide
  Arbitrary<Subject> claims() {
    return Generated.builtIns(Executions.class);
  }

  @Provide
  Arbitrary<Scope> executionScopes() {
    return Generated.executionScopes(5);
  }

  @Provide
  Arbitrary<Scope> timedScopes() {
    return Generated.timed(scopes());
  }

  @Provide
  Arbitrary<Table> tables() {
    return Generated.tables();
  }

  /** Nine processes leave sleep sets that have no room. */
  @Provide
  Arbitrary<Scope> scopes() {
    return Arbitraries.of("2", "3", "3", "4", "9")
        .map(count -> Scope.smallest().with(Bound.APP_MESSAGES, 0).with("processes", count))
        .flatMap(Generated::scopesAround);
  }
}
