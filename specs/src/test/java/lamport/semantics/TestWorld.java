package lamport.semantics;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.TreeSet;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import lamport.model.Network;
import lamport.problems.mutex.Mutex;
import lamport.specs.ClockCondition;

/** A world for tests, whose steps are named in words. Each copy of a string gains a prime. */
public final class TestWorld {
  public final List<StubProcess> stubs = new ArrayList<>();
  public final World world;
  public final History history;

  /** What the latest step added to the logs. */
  public List<String> facts = List.of();

  public TestWorld(String settings, boolean clocked, Requirement... requirements) {
    this(settings, clocked ? StubProcess.WithClock::new : StubProcess::new, requirements);
  }

  public TestWorld(String settings, Supplier<StubProcess> kind, Requirement... requirements) {
    Class<?> type = kind.get().getClass();
    Problem problem = new Mutex(type);
    Scope scope = scope(problem.smallest().with(Bound.APP_MESSAGES, 0), settings);
    for (int p = 0; p < scope.processes(); p++) {
      stubs.add(kind.get());
    }
    Protocol protocol = protocol(problem, type, (self, all) -> stubs.get(self));
    world = new World(protocol, scope, List.of(requirements));
    history = new History(world, String::valueOf);
  }

  /** With all of the problem's requirements. */
  public TestWorld(
      Problem problem,
      Class<?> type,
      String settings,
      BiFunction<Integer, Integer, Object> constructor) {
    Scope scope = scope(problem.smallest(), settings);
    world = new World(protocol(problem, type, constructor), scope, problem.requirements);
    history = new History(world, String::valueOf);
  }

  private static Protocol protocol(
      Problem problem, Class<?> type, BiFunction<Integer, Integer, Object> constructor) {
    return new Protocol(problem, type) {
      @Override
      public Object construct(int self, int processes) {
        return constructor.apply(self, processes);
      }

      @Override
      public Object copy(Object message) {
        return message instanceof String text ? text + "'" : message;
      }

      @Override
      public boolean hasContracts() {
        return type == StubProcess.WithContracts.class || super.hasContracts();
      }
    };
  }

  public static TestWorld started(String settings, Requirement... watched) {
    TestWorld play =
        new TestWorld(settings, List.of(watched).contains(ClockCondition.INSTANCE), watched);
    assertThat(play.start()).hasSameSizeAs(play.stubs);
    return play;
  }

  /** Of processes that have a timer, {@code mayRequest} and {@code onEnter}. */
  public static TestWorld startedWithHooks(String settings, Requirement... watched) {
    TestWorld play = new TestWorld(settings, StubProcess.WithHooks::new, watched);
    play.start();
    return play;
  }

  /** Each scope as the settings in which it differs from the base. */
  public static List<String> changes(Scope base, List<Scope> scopes) {
    return scopes.stream()
        .map(
            scope ->
                scope.settings().entrySet().stream()
                    .filter(setting -> !base.settings().entrySet().contains(setting))
                    .map(Object::toString)
                    .collect(Collectors.joining(" ")))
        .toList();
  }

  /** Applies settings such as "rounds=2 lose=1". */
  public static Scope scope(Scope base, String settings) {
    Scope scope = base;
    for (String setting : settings.split(" ", -1)) {
      String[] sides = setting.split("=", -1);
      scope = setting.isEmpty() ? scope : scope.with(sides[0], sides[1]);
    }
    return scope;
  }

  public List<Event> start() {
    List<Event> starts = world.start();
    starts.forEach(history::add);
    return starts;
  }

  /** The enabled steps, having checked that asking for each possible step gives the same. */
  public List<String> enabled() {
    List<Step> listed = world.enabled();
    for (Action action : world.problem().actions) {
      boolean hasPeer = action.kind.takesMessage() || action.kind.contactsPeer();
      for (int p = 0; p < world.processes(); p++) {
        for (int peer = 0; peer < world.processes(); peer++) {
          for (int position = 0; position < (action.kind.takesMessage() ? 4 : 1); position++) {
            Step step = new Step(action, p, hasPeer ? peer : Step.NOBODY, position);
            assertThat(world.isEnabled(step)).as(step.toString()).isEqualTo(listed.contains(step));
          }
        }
      }
    }
    return listed.stream().map(Step::toString).toList();
  }

  public Step step(String words) {
    return world.enabled().stream()
        .filter(step -> step.toString().equals(words))
        .findFirst()
        .orElseThrow();
  }

  /** Takes the steps, and returns the last one's event. */
  public Event take(String... steps) {
    Event last = null;
    for (String words : steps) {
      last = world.take(step(words));
      facts = history.add(last);
    }
    return last;
  }

  public Event take(String words, BiConsumer<StubProcess, Network<Object>> script) {
    stubs.get(step(words).process).next = script;
    return take(words);
  }

  /** The latest event's violations, a line each. */
  public String violations(Event event) {
    return event.violations().stream().map(this::explain).collect(Collectors.joining("\n"));
  }

  /** How one requirement judges the present state. */
  public String judge(String name) {
    Requirement requirement = Requirement.named(name, world.problem().requirements);
    return explain(((StateInvariant) requirement).check(world));
  }

  public String explain(List<Violation> violations) {
    return violations.stream().map(this::explain).collect(Collectors.joining("\n"));
  }

  public String deadlock() {
    return explain(world.deadlocks(world.enabled()));
  }

  /** The sentence, the steps that it points at, and those that it compares; nothing for null. */
  public String explain(Violation violation) {
    if (violation == null) {
      return "";
    }
    Explanation said = violation.explain(history);
    assertThat(said.requirement).isEqualTo(violation.requirement);
    assertThat(said.length).isEqualTo(history.length());
    return said.sentence
        + " "
        + new TreeSet<>(said.steps)
        + (said.compared.isEmpty() ? "" : said.compared);
  }
}
