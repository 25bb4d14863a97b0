package lamport.checker.embedded;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import lamport.checker.embedded.TableProtocol.Table;
import lamport.checker.engine.Exploration;
import lamport.checker.engine.Hint;
import lamport.checker.engine.LivenessDoubt;
import lamport.checker.engine.Query;
import lamport.checker.load.Subject;
import lamport.checker.replay.Counterexample;
import lamport.checker.search.Control;
import lamport.model.machine.TotalOrderMulticast;
import lamport.problems.broadcast.Broadcast;
import lamport.problems.executions.Executions;
import lamport.problems.mutex.Mutex;
import lamport.semantics.Bound;
import lamport.semantics.Liveness;
import lamport.semantics.Requirement;
import lamport.semantics.Scope;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Assume;
import net.jqwik.api.EdgeCasesMode;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.statistics.Statistics;

/** The embedded engine against a naive search of the plain world, for every kind of problem. */
class AgreementTest {
  private static final int MOST_STATES = 400;

  @Property(tries = 700, seed = "1978", edgeCases = EdgeCasesMode.NONE)
  void onGeneratedProtocols(
      @ForAll("tables") Table table,
      @ForAll("scopes") Scope drawn,
      @ForAll("conditions") String names,
      @ForAll boolean clocked) {
    Subject subject = Generated.subject(new Mutex(), table, clocked);
    List<Requirement> chosen = Requirement.listed(names, Mutex.CONDITIONS);
    String liveness = compare(subject, clocked ? drawn.with(Bound.MAX_CLOCK, 3) : drawn, chosen);

    Statistics.label("liveness").collect(liveness);
    require("liveness", 10, "holds", "loop", "unknown");
    require("violated", 3, "clock", "I", "II", "III", "exception", "none");
  }

  @Property(tries = 200, seed = "1978", edgeCases = EdgeCasesMode.NONE)
  @net.jqwik.api.Tag("slow")
  void withActionsThatNoBuiltInProblemHas(
      @ForAll("tables") Table table, @ForAll("scopes") Scope drawn, @ForAll boolean clocked) {
    Subject subject = Generated.subject(new TableProtocol.MoreActions(), table, clocked);
    Scope scope = drawn.with(Bound.EVENTS, 1);
    compare(subject, clocked ? scope.with(Bound.MAX_CLOCK, 3) : scope, Mutex.CONDITIONS);

    require("violated", 3, "clock", "I", "II", "III");
  }

  @Property(tries = 200, seed = "1978", edgeCases = EdgeCasesMode.NONE)
  @net.jqwik.api.Tag("slow")
  void withPredicates(
      @ForAll("tables") Table table,
      @ForAll("scopes") Scope drawn,
      @ForAll boolean reorders,
      @ForAll int seed) {
    Subject subject = DrawnPredicates.addedTo(Generated.subject(new Mutex(), table, false), seed);
    compare(subject, reorders ? drawn.with("network", "reorder") : drawn, subject.requirements());
    require("violated", 20, "always", "sometimes");
  }

  @Property(tries = 300, seed = "1978", edgeCases = EdgeCasesMode.NONE)
  @net.jqwik.api.Tag("slow")
  void withTimersRefusalsAndABoundOnMessages(
      @ForAll("tables") Table table,
      @ForAll("timedScopes") Scope scope,
      @ForAll boolean isBounded) {
    Subject timed = Generated.subject(TableKinds.Timing.class, table);
    Subject subject =
        isBounded && scope.limits(Bound.ROUNDS) ? Generated.bounded(timed, 1.5) : timed;
    Statistics.label("liveness").collect(compare(subject, scope, subject.requirements()));
    require("liveness", 2, "holds", "loop", "timers");
    require("violated", 3, "I", "II", "III", "messages", "none");
  }

  @Property(tries = 100, seed = "1978", edgeCases = EdgeCasesMode.NONE)
  void onGeneratedBroadcasts(@ForAll("tables") Table table, @ForAll("replicaScopes") Scope scope) {
    Subject subject = Generated.subject(TableKinds.Broadcasting.class, table);
    compare(subject, scope, subject.requirements());
    require("violated", 2, "same-order", "causal-order", "progress", "once");
  }

  @Property(tries = 40, seed = "1978", edgeCases = EdgeCasesMode.NONE)
  void onGeneratedClocks(@ForAll("tables") Table table, @ForAll("executionScopes") Scope scope) {
    Subject subject = Generated.subject(TableKinds.Stamping.class, table);
    compare(subject, scope, subject.requirements());
    require("violated", 2, "clock", "exact", "none");
  }

  @Property(tries = 80, seed = "1978", edgeCases = EdgeCasesMode.NONE)
  void onReplicas(@ForAll("replicas") Subject subject, @ForAll("replicaScopes") Scope scope) {
    compare(subject, scope, subject.requirements());

    require("violated", 1, "same-order", "causal-order", "progress", "none");
  }

  @Property(tries = 60, seed = "1978", edgeCases = EdgeCasesMode.NONE)
  void onClaims(@ForAll("claims") Subject subject, @ForAll("executionScopes") Scope scope) {
    compare(subject, scope, subject.requirements());

    require("violated", 1, "converse", "vectors", "strong-clock", "no-lost-write", "none");
  }

  @Property(tries = 200, seed = "1978", edgeCases = EdgeCasesMode.NONE)
  void onAnyProtocolWithPromisesAndRestarts(
      @ForAll("tables") Table table, @ForAll("restartScopes") Scope scope, @ForAll int seed) {
    Subject subject =
        DrawnPredicates.withPromises(Generated.subject(TableKinds.General.class, table), seed);
    Statistics.label("liveness").collect(compare(subject, scope, subject.requirements()));
    require("liveness", 5, "holds", "loop");
    require("violated", 10, "inTheEnd", "leadsTo");
  }

  @Property(tries = 240, seed = "1978", edgeCases = EdgeCasesMode.NONE)
  @net.jqwik.api.Tag("slow")
  void onAMutexWithPromisesRestartsAndABoundOnOvertaking(
      @ForAll("tables") Table table, @ForAll("restartScopes") Scope scope, @ForAll int seed) {
    Subject mutex =
        Generated.subject(seed % 2 == 0 ? TableKinds.Timing.class : TableProtocol.class, table);
    Subject subject =
        seed % 5 < 2
            ? Generated.withOvertaking(mutex, 0)
            : DrawnPredicates.withPromises(mutex, seed);
    Statistics.label("liveness").collect(compare(subject, scope, subject.requirements()));
    require("liveness", 3, "holds", "loop");
    require("violated", 3, "III", "leadsTo", "overtaking");
  }

  @Property(tries = 150, seed = "1978", edgeCases = EdgeCasesMode.NONE, maxDiscardRatio = 20)
  @net.jqwik.api.Tag("slow")
  void withTheTimeOfDay(
      @ForAll("tables") Table table, @ForAll("restartScopes") Scope scope, @ForAll int seed) {
    Subject subject =
        DrawnPredicates.withPromises(Generated.subject(TableKinds.Dated.class, table), seed);
    // A jump that changes nothing would use up a step only in the naive search.
    Scope open = scope.with(Bound.MAX_STEPS, Scope.UNBOUNDED);
    compare(
        subject, open.with(Bound.TIME_JUMPS, 1).with(Bound.SKEW, seed & 1), subject.requirements());
    require("violated", 10, "timeless", "inTheEnd", "leadsTo");
  }

  @Provide
  Arbitrary<Scope> restartScopes() {
    return scopes().flatMap(scope -> Arbitraries.of(scope, scope.with(Bound.RESTARTS, 1)));
  }

  /** Verdicts, counts and shortest lengths. Returns what came of liveness. */
  private static String compare(Subject subject, Scope scope, List<Requirement> chosen) {
    List<Requirement> requirements =
        chosen.stream().filter(subject.protocol()::isSubjectTo).toList();
    NaiveSearch naive = new NaiveSearch(subject.protocol(), scope, requirements);
    Assume.that(naive.run(MOST_STATES));

    Exploration found =
        new EmbeddedEngine()
            .explore(
                new Query(subject, scope, requirements),
                new Control(2, 100_000, Long.MAX_VALUE, 1000));

    Map<Requirement, Integer> lengths = new HashMap<>();
    found
        .violations()
        .forEach(
            (broken, run) -> {
              assertThat(Counterexample.of(subject, run, broken, true).length())
                  .isEqualTo(run.steps().size());
              if (!run.loops()) {
                lengths.put(broken, run.steps().size());
                Statistics.label("violated").collect(broken.name);
              }
            });
    if (lengths.isEmpty()) {
      Statistics.label("violated").collect("none");
    }
    if (!found.complete() && !lengths.containsKey(Requirement.NO_EXCEPTION)) {
      naive.shortest.remove(
          Requirement.NO_EXCEPTION); // The engine stopped once all else was violated.
    }
    if (naive.states() > 0) {
      assertThat(lengths).isEqualTo(naive.shortest);
    } else {
      assertThat(lengths).containsEntry(Requirement.NO_EXCEPTION, 0);
    }
    if (found.hints().contains(new Hint.TimeChangesNothing())) {
      Statistics.label("violated").collect("timeless");
    } else if (found.complete()) {
      assertThat(((Exploration.Searched) found.effort()).states()).isEqualTo(naive.states());
    }
    List<Liveness> open =
        Liveness.allIn(requirements).stream().filter(one -> !lengths.containsKey(one)).toList();
    return found.complete() && !open.isEmpty()
        ? compareLiveness(open, found, naive, scope)
        : "not checked";
  }

  private static String compareLiveness(
      List<Liveness> open, Exploration found, NaiveSearch naive, Scope scope) {
    LivenessDoubt doubt = found.livenessDoubt();
    boolean loops = open.stream().anyMatch(found.violations()::containsKey);
    if (scope.limits(Bound.MAX_STEPS)) {
      // The naive search cuts the steps at the bound that lead back, so it sees fewer cycles.
      assertThat(!loops && doubt == null)
          .isEqualTo(!naive.fairStepCut && open.stream().noneMatch(naive::hasFairCycle));
    } else {
      open.forEach(
          one ->
              assertThat(found.violations().containsKey(one)).isEqualTo(naive.hasFairCycle(one)));
      assertThat(doubt != null).isEqualTo(naive.fairStepCut);
      assertThat(!found.timerLoops().isEmpty())
          .isEqualTo(
              open.stream()
                  .anyMatch(
                      one -> !naive.hasFairCycle(one) && naive.hasCycleFairButForTimers(one)));
    }
    return loops
        ? "loop"
        : !found.timerLoops().isEmpty() ? "timers" : doubt != null ? "unknown" : "holds";
  }

  /** The test fails if its cases turn trivial. */
  private static void require(String label, int least, String... kinds) {
    Statistics.label(label)
        .coverage(seen -> List.of(kinds).forEach(kind -> seen.check(kind).count(n -> n >= least)));
  }

  @Provide
  Arbitrary<Table> tables() {
    return Generated.tables();
  }

  @Provide
  Arbitrary<Scope> scopes() {
    return Generated.scopesAround(Scope.smallest().with(Bound.APP_MESSAGES, 0));
  }

  @Provide
  Arbitrary<Scope> timedScopes() {
    return Generated.timed(scopes());
  }

  @Provide
  Arbitrary<String> conditions() {
    return Arbitraries.of("clock,I,II,III", "III,II,I,clock", "I", "III", "II,III");
  }

  @Provide
  Arbitrary<Subject> replicas() {
    return Generated.builtIns(Broadcast.class);
  }

  /** An effect can overtake its cause once a process requests twice on a reordering network. */
  @Provide
  Arbitrary<Scope> replicaScopes() {
    Scope two = new Broadcast(TotalOrderMulticast.class).smallest().with(Bound.REQUESTS, 2);
    return Arbitraries.of(two, two.with(Bound.ROUNDS, 2)).flatMap(Generated::scopesAround);
  }

  @Provide
  Arbitrary<Subject> claims() {
    return Generated.builtIns(Executions.class);
  }

  @Provide
  Arbitrary<Scope> executionScopes() {
    return Generated.executionScopes(3);
  }
}
