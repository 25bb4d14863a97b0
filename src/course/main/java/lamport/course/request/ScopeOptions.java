package lamport.course.request;

import com.fasterxml.jackson.annotation.JsonInclude;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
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
import picocli.CommandLine.Model.ISetter;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** The options that set the scope and the properties to check. Each {@link Bound} has an option. */
@JsonInclude(JsonInclude.Include.NON_NULL)
public final class ScopeOptions {
  /** The settings that the user gave, by name. */
  public Map<String, String> given = new TreeMap<>();

  /** Default settings, such as a saved run's faults, which the given ones override. */
  public Map<String, String> implied = new TreeMap<>();

  @Option(
      names = "--properties",
      paramLabel = "clock,I,II,III",
      description =
          "What to check, such as jml or an @Invariant's name; by default all, or what the class @Promises and states.")
  public @Nullable String properties;

  /**
   * A property that is checked besides the default ones, such as the one that a saved run breaks.
   */
  public String impliedProperty = "";

  /** Whether the help leaves out all options but the network. */
  private boolean hidesBounds;

  /** For a command that takes the bounds only to say why it refuses them. */
  public static ScopeOptions withHiddenBounds() {
    ScopeOptions options = new ScopeOptions();
    options.hidesBounds = true;
    return options;
  }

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

  public ScopeSettings settings() {
    return new ScopeSettings(implied).with(given);
  }

  /** Throws if a given setting does not apply to the problem. */
  public void requireApplying(Problem problem) {
    given.forEach(
        (name, value) -> {
          if (!ScopeSettings.applies(name, problem) && !value.equals("0")) {
            boolean isAboutTime =
                name.equals(Bound.TIME_JUMPS.label) || name.equals(Bound.SKEW.label);
            throw new BadInput(
                "--"
                    + name
                    + " does not apply to what is being checked"
                    + (isAboutTime ? ", which never reads the time of day" : ""));
          }
        });
  }

  /** Returns the default scope with the applicable options applied to it. */
  public Scope scope(Problem problem, Scope defaults) {
    try {
      Scope scope = settings().applyTo(defaults, problem);
      ScopeSettings.requirePossible(scope);
      return scope;
    } catch (IllegalArgumentException e) {
      throw new BadInput("--" + e.getMessage(), e);
    }
  }

  /** Like {@link #scope}, but also rejects a scope that is too large to search. */
  public Scope searchable(Problem problem, Scope defaults) {
    Scope scope = scope(problem, defaults);
    try {
      ScopeSettings.requireSearchable(scope, problem);
      return scope;
    } catch (IllegalArgumentException e) {
      throw new BadInput("--" + e.getMessage(), e);
    }
  }

  /**
   * Throws if any of these options, or of those marked true in the map, was given. Together with an
   * exercise they would change the grade.
   */
  public void requireNoneBesideAnExercise(Map<String, Boolean> othersGiven) {
    Map<String, Boolean> all = new TreeMap<>(othersGiven);
    all.put("properties", properties != null);
    given.keySet().forEach(name -> all.put(name, true));
    all.forEach(
        (name, isGiven) -> {
          if (isGiven) {
            throw new BadInput(
                "the exercise says what is checked, so leave out either --"
                    + name
                    + " or --exercise");
          }
        });
  }

  /** Returns the requirements that {@code --properties} selects, or else the default ones. */
  public List<Requirement> requirements(List<Requirement> all, List<Requirement> byDefault) {
    try {
      Stream<Requirement> implied =
          all.stream().filter(one -> one.name.equalsIgnoreCase(impliedProperty));
      return properties == null
          ? Stream.concat(byDefault.stream(), implied).distinct().toList()
          : Requirement.listed(properties, all);
    } catch (IllegalArgumentException e) {
      boolean lacksJml =
          !all.contains(Contracts.INSTANCE)
              && Requirement.namesIn(String.valueOf(properties)).stream()
                  .anyMatch(Contracts.INSTANCE.name::equalsIgnoreCase);
      throw new BadInput(
          "--properties: "
              + (lacksJml ? "no source that was given has JML, so " : "")
              + e.getMessage(),
          e);
    }
  }

  private void add(CommandSpec spec, String name, String symbol, String help) {
    ISetter setter =
        new ISetter() {
          @Override
          public <T> T set(T value) {
            given.put(name, String.valueOf(value));
            return value;
          }
        };
    spec.addOption(
        OptionSpec.builder("--" + name)
            .type(String.class)
            .paramLabel(symbol)
            .description(help)
            .hidden(hidesBounds && !name.equals(ScopeSettings.NETWORK))
            .hasInitialValue(false)
            .setter(setter)
            .build());
  }
}
