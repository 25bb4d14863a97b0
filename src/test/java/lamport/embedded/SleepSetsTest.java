package lamport.embedded;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import lamport.embedded.TableProtocol.Table;
import lamport.engine.Grants;
import lamport.guard.GuardedProtocol;
import lamport.search.Control;
import lamport.search.Search;
import lamport.search.StateSpace;
import lamport.search.Successors;
import lamport.semantics.Bound;
import lamport.semantics.Scope;
import lamport.specs.Property;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Assume;
import net.jqwik.api.EdgeCasesMode;
import net.jqwik.api.ForAll;
import net.jqwik.api.Provide;
import net.jqwik.api.ShrinkingMode;
import net.jqwik.api.statistics.Statistics;

/** A search that leaves out steps against one that takes them all, on generated protocols. */
class SleepSetsTest {
  /** A space with or without its hints. */
  private static final class Watched implements StateSpace {
    private final ProtocolSpace space;
    private final boolean keepsHints;
    private boolean leftOutSteps;

    Watched(ProtocolSpace space, boolean keepsHints) {
      this.space = space;
      this.keepsHints = keepsHints;
    }

    @Override
    public int[] initial() {
      return space.initial();
    }

    @Override
    public int inspect(int[] state) {
      return space.inspect(state);
    }

    @Override
    public void expand(int[] state, Successors successors) {
      if (!keepsHints) {
        successors.dropHints();
      }
      leftOutSteps |= SleepSets.firstAwake(successors.hint()) > 0;
      space.expand(state, successors);
    }

    @Override
    public void normalize(Successors successors) {
      space.normalize(successors);
    }
  }

  @net.jqwik.api.Property(
      tries = 400,
      seed = "1978",
      edgeCases = EdgeCasesMode.NONE,
      shrinking = ShrinkingMode.OFF)
  void sameStatesDepthsAndRunsToEveryMark(
      @ForAll("tables") Table table, @ForAll("scopes") Scope scope, @ForAll boolean clocked) {
    TableProtocol.table = table;
    ProtocolSpace space =
        clocked
            ? spaceOf(TableProtocol.WithClock.class, scope.with(Bound.MAX_CLOCK, 3))
            : spaceOf(TableProtocol.class, scope);
    Assume.that(space.start());
    Watched lean = new Watched(space, true);
    Watched whole = new Watched(space, false);

    assertThat(findings(lean)).isEqualTo(findings(whole));

    assertThat(whole.leftOutSteps).isFalse();
    Statistics.collect(lean.leftOutSteps);
    Statistics.coverage(seen -> seen.check(true).percentage(share -> share > 90));
  }

  private static List<Object> findings(StateSpace space) {
    Search search = Search.of(space, 0, Integer.MAX_VALUE, new Control(1, 5000, 40));
    List<Object> findings = new ArrayList<>(List.of(search.states(), search.depth()));
    for (int mark = 1; mark <= Labels.OWED_STEP_CUT; mark <<= 1) {
      findings.add(search.found(mark) ? search.runTo(mark) : "none");
    }
    return findings;
  }

  private static ProtocolSpace spaceOf(Class<? extends TableProtocol> type, Scope scope) {
    GuardedProtocol protocol = ProtocolSubject.builtIn("table", Family.MUTEX, type).protocol();
    MessageTable letters = new MessageTable();
    StepCache[] locals = new StepCache[scope.processes()];
    Arrays.setAll(
        locals,
        p ->
            new StepCache(
                new StepRunner(protocol, p, locals.length, protocol.isClocked()),
                p,
                scope,
                letters,
                new Grants()));
    return new ProtocolSpace(scope, Property.conditions(), false, locals, letters);
  }

  @Provide
  Arbitrary<Table> tables() {
    return Generated.tables();
  }

  /** Nine processes leave hints that have no room. */
  @Provide
  Arbitrary<Scope> scopes() {
    return Arbitraries.of("2", "3", "3", "4", "9")
        .map(count -> Scope.smallest().with(Bound.APP_MESSAGES, 0).with("processes", count))
        .flatMap(Generated::scopesAround);
  }
}
