package lamport.course.exercise;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import javax.lang.model.SourceVersion;
import lamport.checker.load.ExerciseSpec;
import lamport.checker.load.SpecFiles;
import lamport.checker.proof.MutexProver;
import lamport.problems.ProblemKind;
import lamport.semantics.Contracts;
import lamport.semantics.Requirement;
import lamport.specs.MessageBound;
import lamport.specs.OvertakingBound;
import org.checkerframework.checker.nullness.qual.Nullable;

/** Reads the keys of an exercise that say what earns points. */
final class PointsReader {
  private final @Nullable YamlValue statedKey;
  private final List<Requirement> known;
  private final boolean offersProof;

  /** The names of the predicates that the student must state. */
  final List<String> stated;

  PointsReader(ProblemKind kind, ExerciseSpec spec, @Nullable YamlValue statedKey) {
    this.statedKey = statedKey;
    List<Requirement> all = new ArrayList<>(ScopeSettings.widestOf(kind).requirements);
    all.add(Contracts.INSTANCE);
    all.addAll(spec.bounds());
    SpecFiles.read(spec).names().forEach(name -> all.add(Requirement.unresolved(name)));
    stated = statedKey == null ? List.of() : statedKey.words();
    for (String name : stated) {
      Requirement own = Requirement.unresolved(name);
      if (statedKey != null
          && (!SourceVersion.isIdentifier(name) || all.contains(own) || isReserved(own))) {
        throw statedKey.error(
            "'"
                + name
                + "' cannot name a student's method: it is no Java name, or another property has it");
      }
      all.add(own);
    }
    // An exercise may have a predicate of that name, which then keeps it.
    offersProof = kind == ProblemKind.MUTEX && !all.contains(ProofExercise.PROOF);
    if (offersProof) {
      all.add(ProofExercise.PROOF);
    }
    known = all;
  }

  /**
   * The conditions that the points for "proof" are for. Work that is right must be able to get
   * them.
   */
  List<Requirement> toProve(
      YamlValue key,
      Map<Requirement, BigDecimal> points,
      ExerciseScopes scopes,
      boolean limitsSizes) {
    List<Requirement> conditions =
        MutexProver.PROVABLE.stream().filter(points::containsKey).toList();
    if (!offersProof || !points.containsKey(ProofExercise.PROOF)) {
      return List.of();
    } else if (conditions.isEmpty()) {
      throw key.error("proof is for those of clock, I, II and III that have points, and none has");
    } else if (scopes.hasFaults()) {
      throw key.error(
          "a proof covers no fault but 'network: reorder'; leave out proof or the faults");
    } else if (limitsSizes) {
      throw key.error("a proof is for any number of processes; leave out proof or 'processes'");
    }
    return conditions;
  }

  private static boolean isReserved(Requirement own) {
    return own.equals(Requirement.NO_EXCEPTION) || own.name.equalsIgnoreCase(MessageBound.NAME);
  }

  Map<Requirement, BigDecimal> read(YamlValue key) {
    Map<Requirement, BigDecimal> points = new LinkedHashMap<>();
    for (YamlValue entry : key.entries()) {
      points.put(named(entry), worthOf(entry));
    }
    if (points.values().stream().allMatch(worth -> worth.signum() == 0)) {
      throw key.error("no property is worth any points");
    }
    for (String name : stated) {
      if (statedKey != null && !points.containsKey(Requirement.unresolved(name))) {
        throw statedKey.error("'" + name + "' would not be checked; give it points");
      }
    }
    return points;
  }

  static BigDecimal worthOf(YamlValue entry) {
    String worth = entry.text().strip();
    if (!worth.matches(Exercise.POINTS)) {
      throw entry.error(entry.key() + " takes points such as 5 or 2.5, not '" + worth + "'");
    }
    return new BigDecimal(worth);
  }

  /**
   * Reads the key "only-if", which is either one list for all properties or a map from properties
   * to lists.
   */
  static Map<Requirement, List<Requirement>> conditions(
      @Nullable YamlValue key, Map<Requirement, BigDecimal> points) {
    Map<Requirement, List<Requirement>> conditions = new LinkedHashMap<>();
    List<Requirement> checked = List.copyOf(points.keySet());
    if (key != null && key.isMapping()) {
      key.entries()
          .forEach(one -> conditions.put(among(checked, one.key(), one), listed(checked, one)));
    } else if (key != null) {
      checked.forEach(one -> conditions.put(one, listed(checked, key)));
    }
    return conditions;
  }

  private static List<Requirement> listed(List<Requirement> checked, YamlValue names) {
    return names.words().stream().map(name -> among(checked, name, names)).toList();
  }

  private static Requirement among(List<Requirement> checked, String name, YamlValue place) {
    int index = checked.indexOf(Requirement.unresolved(name));
    if (index < 0) {
      throw place.error("only-if takes names that are under points, and '" + name + "' is not");
    }
    return checked.get(index);
  }

  private Requirement named(YamlValue entry) {
    int index = known.indexOf(Requirement.unresolved(entry.key()));
    if (index >= 0) {
      return known.get(index);
    } else if (entry.key().equalsIgnoreCase(MessageBound.NAME)) {
      throw entry.error("points for messages need a bound, such as the line 'messages: 2(N-1)'");
    } else if (entry.key().equalsIgnoreCase(OvertakingBound.NAME)) {
      throw entry.error("points for overtaking need a bound, such as the line 'overtaking: N-1'");
    }
    List<String> names = known.stream().map(Requirement::toString).toList();
    throw entry.error(
        "there is no property '%s'; %s. One that the student must state goes under 'stated' too"
            .formatted(entry.key(), YamlValue.suggestion(entry.key(), names)));
  }
}
