package lamport.cli;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import lamport.course.exercise.ScopeSettings;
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
    add(spec, ScopeSettings.NETWORK, "fifo|reorder", "Whether messages may overtake.");
    add(
        spec,
        ScopeSettings.REQUESTERS,
        "all|'all but P0'|P0,P2",
        "Who must be able to request, whatever mayRequest() says.");
  }

  /** If so, one scope is searched in place of the default plan. */
  boolean namesASize() {
    return Stream.of(Bound.values())
        .anyMatch(bound -> !bound.isFault() && given().containsKey(bound.label));
  }

  /** Refuses those that mean nothing to the problem. */
  void requireApplying(Problem problem) {
    given()
        .forEach(
            (name, value) -> {
              if (!ScopeSettings.applies(name, problem) && !value.equals("0")) {
                throw new BadInput("--" + name + " does not apply to what is being checked");
              }
            });
  }

  /** The options, as far as they apply, over a command's own defaults. */
  Scope scope(Problem problem, Scope defaults) {
    try {
      Scope scope = new ScopeSettings(given()).applyTo(defaults, problem);
      ScopeSettings.requirePossible(scope);
      return scope;
    } catch (IllegalArgumentException e) {
      throw new BadInput("--" + e.getMessage(), e);
    }
  }

  /** The same for an exhaustive search. */
  Scope searchable(Problem problem, Scope defaults) {
    Scope scope = scope(problem, defaults);
    try {
      ScopeSettings.requireSearchable(scope, problem);
      return scope;
    } catch (IllegalArgumentException e) {
      throw new BadInput("--" + e.getMessage(), e);
    }
  }

  /** Refuses these options, and the other ones that are named, as they would change a grade. */
  void requireNoneBesideAnExercise(CommandSpec spec, String... others) {
    List<String> names = new ArrayList<>(List.of(others));
    names.add("properties");
    names.addAll(options.keySet());
    for (String name : names) {
      if (spec.commandLine().getParseResult().hasMatchedOption("--" + name)) {
        throw new BadInput(
            "the exercise says what is checked, so leave out either --" + name + " or --exercise");
      }
    }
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

  /** The settings that were named, by their names. */
  Map<String, String> given() {
    Map<String, String> given = new LinkedHashMap<>();
    options.forEach(
        (name, option) -> option.stringValues().forEach(value -> given.put(name, value)));
    return given;
  }
}
