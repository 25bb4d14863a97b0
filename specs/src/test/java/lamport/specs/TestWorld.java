package lamport.specs;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import lamport.model.MutexProcess;
import lamport.model.Network;
import lamport.specs.Step.Kind;

/** A world for tests, whose steps are named in words. Each copy of a string gains a prime. */
final class TestWorld {
  final List<StubProcess> cast = new ArrayList<>();
  final World world;

  TestWorld(String settings, boolean clocked, Set<Property> properties) {
    Scope scope = scope(settings);
    for (int p = 0; p < scope.processes(); p++) {
      cast.add(clocked ? new StubProcess.WithClock() : new StubProcess());
    }
    world = new World(protocol((self, processes) -> cast.get(self)), scope, properties);
  }

  TestWorld(
      String settings,
      BiFunction<Integer, Integer, MutexProcess<?>> constructor,
      Set<Property> properties) {
    world = new World(protocol(constructor), scope(settings), properties);
  }

  static TestWorld started(String settings, Property... watched) {
    Set<Property> properties = EnumSet.noneOf(Property.class);
    properties.addAll(List.of(watched));
    TestWorld theatre = new TestWorld(settings, properties.contains(Property.CLOCK), properties);
    assertThat(theatre.world.start()).hasSameSizeAs(theatre.cast);
    return theatre;
  }

  /** Settings such as "rounds=2 lose=1", with no application message unless they say so. */
  static Scope scope(String settings) {
    Scope scope = Scope.smallest().with(Bound.APP_MESSAGES, 0);
    for (String setting : settings.split(" ", -1)) {
      String[] sides = setting.split("=", -1);
      scope = setting.isEmpty() ? scope : scope.with(sides[0], sides[1]);
    }
    return scope;
  }

  /** The enabled steps, having checked that asking for each possible step gives the same. */
  List<String> enabled() {
    List<Step> listed = world.enabled();
    for (Kind kind : Kind.values()) {
      boolean hasPeer = kind.takesMessage() || kind == Kind.APP_SEND || kind == Kind.PHONE_CALL;
      for (int p = 0; p < world.processes(); p++) {
        for (int peer = 0; peer < world.processes(); peer++) {
          for (int position = 0; position < (kind.takesMessage() ? 4 : 1); position++) {
            Step step = new Step(kind, p, hasPeer ? peer : Step.NOBODY, position);
            assertThat(world.isEnabled(step)).as(step.toString()).isEqualTo(listed.contains(step));
          }
        }
      }
    }
    return listed.stream().map(Step::toString).toList();
  }

  Step step(String words) {
    return world.enabled().stream()
        .filter(step -> step.toString().equals(words))
        .findFirst()
        .orElseThrow();
  }

  /** Takes the steps, and returns the last one's event. */
  Event take(String... steps) {
    Event last = null;
    for (String words : steps) {
      last = world.take(step(words));
    }
    return last;
  }

  Event take(String words, BiConsumer<StubProcess, Network<Object>> script) {
    cast.get(step(words).process).next = script;
    return take(words);
  }

  static List<String> violations(Event event) {
    return event.violations.stream().map(Violation::toString).toList();
  }

  private static Protocol protocol(BiFunction<Integer, Integer, MutexProcess<?>> constructor) {
    return new Protocol() {
      @Override
      @SuppressWarnings("unchecked") // A process only gets messages from its own class.
      public MutexProcess<Object> create(int self, int processes) {
        return (MutexProcess<Object>) constructor.apply(self, processes);
      }

      @Override
      public Object copy(Object message) {
        return message instanceof String text ? text + "'" : message;
      }
    };
  }
}
