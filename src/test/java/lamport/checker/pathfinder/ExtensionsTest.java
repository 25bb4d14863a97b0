package lamport.checker.pathfinder;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import lamport.Fixtures;
import lamport.checker.embedded.EmbeddedEngine;
import lamport.checker.embedded.Generated;
import lamport.checker.embedded.TableKinds;
import lamport.checker.embedded.TableProtocol;
import lamport.checker.engine.Engine;
import lamport.checker.engine.Exploration;
import lamport.checker.engine.Query;
import lamport.checker.load.BuiltIn;
import lamport.checker.load.ProtocolChoice;
import lamport.checker.load.SpecChoice;
import lamport.checker.load.Subject;
import lamport.checker.load.Submission;
import lamport.checker.replay.Run;
import lamport.checker.search.Control;
import lamport.semantics.Bound;
import lamport.semantics.Liveness;
import lamport.semantics.Requirement;
import lamport.semantics.Scope;
import lamport.specs.EventualGrant;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** Extended JPF against plain JPF and the embedded engine. */
@NeedsJpf
class ExtensionsTest {
  private static final Map<String, Class<?>> KINDS =
      Map.of(
          "timed",
          TableKinds.Timing.class,
          "broadcast",
          TableKinds.Broadcasting.class,
          "clock",
          TableKinds.Stamping.class,
          "protocol",
          TableKinds.Dated.class);

  private static final int FEWEST_STATES = 40;
  private static final int MOST_STATES = 300;

  /** A scope's settings, and what a protocol must show in it. */
  private static final List<String> CASES =
      List.of(
          "network=reorder rounds=unbounded: loop",
          "network=reorder: holds",
          "lose=1: deadlock",
          "duplicate=1: exception",
          "crashes=1 processes=3 requests=1: loop",
          "phone-calls=1 app-messages=1 max-clock=3: unknown",
          "rounds=2 max-steps=6: loop",
          "app-messages=1: unsafe",
          "timeouts=1 rounds=2: loop: timed",
          "timeouts=0 lose=1 requesters=all: holds: timed",
          "timeouts=1: unsafe: timed",
          "rounds=2 requests=3: unsafe: broadcast",
          "lose=1 rounds=2 requests=3: deadlock: broadcast",
          "events=4 rounds=unbounded network=reorder: holds: clock",
          "restarts=1 requests=1: holds: protocol");

  /** JPF's own numbering of objects, which is wrong on the extensions' heap. */
  private static final List<String> STALE_MARKS =
      List.of(
          "DeltaSerializer",
          "public void processReference(int reference) {",
          "public void processReference(int reference) { if (pass > 1) { super.processReference(reference); return; }");

  private static final List<String> A_STEP_LEFT_OUT =
      List.of("StepChoice", "Math.max(1, steps.size())", "Math.min(3, Math.max(1, steps.size()))");

  private final JpfHome home = JpfHome.find(null);
  private final List<String> notes = new ArrayList<>();

  @TempDir static Path cache;
  @TempDir Path folder;

  static Stream<String> cases() {
    return CASES.stream();
  }

  static Stream<Arguments> manyCases() {
    return IntStream.rangeClosed(2, 8)
        .boxed()
        .flatMap(seed -> cases().map(one -> Arguments.of(one, seed)));
  }

  static Stream<List<String>> lossesOfStates() {
    return Stream.of(STALE_MARKS, A_STEP_LEFT_OUT);
  }

  @ParameterizedTest
  @MethodSource("cases")
  void theThreeAgree(String kind) throws Exception {
    compare(cached(), generated(kind, 1));
  }

  @Test
  void theyAllPassAGraphWithCycles() {
    Subject ring =
        Submission.load(
            List.of(Fixtures.submission("TokenRing")),
            List.of(),
            new ProtocolChoice(null, null, null, false, note -> {}),
            SpecChoice.OWN);
    Query query =
        new Query(
            ring, scopeOf("rounds=unbounded network=reorder"), List.of(EventualGrant.INSTANCE));

    assertThat(kindOf(embedded(query))).isEqualTo("holds");
    compare(cached(), query);
  }

  @EnabledIfSystemProperty(named = "lamport.exhaustive", matches = "true")
  @ParameterizedTest
  @MethodSource("manyCases")
  void theyAgreeOnMoreProtocols(String kind, int seed) throws Exception {
    compare(cached(), generated(kind, seed));
  }

  @ParameterizedTest
  @MethodSource("lossesOfStates")
  void aSeededLossOfStatesFailsTheComparison(List<String> edit) throws Exception {
    Extensions lossy = Extensions.compile(home, edited(edit));
    Query query = generated(CASES.get(2), 1); // Which passes without the edit.

    assertThatThrownBy(() -> compare(lossy, query)).hasMessageContaining("[states]");
  }

  @Test
  void extensionsThatDoNotCompileGiveWayToPlainJpf() {
    Map<String, byte[]> sources = edited(List.of("UnsharedPolicy", "PathSharednessPolicy", "Gone"));
    JpfEngine engine = JpfEngine.at(home, sources, folder, notes::add);

    assertThat(notes).singleElement().asString().contains("UnsharedPolicy.java", "plain JPF");
    Subject subject = BuiltIn.named("no-ack").orElseThrow().load();
    Query query = new Query(subject, Scope.smallest(), subject.requirements());
    Exploration found = engine.searchAgain(query, embedded(query), unlimited());
    assertThat(found.engine()).isEqualTo(Engine.JPF);
    assertThat(found.violations()).containsOnlyKeys(EventualGrant.INSTANCE);
  }

  @Tag("slow")
  @Test
  void soDoThoseThatLoseStatesAndTheyAreNotCached() {
    JpfEngine.at(home, edited(A_STEP_LEFT_OUT), folder, notes::add);

    assertThat(notes).singleElement().asString().contains("does not count", "plain JPF");
    assertThat(folder).isEmptyDirectory();
  }

  @Test
  void theyAreCompiledOnceAndAgainIfTheCacheIsDamaged() {
    List<Extensions> compiled = new ArrayList<>();
    Extensions.of(home, Extensions.sources(), folder, compiled::add);
    Extensions.of(home, Extensions.sources(), folder, compiled::add);
    assertThat(compiled).hasSize(1);

    Fixtures.write(folder.toFile().listFiles()[0].toPath(), "cut short");
    Extensions.of(home, Extensions.sources(), folder, compiled::add);
    assertThat(compiled).hasSize(2);
  }

  private void compare(Extensions extensions, Query query) {
    Exploration embedded = embedded(query);
    CompletableFuture<Exploration> pending =
        CompletableFuture.supplyAsync(
            () -> new JpfSearch(home, null).explore(query, embedded, unlimited()));
    Exploration extended = new JpfSearch(home, extensions).explore(query, embedded, unlimited());
    Exploration plain = pending.join();

    if (query.scope().reorders()) {
      // The embedded engine sorts such a channel.
      assertThat(statesOf(extended)).as("states").isGreaterThanOrEqualTo(statesOf(embedded));
    } else {
      assertThat(statesOf(extended)).as("states").isEqualTo(statesOf(embedded));
    }
    if (kindOf(embedded).equals("unsafe")) {
      // If the warm-up met no violation, plain JPF tells states apart by whether its class is
      // loaded.
      assertThat(statesOf(plain))
          .as("states")
          .isBetween(statesOf(extended), 2 * statesOf(extended));
    } else {
      assertThat(statesOf(plain)).as("states").isEqualTo(statesOf(extended));
    }
    assertThat(verdictsOf(extended)).isEqualTo(verdictsOf(plain)).isEqualTo(verdictsOf(embedded));
  }

  /** Unless the case is about them, only those invariants are checked that hold. */
  private Query generated(String description, int seed) throws Exception {
    String[] parts = description.split(": ", -1);
    Scope scope = scopeOf(parts[0]);
    Class<?> base =
        parts.length > 2
            ? KINDS.get(parts[2])
            : scope.limits(Bound.MAX_CLOCK) ? TableProtocol.WithClock.class : TableProtocol.class;
    Function<Subject, Query> queryOf =
        drawn -> {
          Subject subject = base == TableKinds.Timing.class ? Generated.bounded(drawn, 2) : drawn;
          List<Requirement> asked = new ArrayList<>(subject.requirements());
          asked.removeIf(one -> !subject.protocol().isSubjectTo(one));
          Set<Requirement> broken =
              embedded(new Query(subject, scope, asked)).violations().keySet();
          asked.removeIf(
              one -> !parts[1].equals("unsafe") && isInvariant(one) && broken.contains(one));
          return new Query(subject, scope, asked);
        };
    Predicate<Subject> fits =
        subject -> {
          Exploration found = embedded(queryOf.apply(subject));
          return found.complete()
              && statesOf(found) >= FEWEST_STATES
              && kindOf(found).equals(parts[1]);
        };
    return queryOf.apply(Generated.compiled(seed, base, fits, folder));
  }

  private static Scope scopeOf(String settings) {
    Scope scope = Scope.smallest().with(Bound.APP_MESSAGES, 0);
    for (String setting : settings.split(" ", -1)) {
      scope = scope.with(setting.split("=", -1)[0], setting.split("=", -1)[1]);
    }
    return scope;
  }

  private static String kindOf(Exploration found) {
    Run liveness =
        found
            .violations()
            .get(
                Objects.requireNonNullElse(
                    Liveness.in(found.violations().keySet()), EventualGrant.INSTANCE));
    if (found.violations().keySet().stream().anyMatch(ExtensionsTest::isInvariant)) {
      return "unsafe";
    } else if (found.violations().containsKey(Requirement.NO_EXCEPTION)) {
      return "exception";
    } else if (liveness != null) {
      return liveness.loops() ? "loop" : "deadlock";
    }
    return found.livenessDoubt() == null ? "holds" : "unknown";
  }

  private static boolean isInvariant(Requirement requirement) {
    return !(requirement instanceof Liveness) && !requirement.equals(Requirement.NO_EXCEPTION);
  }

  private static Map<Object, Object> verdictsOf(Exploration found) {
    Map<Object, Object> verdicts = new HashMap<>();
    found
        .violations()
        .forEach((broken, run) -> verdicts.put(broken, run.loops() ? "loop" : run.steps().size()));
    verdicts.putAll(
        Map.of("kind", kindOf(found), "complete", found.complete(), "grants", found.grants()));
    return verdicts;
  }

  private static long statesOf(Exploration found) {
    return ((Exploration.Searched) found.effort()).states();
  }

  private static Exploration embedded(Query query) {
    return new EmbeddedEngine().explore(query, new Control(1, MOST_STATES, Long.MAX_VALUE, 100));
  }

  private static Control unlimited() {
    return new Control(1, Long.MAX_VALUE, Long.MAX_VALUE, Integer.MAX_VALUE);
  }

  private Extensions cached() {
    return Extensions.of(home, Extensions.sources(), cache, untested -> {});
  }

  private static Map<String, byte[]> edited(List<String> edit) {
    Map<String, byte[]> sources = Extensions.sources();
    String name = "lamport/extensions/" + edit.get(0) + ".java";
    String text = new String(sources.get(name), UTF_8);
    assertThat(text).contains(edit.get(1));
    sources.put(name, text.replace(edit.get(1), edit.get(2)).getBytes(UTF_8));
    return sources;
  }
}
