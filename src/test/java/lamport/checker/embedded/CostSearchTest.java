package lamport.checker.embedded;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.stream.Stream;
import lamport.checker.embedded.TableProtocol.Addressee;
import lamport.checker.embedded.TableProtocol.Rule;
import lamport.checker.embedded.TableProtocol.Table;
import lamport.checker.engine.Cost;
import lamport.checker.load.Subject;
import lamport.checker.search.Control;
import lamport.semantics.Bound;
import lamport.semantics.Event;
import lamport.semantics.Phase;
import lamport.semantics.Scope;
import lamport.semantics.Step;
import lamport.semantics.World;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Assume;
import net.jqwik.api.EdgeCasesMode;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.statistics.Statistics;

/** The costs against those of every single run of the plain world. */
class CostSearchTest {
  /** Walks the tree of runs, with nothing remembered. */
  private static final class AllRuns {
    private static final int MOST_RUNS = 5000;
    private static final int MOST_STEPS = 16;

    final DoubleSummaryStatistics perEntry = new DoubleSummaryStatistics();
    int overtaken;
    private final Subject subject;
    private final Scope scope;
    private int visited;

    AllRuns(Subject subject, Scope scope) {
      this.subject = subject;
      this.scope = scope;
    }

    /** Returns false if a run throws, or if there are too many. */
    boolean walk(List<Step> run) {
      World world = new World(subject.protocol().bare(), scope, List.of());
      List<Event> events = new ArrayList<>(world.start());
      int[] passed = new int[scope.processes()];
      long sent = 0;
      for (Step step : run) {
        Event event = world.take(step);
        events.add(event);
        sent += Stream.of(event.sends()).filter(send -> send.message.to != step.process).count();
        for (int p = 0; step.action.grants() && p < passed.length; p++) {
          passed[p] = world.phase(p) == Phase.WAITING ? passed[p] + 1 : 0;
          overtaken = Math.max(overtaken, passed[p]);
        }
      }
      if (events.stream().anyMatch(event -> event.thrown() != null)
          || ++visited > MOST_RUNS
          || run.size() > MOST_STEPS) {
        return false;
      }
      List<Step> enabled = world.enabled();
      long entries = events.stream().filter(event -> event.enters(Phase.HOLDING)).count();
      if (entries > 0
          && world.waiters() == 0
          && enabled.stream().noneMatch(step -> step.action.isFair)) {
        perEntry.accept((double) sent / entries);
      }
      return enabled.stream()
          .allMatch(step -> walk(Stream.concat(run.stream(), Stream.of(step)).toList()));
    }
  }

  @Property(tries = 100, seed = "1978", edgeCases = EdgeCasesMode.NONE, maxDiscardRatio = 20)
  void onGeneratedProtocols(@ForAll("tables") Table table) {
    Subject subject = Generated.subject(TableProtocol.class, table);
    Scope scope = Scope.smallest().with(Bound.APP_MESSAGES, 0);
    AllRuns all = new AllRuns(subject, scope);
    Assume.that(all.walk(List.of()) && all.perEntry.getCount() > 0);

    assertThat(CostSearch.of(subject, scope, new Control(2, 100_000, Long.MAX_VALUE, 100)))
        .isEqualTo(
            new Cost(scope, all.perEntry.getMin(), all.perEntry.getMax(), false, all.overtaken));
    Statistics.collect(all.perEntry.getMin() < all.perEntry.getMax() && all.overtaken > 0);
    Statistics.coverage(seen -> seen.check(true).count(count -> count >= 5));
  }

  @Provide
  Arbitrary<Table> tables() {
    return Generated.tables().map(CostSearchTest::quiet);
  }

  /** The start sends nothing, and an answer is not answered, so that the runs are few. */
  private static Table quiet(Table table) {
    List<Rule> rules = new ArrayList<>();
    for (Rule rule : table.rules()) {
      int input = rules.size() % TableProtocol.INPUTS;
      Addressee to = input == 0 || input == 4 ? Addressee.NOBODY : rule.to();
      rules.add(new Rule(rule.next(), to, input == 1 ? rule.word() : 1, rule.tick(), false));
    }
    return new Table(rules, table.entries(), table.holdersAtStart());
  }
}
