package lamport.course.exercise;

import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;
import lamport.checker.check.DefaultPlan;
import lamport.problems.ProblemKind;
import lamport.semantics.Bound;
import lamport.semantics.Problem;
import lamport.semantics.Requirement;
import lamport.semantics.Scope;

/** Reads the keys of an exercise that describe its scopes. */
final class ScopesReader {
  private static final int MOST_SCOPES = 50;
  private static final String PROCESSES = Bound.PROCESSES.label;

  private final Map<String, YamlValue> keys;
  private final ProblemKind kind;
  private final Problem problem;
  private final int format;

  ScopesReader(Map<String, YamlValue> keys, ProblemKind kind, int format) {
    this.format = format;
    this.keys = keys;
    this.kind = kind;
    problem = ScopeSettings.widestOf(kind);
  }

  /** Reads the scopes. {@code stated} names the predicates that the student must write. */
  ExerciseScopes read(List<String> stated) {
    ScopeSettings shared = shared();
    YamlValue processes = keys.get(PROCESSES);
    List<Integer> sizes = processes == null ? List.of() : sizes(processes);
    YamlValue scopes = keys.get("scopes");
    YamlValue sampling = keys.get("sampling");
    boolean samples = sampling == null || sampling.isTrue();
    if (scopes != null) {
      List<ScopeSettings> listed = new ArrayList<>();
      scopes.items().forEach(item -> listed.addAll(atEachSize(item, shared, sizes)));
      List<Integer> searched =
          listed.stream().map(one -> scopeOf(one).processes()).distinct().sorted().toList();
      if (listed.size() > MOST_SCOPES) {
        throw scopes.error("an exercise has " + MOST_SCOPES + " scopes at most");
      } else if (processes != null
          && !(samples ? sizes.containsAll(searched) : sizes.equals(searched))) {
        throw processes.error("processes names " + sizes + ", but the scopes have " + searched);
      }
      requireRequesters(shared, Collections.max(searched));
      List<Integer> supported =
          !samples ? searched : sizes.isEmpty() ? sampledSizes(searched) : sizes;
      return new ExerciseScopes(
          shared, listed, samples, supported, mustBreak(shared, stated, searched));
    } else if (sampling != null && !samples) {
      throw sampling.error("the default plan always samples; list scopes to do without");
    }
    List<Integer> usual =
        problem.defaultScopes(problem.smallest(), /* isSlow= */ false).stream()
            .map(Scope::processes)
            .distinct()
            .toList();
    List<Integer> complete =
        usual.stream().filter(size -> sizes.isEmpty() || sizes.contains(size)).toList();
    if (processes != null && complete.isEmpty()) {
      // No scope would be searched in full, so even correct work would score 0.
      throw processes.error(
          "the default plan searches only "
              + usual
              + " processes in full; add one of those, or list scopes");
    }
    requireRequesters(
        shared, sizes.isEmpty() ? ScopeSettings.largestByDefault(problem) : Collections.max(sizes));
    return new ExerciseScopes(
        shared, List.of(), samples, sizes, mustBreak(shared, stated, complete));
  }

  /**
   * Returns the sizes to sample when the key "processes" is absent: every size from the smallest
   * listed one upwards. An empty list means all sizes.
   */
  private List<Integer> sampledSizes(List<Integer> searched) {
    // In format 1, listing only scopes of two processes means that no other size is required.
    if (format == 1 && searched.equals(List.of(2)) && !keys.containsKey("sampling")) {
      return searched;
    }
    return searched.contains(2)
        ? List.of()
        : IntStream.rangeClosed(searched.get(0), DefaultPlan.MOST_SAMPLED).boxed().toList();
  }

  private void requireRequesters(ScopeSettings shared, int mostProcesses) {
    YamlValue requesters = keys.get(ScopeSettings.REQUESTERS);
    try {
      ScopeSettings.requireExisting(scopeOf(shared).requesters(), mostProcesses);
    } catch (IllegalArgumentException e) {
      throw Objects.requireNonNull(requesters).error(String.valueOf(e.getMessage()));
    }
  }

  private ScopeSettings shared() {
    YamlValue requesters = keys.get(ScopeSettings.REQUESTERS);
    String who = requesters == null ? "all" : setting(ScopeSettings.REQUESTERS, requesters);
    ScopeSettings shared = new ScopeSettings(Map.of(ScopeSettings.REQUESTERS, who));
    YamlValue faults = keys.get("faults");
    return faults == null ? shared : searchable(shared.with(settings(faults, false)), faults);
  }

  private static List<Integer> sizes(YamlValue processes) {
    List<String> words = processes.words();
    return processes.<List<Integer>>as(
        all -> words.stream().map(Bound.PROCESSES::parse).distinct().sorted().toList());
  }

  /** Expands a scope that gives no number of processes into one scope for each required size. */
  private List<ScopeSettings> atEachSize(
      YamlValue item, ScopeSettings shared, List<Integer> sizes) {
    ScopeSettings scope = shared.with(settings(item, true));
    return sizes.isEmpty() || scope.values().containsKey(PROCESSES)
        ? List.of(searchable(scope, item))
        : sizes.stream()
            .map(size -> searchable(scope.with(Map.of(PROCESSES, size.toString())), item))
            .toList();
  }

  /**
   * Reads the scopes in which a student's invariant must be violated. Their sizes must also be ones
   * at which it has to hold, or the invariant could pass by testing the number of processes.
   */
  private Map<Requirement, ScopeSettings> mustBreak(
      ScopeSettings shared, List<String> stated, List<Integer> searched) {
    YamlValue all = keys.get("must-break");
    Map<Requirement, ScopeSettings> scopes = new LinkedHashMap<>();
    for (YamlValue one : all == null ? List.<YamlValue>of() : all.entries()) {
      if (stated.stream().noneMatch(one.key()::equalsIgnoreCase)) {
        throw one.error(
            "must-break takes a name that is under 'stated', and '" + one.key() + "' is not");
      }
      ScopeSettings scope =
          shared.with(Map.of(PROCESSES, searched.get(0).toString())).with(settings(one, true));
      if (!searched.contains(scopeOf(scope).processes())) {
        throw one.error(
            "must-break takes a number of processes that is searched in full: " + searched);
      }
      scopes.put(Requirement.unresolved(one.key()), searchable(scope, one));
    }
    return scopes;
  }

  private Map<String, String> settings(YamlValue mapping, boolean takesSizes) {
    List<String> known = new ArrayList<>(Scope.smallest().settings().keySet());
    known.remove(ScopeSettings.REQUESTERS);
    known.removeIf(name -> !takesSizes && ScopeSettings.isSize(name));
    Map<String, String> settings = new LinkedHashMap<>();
    mapping.entries(known).forEach((name, value) -> settings.put(name, setting(name, value)));
    return settings;
  }

  private String setting(String name, YamlValue value) {
    if (!ScopeSettings.applies(name, problem) && !value.as(text -> text.equals("0"))) {
      throw value.error(name + " does not apply to a " + kind);
    }
    return value.as(text -> Scope.smallest().with(name, text).settings().getOrDefault(name, text));
  }

  private ScopeSettings searchable(ScopeSettings settings, YamlValue place) {
    try {
      ScopeSettings.requireSearchable(scopeOf(settings), problem);
      return settings;
    } catch (IllegalArgumentException e) {
      throw place.error(String.valueOf(e.getMessage()));
    }
  }

  private Scope scopeOf(ScopeSettings settings) {
    return settings.applyTo(problem.smallest(), problem);
  }
}
