package lamport.embedded;

import java.util.List;
import lamport.embedded.TableProtocol.Addressee;
import lamport.embedded.TableProtocol.Rule;
import lamport.embedded.TableProtocol.Table;
import lamport.embedded.TableProtocol.Tick;
import lamport.semantics.Scope;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.Tuple;

/** Random protocols and scopes. */
final class Generated {
  private Generated() {}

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
