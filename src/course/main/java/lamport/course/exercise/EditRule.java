package lamport.course.exercise;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import lamport.course.exercise.Outline.OutlinePart;
import lamport.io.BadInput;
import lamport.io.FailureKind;
import lamport.source.JmlError;
import org.checkerframework.checker.nullness.qual.Nullable;

/**
 * Says which parts of the starter code a student may change. If both lists are empty, everything
 * may change.
 *
 * @param members the members that may be changed, added or removed
 * @param contracts the methods whose JML may change, but not their code
 * @param offLimits names that only the fixed code may use, such as the fields that a specification
 *     trusts
 */
public record EditRule(List<String> members, List<String> contracts, List<String> offLimits) {
  /**
   * What a student has made of the starter.
   *
   * @param mainClass the simple name of the student's version of the starter class
   * @param classes the binary names of all classes that are loaded with it
   */
  public record Work(String fileName, String text, String mainClass, Set<String> classes) {}

  static final EditRule ANY = new EditRule(List.of(), List.of(), List.of());

  /** Reads the rule. An editable member must be mentioned in the starter or in the task. */
  static EditRule read(Map<String, YamlValue> keys, StarterCode starter, String task) {
    YamlValue offLimits = keys.get("off-limits");
    EditRule rule =
        new EditRule(
            names(keys.get("editable"), starter, task),
            names(keys.get("editable-jml"), starter, ""),
            names(offLimits, starter, ""));
    if (offLimits != null && rule.members.isEmpty()) {
      throw offLimits.error("off-limits goes with editable, which says what code is the student's");
    }
    return rule;
  }

  private static List<String> names(@Nullable YamlValue key, StarterCode starter, String task) {
    if (key == null) {
      return List.of();
    } else if (!starter.extension().equals(StarterCode.JAVA)) {
      throw key.error(key.key() + " goes with a starter in Java");
    }
    List<String> known = List.of((starter.text() + " " + task).split("[^\\p{L}\\p{N}_$]+", -1));
    List<String> names =
        key.words().stream().map(name -> name.replaceFirst("\\(\\)$", "")).toList();
    for (String name : names) {
      if (!known.contains(name)) {
        // Reject a misspelled name, or correct work would score 0.
        throw key.error(
            "the starter has no '" + name + "'; if it is to be added, name it in a comment there");
      }
    }
    return names;
  }

  public boolean allowsAll() {
    return members.isEmpty() && contracts.isEmpty();
  }

  /**
   * Describes the first change that is not allowed, or returns null if there is none.
   *
   * @param judgesJml whether JML earns points; if not, it is ignored like any other comment
   */
  public @Nullable String breachBy(StarterCode starter, Work work, boolean judgesJml) {
    if (allowsAll()) {
      return null;
    } else if (!starter.takesName(work.mainClass)) {
      return work.fileName + ": the starter uses the name " + work.mainClass + "; rename the class";
    }
    Outline given = outline("the starter", starter.named(work.mainClass), work, judgesJml);
    Outline own = outline(work.fileName, work.text, work, judgesJml);
    Predicate<String> isEditable =
        name -> members.contains(name.equals(work.mainClass) ? starter.className() : name);
    List<OutlinePart> fixed =
        given.parts.stream().filter(part -> !isEditable.test(part.name())).toList();
    List<OutlinePart> added = new ArrayList<>(own.parts);
    added.removeIf(part -> isEditable.test(part.name()));
    List<OutlinePart> lost = new ArrayList<>();
    for (OutlinePart part : fixed) {
      added.stream()
          .filter(other -> isSame(part, other))
          .findFirst()
          .ifPresentOrElse(added::remove, () -> lost.add(part));
    }

    String code =
        fixed.stream().map(part -> part.code() + " " + part.jml()).collect(Collectors.joining(" "));
    Stream<String> ofMembers =
        added.stream()
            .filter(part -> !part.isPassive() || uses(code, part.name(), part.isMethod()))
            .map(
                part ->
                    ":"
                        + part.line()
                        + ": "
                        + part.name()
                        + (hasNamesake(part, lost) ? " is changed" : " is added")
                        + (isActiveField(part) && !hasNamesake(part, lost)
                            ? ", with an initial value that runs code"
                            : ""));
    Stream<String> ofOffLimits =
        Stream.concat(
                own.parts.stream().filter(part -> isEditable.test(part.name())), added.stream())
            .flatMap(
                part ->
                    offLimits.stream()
                        .filter(name -> mentions(part.code(), name))
                        .map(
                            name ->
                                ":"
                                    + part.line()
                                    + ": "
                                    + part.name()
                                    + " uses "
                                    + name
                                    + ", which is for the given code"));
    Stream<String> ofLost = lost.stream().map(part -> ": " + part.name() + " is missing");
    Stream<String> ofNames =
        Stream.concat(changedImports(given, own), otherClasses(work, own))
            .filter(name -> uses(code, name, false))
            .map(name -> ": " + name + " does not mean what it does in the starter");
    return Stream.of(ofMembers, ofLost, ofNames, ofOffLimits)
        .flatMap(breaches -> breaches)
        .findFirst()
        .map(breach -> work.fileName + breach + "; only " + inWords(starter) + " may change")
        .orElse(null);
  }

  private static Outline outline(String name, String text, Work work, boolean withJml) {
    try {
      return Outline.of(text, work.mainClass, withJml);
    } catch (JmlError slip) {
      throw new BadInput(
          FailureKind.NEEDS_REVIEW, name + " cannot be compared: " + slip.reason, slip);
    }
  }

  private boolean isSame(OutlinePart given, OutlinePart own) {
    return given.code().equals(own.code())
        && (given.jml().equals(own.jml())
            || (given.isMethod() && contracts.contains(given.name())));
  }

  private static boolean isActiveField(OutlinePart part) {
    return !part.isMethod() && !part.isPassive() && part.code().contains(part.name() + " = ");
  }

  /** Whether code has a name anywhere outside its string literals. */
  private static boolean mentions(String code, String name) {
    String bare = code.replaceAll("\"(\\\\.|[^\"\\\\])*+\"", "");
    return Pattern.compile("(?<![\\w$])" + Pattern.quote(name) + "(?![\\w$])").matcher(bare).find();
  }

  private static boolean hasNamesake(OutlinePart part, List<OutlinePart> others) {
    return others.stream().anyMatch(other -> other.name().equals(part.name()));
  }

  /** Returns whether the code uses a name, so that a new declaration could overload or hide it. */
  private static boolean uses(String code, String name, boolean asMethod) {
    String end = asMethod ? " ?\\(" : "(?![\\w$])";
    return Pattern.compile("(?<![\\w.$])" + Pattern.quote(name) + end).matcher(code).find();
  }

  /**
   * Returns the simple names that only one of the two sources imports, counting wildcard imports.
   */
  private static Stream<String> changedImports(Outline one, Outline other) {
    return Stream.concat(one.imports.stream(), other.imports.stream())
        .filter(name -> !name.endsWith("*") && isImported(name, one) != isImported(name, other))
        .map(name -> name.replaceFirst(".*\\.", ""));
  }

  private static boolean isImported(String name, Outline source) {
    String all = name.replaceFirst("[^.]+$", "*");
    return source.imports.contains(name)
        || source.imports.contains(all)
        || all.equals("java.lang.*");
  }

  /** The simple names of the top-level classes in other files. */
  private static Stream<String> otherClasses(Work work, Outline own) {
    return work.classes.stream()
        .map(name -> name.replaceAll(".*\\.|\\$.*", ""))
        .filter(name -> !name.isEmpty() && !own.classes.contains(name));
  }

  /** Lists the editable parts in words. */
  public String inWords(StarterCode starter) {
    List<String> parts = new ArrayList<>(members);
    parts.replaceAll(name -> name.equals(starter.className()) ? "the constructor" : name);
    if (!contracts.isEmpty()) {
      parts.add("the JML of " + String.join(", ", contracts));
    }
    return String.join(", ", parts);
  }
}
