package lamport.cli;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import lamport.embedded.EmbeddedEngine;
import lamport.io.BadInput;
import lamport.load.Declarations;
import lamport.load.Family;
import lamport.load.Subject;
import lamport.specs.Bound;
import lamport.specs.Property;
import lamport.specs.Scope;
import org.checkerframework.checker.nullness.qual.Nullable;
import picocli.CommandLine.Option;

/** The options that say which runs count, and what must hold of them. */
final class ScopeOptions {
  /** With any of these, one scope is searched in place of the default plan. */
  private static final List<Bound> SIZES =
      List.of(
          Bound.PROCESSES,
          Bound.ROUNDS,
          Bound.REQUESTS,
          Bound.APP_MESSAGES,
          Bound.EVENTS,
          Bound.MAX_CLOCK,
          Bound.MAX_STEPS);

  /** Far past what any search can finish. */
  private static final int MOST_EVENTS = 20;

  private final Map<String, String> settings = new LinkedHashMap<>();

  @Option(names = "--processes", order = 10, paramLabel = "N", description = "How many processes.")
  void processes(String value) {
    settings.put(Bound.PROCESSES.label, value);
  }

  @Option(
      names = "--rounds",
      order = 11,
      paramLabel = "R|unbounded",
      description = "Requests per process.")
  void rounds(String value) {
    settings.put(Bound.ROUNDS.label, value);
  }

  @Option(names = "--requests", order = 12, paramLabel = "K", description = "Requests in all.")
  void requests(String value) {
    settings.put(Bound.REQUESTS.label, value);
  }

  @Option(
      names = "--app-messages",
      order = 13,
      paramLabel = "K",
      description = "Application messages in all.")
  void appMessages(String value) {
    settings.put(Bound.APP_MESSAGES.label, value);
  }

  @Option(
      names = "--events",
      order = 13,
      paramLabel = "K",
      description = "Events in all, for the claims on clocks.")
  void events(String value) {
    settings.put(Bound.EVENTS.label, value);
  }

  @Option(
      names = "--max-clock",
      order = 14,
      paramLabel = "C",
      description = "Leave out steps that take a clock past C.")
  void maxClock(String value) {
    settings.put(Bound.MAX_CLOCK.label, value);
  }

  @Option(
      names = "--max-steps",
      order = 15,
      paramLabel = "D",
      description = "Leave out steps that take a run past D.")
  void maxSteps(String value) {
    settings.put(Bound.MAX_STEPS.label, value);
  }

  @Option(
      names = "--network",
      order = 16,
      paramLabel = "fifo|reorder",
      description = "Whether messages may overtake.")
  void network(String value) {
    settings.put("network", value);
  }

  @Option(
      names = "--lose",
      order = 17,
      paramLabel = "K",
      description = "Messages that may be lost.")
  void lose(String value) {
    settings.put(Bound.LOSE.label, value);
  }

  @Option(
      names = "--duplicate",
      order = 18,
      paramLabel = "K",
      description = "Messages that may arrive twice.")
  void duplicate(String value) {
    settings.put(Bound.DUPLICATE.label, value);
  }

  @Option(
      names = "--crashes",
      order = 19,
      paramLabel = "K",
      description = "Processes that may stop, though not while holding.")
  void crashes(String value) {
    settings.put(Bound.CRASHES.label, value);
  }

  @Option(
      names = "--phone-calls",
      order = 20,
      paramLabel = "K",
      description = "Contacts outside the system.")
  void phoneCalls(String value) {
    settings.put(Bound.PHONE_CALLS.label, value);
  }

  @Option(
      names = "--properties",
      order = 21,
      paramLabel = "clock,I,II,III",
      description = "What to check; by default all, or what the class @Promises.")
  @Nullable String properties;

  boolean namesASize() {
    return SIZES.stream().anyMatch(bound -> settings.containsKey(bound.label));
  }

  /** The options applied to a command's own defaults. */
  Scope scope(Family family, Scope defaults) {
    for (String name : settings.keySet()) {
      if (!family.takes(name) && !settings.getOrDefault(name, "").equals("0")) {
        throw new BadInput("--" + name + " does not apply to what is being checked");
      }
    }
    Scope scope = defaults;
    try {
      for (Map.Entry<String, String> setting : settings.entrySet()) {
        scope = scope.with(setting.getKey(), setting.getValue());
      }
    } catch (IllegalArgumentException e) {
      throw new BadInput("--" + e.getMessage(), e);
    }
    if (scope.get(Bound.CRASHES) > scope.processes()) {
      throw new BadInput("--crashes is more than the " + scope.processes() + " processes");
    }
    return scope;
  }

  /** The same for an exhaustive search. */
  Scope searchable(Family family, Scope defaults) {
    Scope scope = scope(family, defaults);
    if (family.takes(Bound.EVENTS.label)
        && Math.max(scope.get(Bound.EVENTS), scope.get(Bound.PHONE_CALLS)) > MOST_EVENTS) {
      throw new BadInput(
          "--events and --phone-calls are at most " + MOST_EVENTS + " for a claim on clocks");
    }
    if (scope.processes() > EmbeddedEngine.MOST_PROCESSES) {
      throw new BadInput(
          "--processes is at most "
              + EmbeddedEngine.MOST_PROCESSES
              + " for an exhaustive search;"
              + " `lamport simulate` takes up to 200");
    }
    return scope;
  }

  /** Those that were named, or else those that the protocol promises. */
  Set<Property> properties(Subject subject, Declarations declared) {
    return properties == null ? declared.properties() : properties(subject.properties());
  }

  /** Those of the given properties that were chosen. */
  Set<Property> properties(Set<Property> all) {
    Set<Property> chosen;
    try {
      chosen = properties == null ? all : Property.listed(properties);
    } catch (IllegalArgumentException e) {
      throw new BadInput("--properties: " + e.getMessage(), e);
    }
    if (!all.containsAll(chosen)) {
      throw new BadInput("--properties: choose from " + all + " here");
    }
    return chosen;
  }

  /** The same options, for a child JVM. */
  List<String> arguments() {
    List<String> arguments = new ArrayList<>();
    settings.forEach((name, value) -> arguments.add("--" + name + "=" + value));
    return arguments;
  }
}
