package lamport.embedded;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.EnumMap;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import lamport.embedded.TableProtocol.Table;
import lamport.engine.Exploration;
import lamport.replay.Counterexample;
import lamport.replay.Run;
import lamport.search.Control;
import lamport.semantics.Bound;
import lamport.semantics.Scope;
import lamport.specs.Property;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Assume;
import net.jqwik.api.EdgeCasesMode;
import net.jqwik.api.ForAll;
import net.jqwik.api.Provide;
import net.jqwik.api.statistics.Statistics;

/** The embedded engine against a naive search of the plain world, on generated protocols. */
class AgreementTest {
  private static final int MOST_STATES = 400;

  @net.jqwik.api.Property(tries = 700, seed = "1978", edgeCases = EdgeCasesMode.NONE)
  void sameVerdictsCountsAndShortestLengths(
      @ForAll("tables") Table table,
      @ForAll("scopes") Scope drawn,
      @ForAll("properties") Set<Property> chosen,
      @ForAll boolean clocked) {
    TableProtocol.table = table;
    ProtocolSubject subject =
        ProtocolSubject.builtIn(
            "table", Family.MUTEX, clocked ? TableProtocol.WithClock.class : TableProtocol.class);
    Scope scope = clocked ? drawn.with(Bound.MAX_CLOCK, 3) : drawn;
    Set<Property> properties = EnumSet.copyOf(chosen);
    properties.removeIf(property -> property == Property.CLOCK && !clocked);
    NaiveSearch naive = new NaiveSearch(subject.protocol(), scope, properties);
    Assume.that(naive.run(MOST_STATES));

    Exploration found =
        new EmbeddedEngine().explore(subject, scope, properties, new Control(2, 100_000, 1000));

    Map<Property, Integer> lengths = new EnumMap<>(Property.class);
    found.violations.forEach(
        (property, run) -> {
          assertThat(Counterexample.of(subject, run, property, 0).breach().steps())
              .isEqualTo(run.steps().size());
          if (!run.loops()) {
            lengths.put(property, run.steps().size());
          }
        });
    if (!found.complete && !lengths.containsKey(Property.EXCEPTION)) {
      naive.shortest.remove(Property.EXCEPTION); // The engine stopped once all else was violated.
    }
    if (naive.states() > 0) {
      assertThat(lengths).isEqualTo(naive.shortest);
    } else {
      assertThat(lengths).containsEntry(Property.EXCEPTION, 0);
    }
    if (found.complete) {
      assertThat(found.states).isEqualTo(naive.states());
    }
    String progress = "not checked";
    if (found.complete && properties.contains(Property.III) && !lengths.containsKey(Property.III)) {
      progress = compareProgress(found, naive, scope);
    }
    Statistics.label("III").collect(progress);
    Statistics.label("III")
        .coverage(
            seen ->
                List.of("holds", "loop", "unknown")
                    .forEach(kind -> seen.check(kind).count(n -> n >= 10)));
    Statistics.label("violated")
        .collect(lengths.keySet().stream().findFirst().map(Property::toString).orElse("none"));
    Statistics.label("violated")
        .coverage(
            seen ->
                List.of("clock", "I", "II", "III", "exception", "none")
                    .forEach(kind -> seen.check(kind).count(n -> n >= 3)));
  }

  private static String compareProgress(Exploration found, NaiveSearch naive, Scope scope) {
    Run loop = found.violations.get(Property.III);
    if (scope.limits(Bound.MAX_STEPS)) {
      // The naive search cuts the steps at the bound that lead back, so it sees fewer cycles.
      assertThat(loop == null && found.progressDoubt == null)
          .isEqualTo(!naive.owedStepCut && !naive.hasFairCycle());
    } else {
      assertThat(loop != null).isEqualTo(naive.hasFairCycle());
      assertThat(found.progressDoubt != null).isEqualTo(naive.owedStepCut);
    }
    return loop != null ? "loop" : found.progressDoubt != null ? "unknown" : "holds";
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
  Arbitrary<Set<Property>> properties() {
    return Arbitraries.of(
        Property.conditions(),
        Property.conditions(),
        Set.of(Property.I),
        Set.of(Property.III),
        Set.of(Property.II, Property.III));
  }
}
