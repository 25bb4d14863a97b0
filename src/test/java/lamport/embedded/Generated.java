package lamport.embedded;

import java.util.List;
import lamport.embedded.TableProtocol.Addressee;
import lamport.embedded.TableProtocol.Rule;
import lamport.embedded.TableProtocol.Table;
import lamport.embedded.TableProtocol.Tick;
import lamport.load.BuiltIn;
import lamport.load.Subject;
import lamport.problems.executions.Executions;
import lamport.semantics.Bound;
import lamport.semantics.Problem;
import lamport.semantics.Scope;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.Tuple;

/** Random protocols and scopes. */
final class Generated {
  private Generated() {}

  static Subject subject(Problem problem, Table table, boolean clocked) {
    TableProtocol.table = table;
    return Subject.builtIn(
        "table", problem, clocked ? TableProtocol.WithClock.class : TableProtocol.class);
  }

  static Arbitrary<Subject> builtIns(Class<? extends Problem> kind) {
    return Arbitraries.of(
            BuiltIn.ALL.stream().filter(one -> kind.isInstance(one.problem().get())).toList())
        .map(BuiltIn::load);
  }

  static Arbitrary<Scope> executionScopes(int events) {
    Scope base = new Executions().smallest();
    return Combinators.combine(
            Arbitraries.of(2, 3), Arbitraries.of(events - 1, events), Arbitraries.of(0, 1, 2))
        .as(
            (processes, most, calls) ->
                base.with(Bound.PROCESSES, processes)
                    .with(Bound.EVENTS, most)
                    .with(Bound.PHONE_CALLS, calls));
  }

  static Arbitrary<Table> tables() {
    Arbitrary<Boolean> chatty = Arbitraries.of(true, false);
    return chatty.flatMap(
        always -> {
          Arbitrary<Rule> rules =
              Combinators.combine(
                      Arbitraries.of(0, 1, 2),
                      always
                          ? Arbitraries.of(Addressee.SENDER, Addressee.NEXT)
                          : Arbitraries.of(Addressee.class),
                      Arbitraries.of(0, 1),
                      Arbitraries.of(Tick.class),
                      Arbitraries.frequency(Tuple.of(60, false), Tuple.of(1, true)))
                  .as(Rule::new);
          return Combinators.combine(
                  rules.list().ofSize(TableProtocol.STATES * TableProtocol.INPUTS),
                  Arbitraries.of(true, false).list().ofSize(TableProtocol.STATES),
                  Arbitraries.frequency(Tuple.of(20, 0), Tuple.of(3, 1), Tuple.of(1, 2)))
              .as(Table::new);
        });
  }

  static Arbitrary<Scope> scopesAround(Scope base) {
    List<String> changes =
        List.of(
            "processes 3",
            "rounds 2",
            "rounds unbounded",
            "requests 1",
            "requests 1",
            "requests 2",
            "app-messages 1",
            "phone-calls 1",
            "lose 1",
            "duplicate 1",
            "crashes 1",
            "network reorder",
            "network reorder",
            "max-steps 4");
    return Arbitraries.of(changes)
        .list()
        .ofMaxSize(3)
        .map(
            list ->
                list.stream()
                    .reduce(
                        base,
                        (scope, change) ->
                            scope.with(change.split(" ", -1)[0], change.split(" ", -1)[1]),
                        (a, b) -> b));
  }
}
