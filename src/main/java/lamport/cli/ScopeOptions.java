package lamport.cli;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import lamport.embedded.EmbeddedEngine;
import lamport.io.BadInput;
import lamport.semantics.Bound;
import lamport.semantics.Contracts;
import lamport.semantics.Problem;
import lamport.semantics.Requirement;
import lamport.semantics.Scope;
import org.checkerframework.checker.nullness.qual.Nullable;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** The options that say which runs count, and what must hold of them. Each {@link Bound} is one. */
final class ScopeOptions {
  private static final String NETWORK = "network";
  private static final String REQUESTERS = "requesters";

  /** Far past what any search can finish. */
  private static final int MOST_EVENTS = 20;

  private final Map<String, OptionSpec> options = new LinkedHashMap<>();

  @Option(
      names = "--properties",
      paramLabel = "clock,I,II,III",
      description =
          "What to check, such as jml or an @Invariant's name; by default all, or what the class @Promises and states.")
  @Nullable String properties;

  @Spec
  void addOptions(CommandSpec spec) {
    for (Bound bound : Bound.values()) {
      add(spec, bound.label, bound.symbol, bound.description);
    }
    add(spec, NETWORK, "fifo|reorder", "Whether messages may overtake.");
    add(
        spec,
        REQUESTERS,
        "all|'all but P0'|P0,P2",
        "Who must be able to request, whatever mayRequest() says.");
  }

  /** If so, one scope is searched in place of the default plan. */
  boolean namesASize() {
    return Stream.of(Bound.values())
        .anyMatch(bound -> !bound.isFault() && given().containsKey(bound.label));
  }

  /** The options applied to a command's own defaults. */
  Scope scope(Problem problem, Scope defaults) {
    for (Bound bound : Bound.values()) {
      refuseUnless(problem.takes(bound), bound.label);
    }
    refuseUnless(!problem.offersMessages(), NETWORK);
    refuseUnless(problem.hasGrants(), REQUESTERS);
    Scope scope = defaults;
    try {
      for (Map.Entry<String, String> setting : given().entrySet()) {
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
  Scope searchable(Problem problem, Scope defaults) {
    Scope scope = scope(problem, defaults);
    if (problem.takes(Bound.EVENTS)
        && Math.max(scope.get(Bound.EVENTS), scope.get(Bound.PHONE_CALLS)) > MOST_EVENTS) {
      throw new BadInput("--events and --phone-calls are at most " + MOST_EVENTS + "  for a clock");
    }
    if (scope.processes() > EmbeddedEngine.MOST_PROCESSES) {
      throw new BadInput(
          "--processes is at most %s for an exhaustive search; `lamport simulate` takes up to %s"
              .formatted(EmbeddedEngine.MOST_PROCESSES, Bound.PROCESSES.most));
    }
    return scope;
  }

  /** Those among all that were named, or else the default ones. */
  List<Requirement> requirements(List<Requirement> all, List<Requirement> byDefault) {
    try {
      return properties == null ? byDefault : Requirement.listed(properties, all);
    } catch (IllegalArgumentException e) {
      boolean lacksJml = String.valueOf(e.getMessage()).contains("'" + Contracts.INSTANCE + "'");
      throw new BadInput(
          "--properties: "
              + (lacksJml ? "no source that was given has JML, so " : "")
              + e.getMessage(),
          e);
    }
  }

  /** The same options, for a child JVM. */
  List<String> arguments() {
    return given().entrySet().stream()
        .map(set -> "--" + set.getKey() + "=" + set.getValue())
        .toList();
  }

  private void add(CommandSpec spec, String name, String symbol, String help) {
    OptionSpec.Builder option = OptionSpec.builder("--" + name).type(String.class);
    OptionSpec built = option.paramLabel(symbol).description(help).build();
    options.put(name, built);
    spec.addOption(built);
  }

  private Map<String, String> given() {
    Map<String, String> given = new LinkedHashMap<>();
    options.forEach(
        (name, option) -> option.stringValues().forEach(value -> given.put(name, value)));
    return given;
  }

  private void refuseUnless(boolean applies, String name) {
    if (!applies && !given().getOrDefault(name, "0").equals("0")) {
      throw new BadInput("--" + name + " does not apply to what is being checked");
    }
  }
}
