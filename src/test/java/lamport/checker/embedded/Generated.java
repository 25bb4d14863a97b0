package lamport.checker.embedded;

import java.io.File;
import java.io.IOException;
import java.lang.invoke.MethodHandles;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.tools.ToolProvider;
import lamport.Fixtures;
import lamport.checker.embedded.TableProtocol.Addressee;
import lamport.checker.embedded.TableProtocol.Rule;
import lamport.checker.embedded.TableProtocol.Table;
import lamport.checker.embedded.TableProtocol.Tick;
import lamport.checker.load.BuiltIn;
import lamport.checker.load.Specification;
import lamport.checker.load.Subject;
import lamport.io.Locations;
import lamport.io.child.ChildJvm;
import lamport.model.MutexProcess;
import lamport.problems.ProblemKind;
import lamport.problems.executions.BuiltInClock;
import lamport.problems.executions.Executions;
import lamport.semantics.Bound;
import lamport.semantics.Problem;
import lamport.semantics.Requirement;
import lamport.semantics.Scope;
import lamport.specs.MessageBound;
import lamport.specs.OvertakingBound;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.Tuple;
import net.jqwik.api.sessions.JqwikSession;
import org.apache.commons.io.IOUtils;

/** Random protocols and scopes. */
public final class Generated {
  private static final AtomicInteger COMPILED = new AtomicInteger();

  private Generated() {}

  static Subject subject(Problem problem, Table table, boolean clocked) {
    TableProtocol.table = table;
    return Subject.builtIn(
        "table", problem, clocked ? TableProtocol.WithClock.class : TableProtocol.class);
  }

  static Subject subject(Class<?> type, Table table) {
    TableProtocol.table = table;
    return Subject.builtIn("table", problemOf(type), type);
  }

  private static Problem problemOf(Class<?> type) {
    return ProblemKind.of(type).problemFor(type, TableKinds.Dated.class.isAssignableFrom(type));
  }

  static Subject withOvertaking(Subject subject, int most) {
    List<Requirement> own = List.of(new OvertakingBound(processes -> most, "" + most));
    return new Subject(
        subject.name(), subject.protocol(), subject.classes(), new Specification(own, List.of()));
  }

  /** The same with a bound on messages. */
  public static Subject bounded(Subject subject, double perRequest) {
    List<Requirement> own = List.of(new MessageBound(processes -> perRequest, "" + perRequest));
    return new Subject(
        subject.name(), subject.protocol(), subject.classes(), new Specification(own, List.of()));
  }

  /** The first protocol from a seed that passes a test, as class files that JPF can run too. */
  public static Subject compiled(long seed, Class<?> base, Predicate<Subject> test, Path folder)
      throws IOException, IllegalAccessException {
    List<Table> drawn = new ArrayList<>();
    JqwikSession.run(
        Long.toString(seed),
        () ->
            tables()
                .withoutEdgeCases()
                .sampleStream()
                .limit(20_000)
                .filter(table -> test.test(subject(base, table)))
                .findFirst()
                .ifPresent(drawn::add));
    String name = "Drawn" + COMPILED.incrementAndGet();
    String source =
        """
        package lamport.checker.embedded;
        import static lamport.checker.embedded.TableProtocol.*;
        import java.util.List;
        class %1$s extends %2$s {
          static { TableProtocol.table = new Table(List.of(%3$s), List.of(%4$s), %5$s); }
          %1$s(int self, int processes) { super(self, processes); }
        }
        """
            .formatted(
                name,
                base.getCanonicalName(),
                drawn.get(0).rules().stream()
                    .map(Generated::inJava)
                    .collect(Collectors.joining(",")),
                drawn.get(0).entries().stream()
                    .map(String::valueOf)
                    .collect(Collectors.joining(",")),
                drawn.get(0).holdersAtStart());
    String file = Fixtures.write(folder.resolve(name + ".java"), source).toString();
    String classPath =
        ChildJvm.join(Locations.of(Table.class, MutexProcess.class), File.pathSeparator);
    ToolProvider.getSystemJavaCompiler()
        .run(null, null, null, "-proc:none", "-cp", classPath, file);
    byte[] code = Files.readAllBytes(folder.resolve(name + ".class"));
    Map<String, byte[]> classes = new HashMap<>(Map.of("lamport.checker.embedded." + name, code));
    for (Class<?> type :
        Stream.of(TableProtocol.class, TableKinds.class)
            .flatMap(host -> Stream.of(host.getNestMembers()))
            .toList()) {
      String resource = "/" + type.getName().replace('.', '/') + ".class";
      classes.put(type.getName(), IOUtils.resourceToByteArray(resource));
    }
    Class<?> type = MethodHandles.lookup().defineClass(code);
    return new Subject(
        name, Subject.builtIn(name, problemOf(type), type).protocol(), classes, Specification.NONE);
  }

  private static String inJava(Rule rule) {
    return "new Rule(%s, Addressee.%s, %s, Tick.%s, %s)"
        .formatted(rule.next(), rule.to(), rule.word(), rule.tick(), rule.fails());
  }

  static Arbitrary<Subject> builtIns(Class<? extends Problem> kind) {
    return Arbitraries.of(
            BuiltIn.ALL.stream().filter(one -> kind.isInstance(one.problem().get())).toList())
        .map(BuiltIn::load);
  }

  static Arbitrary<Scope> executionScopes(int events) {
    Scope base = new Executions(BuiltInClock.class).smallest();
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

  static Arbitrary<Scope> timed(Arbitrary<Scope> scopes) {
    return Combinators.combine(
            scopes, Arbitraries.of(0, 1, 2), Arbitraries.of("none", "none", "all", "P1"))
        .as((scope, timeouts, who) -> scope.with(Bound.TIMEOUTS, timeouts).with("requesters", who));
  }
}
