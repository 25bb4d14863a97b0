package lamport.course.exercise;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import lamport.checker.load.ExerciseSpec;
import lamport.io.BadInput;
import lamport.problems.ProblemKind;
import lamport.semantics.Bound;
import lamport.semantics.Requirement;
import lamport.semantics.Scope;
import lamport.specs.MessageBound;
import lamport.specs.OvertakingBound;
import org.checkerframework.checker.nullness.qual.Nullable;

/** Reads an exercise file, and refuses whatever would make a grade wrong. */
final class ExerciseReader {
  /** The newest format. Files of all earlier formats must remain readable. */
  private static final int FORMAT = 2;

  private static final String PROOF = "proof";
  private static final List<String> KINDS =
      List.of("mutex", "broadcast", "protocol", "clock", PROOF);
  private static final List<String> OF_A_PROOF =
      List.of(
          "format kind title task starter replace command points editable editable-jml must-fail"
              .split(" "));
  private static final List<String> OF_A_PROTOCOL =
      List.of(
          "format kind title task starter replace points faults scopes sampling processes requesters messages overtaking spec stated must-break allow forbid editable editable-jml off-limits only-if"
              .split(" "));

  /** Code that is written inline in the exercise, or in a file that the exercise names. */
  private record Listing(String fileName, String text, int linesAbove) {}

  private final ExerciseFile file;
  private final YamlValue root;
  private final int format;

  /** Null for a proof. */
  private final @Nullable ProblemKind kind;

  private final Map<String, YamlValue> keys;

  ExerciseReader(ExerciseFile file) {
    this.file = file;
    root = YamlParser.parse(file.name(), file.text());
    // Read these two first, since they determine how to read the other keys.
    format = formatOf(required(root, "format", "" + FORMAT));
    kind = kindOf(required(root, "kind", "mutex"));
    keys = root.entries(kind == null ? OF_A_PROOF : OF_A_PROTOCOL);
  }

  Assignment read() {
    String title = textOr("title", file.name());
    String task = textOr("task", "");
    return kind == null ? proof(title, task) : protocol(kind, title, task);
  }

  private ProofExercise proof(String title, String task) {
    StarterCode starter = edited(starter(required(root, "starter", "Starter.java")));
    YamlValue points = keys.get("points");
    BigDecimal worth = points == null ? BigDecimal.ONE : PointsReader.worthOf(points);
    YamlValue mustFail = keys.get("must-fail");
    if (points != null && worth.signum() == 0) {
      throw points.error("the proof is not worth any points");
    } else if (mustFail != null && !command().contains("--protocol")) {
      throw mustFail.error("must-fail goes with 'command: lamport prove --protocol FILE'");
    }
    List<String> obligations =
        mustFail == null
            ? List.of()
            : mustFail.items().stream()
                .map(one -> one.text().strip().replaceAll("\\s+", " "))
                .toList();
    EditRule edits = EditRule.read(keys, starter, task);
    return new ProofExercise(file, title, task, starter, command(), worth, edits, obligations);
  }

  private Exercise protocol(ProblemKind kind, String title, String task) {
    YamlValue given = keys.get("starter");
    StarterCode starter = edited(given == null ? StarterCode.skeletonOf(kind) : starter(given));
    ExerciseSpec spec = spec(starter);
    PointsReader properties = new PointsReader(kind, spec, keys.get("stated"));
    Map<Requirement, BigDecimal> points =
        properties.read(required(root, "points", "{I: 5, III: 5}"));
    ExerciseScopes scopes = new ScopesReader(keys, kind, format).read(properties.stated);
    List<Scope> listed = scopes.listedFor(ScopeSettings.widestOf(kind));
    for (Requirement bound : spec.bounds()) {
      YamlValue key = keys.getOrDefault(bound.name, root);
      if (kind == ProblemKind.CLOCK
          || (kind != ProblemKind.MUTEX && bound instanceof OvertakingBound)) {
        throw key.error(bound + " does not apply to a " + kind);
      } else if (!points.containsKey(bound)) {
        throw key.error("the bound would not be checked; add '" + bound + "' under points");
      } else if (!listed.isEmpty() && listed.stream().noneMatch(bound::fits)) {
        throw key.error("messages are counted only in a scope that bounds rounds or requests");
      }
    }
    BorrowingRule borrowing =
        new BorrowingRule(classes("allow"), classes("forbid"), /* costsPoints= */ true);
    return new Exercise(
        file,
        title,
        task,
        starter,
        kind,
        scopes,
        spec,
        points,
        PointsReader.conditions(keys.get("only-if"), points),
        properties.toProve(
            required(root, "points", ""), points, scopes, keys.containsKey(Bound.PROCESSES.label)),
        borrowing,
        EditRule.read(keys, starter, task + " " + properties.stated));
  }

  private static YamlValue required(YamlValue root, String key, String example) {
    return root.entries().stream()
        .filter(entry -> entry.key().equalsIgnoreCase(key))
        .findFirst()
        .orElseThrow(
            () ->
                root.error("the key '%s' is missing, as in '%s: %s'".formatted(key, key, example)));
  }

  private static int formatOf(YamlValue format) {
    String number = format.text().strip();
    if (!number.matches("[1-" + FORMAT + "](\\.0)?")) {
      throw format.error(
          "this is an exercise of format " + number + ", and this release reads 1 to " + FORMAT);
    }
    return Integer.parseInt(number.substring(0, 1));
  }

  private static @Nullable ProblemKind kindOf(YamlValue kind) {
    String name = kind.text().strip().toLowerCase(Locale.ROOT);
    if (!KINDS.contains(name)) {
      throw kind.error(
          "there is no kind '" + kind.text() + "'; " + YamlValue.suggestion(name, KINDS));
    }
    return name.equals(PROOF) ? null : ProblemKind.valueOf(name.toUpperCase(Locale.ROOT));
  }

  private String textOr(String key, String otherwise) {
    YamlValue value = keys.get(key);
    return value == null ? otherwise : value.text().strip();
  }

  private String command() {
    String command = textOr("command", "lamport prove " + ProofExercise.FILE);
    if (!command.matches("lamport prove .*\\b" + ProofExercise.FILE + "\\b.*")) {
      throw keys.getOrDefault("command", root)
          .error(
              "command starts with 'lamport prove', and has the word FILE for the student's file");
    }
    return command;
  }

  private StarterCode starter(YamlValue value) {
    String text =
        listing(
                value,
                kind == null
                    ? List.of(StarterCode.JAVA, StarterCode.SMT)
                    : List.of(StarterCode.JAVA))
            .text;
    // Java source cannot start with '(', and hardly ever with ';', which starts an SMT-LIB comment.
    boolean isSmt = kind == null && text.stripLeading().matches("(?s)[;(].*");
    return new StarterCode(text, isSmt ? StarterCode.SMT : StarterCode.JAVA);
  }

  private StarterCode edited(StarterCode starter) {
    YamlValue edits = keys.get("replace");
    String text = starter.text();
    for (YamlValue edit : edits == null ? List.<YamlValue>of() : edits.entries()) {
      if (!text.contains(edit.key())) {
        throw edit.error("the starter has no '" + edit.key() + "' to replace");
      }
      text = text.replace(edit.key(), edit.text());
    }
    return new StarterCode(text, starter.extension());
  }

  private ExerciseSpec spec(StarterCode starter) {
    YamlValue given = keys.get("spec");
    Listing code =
        given == null ? new Listing("", "", 0) : listing(given, List.of(StarterCode.JAVA));
    List<Requirement> bounds = new ArrayList<>();
    YamlValue messages = keys.get(MessageBound.NAME);
    if (messages != null) {
      bounds.add(
          messages.<Requirement>as(
              text -> new MessageBound(SizeFormula.parse(MessageBound.NAME, text), text)));
    }
    YamlValue overtaking = keys.get(OvertakingBound.NAME);
    if (overtaking != null) {
      bounds.add(
          overtaking.<Requirement>as(
              text -> new OvertakingBound(SizeFormula.parse(OvertakingBound.NAME, text), text)));
    }
    return new ExerciseSpec(
        file.reference(),
        // Pad the code with blank lines, so that compile errors have the exercise's line numbers.
        given == null ? Map.of() : Map.of(code.fileName, "\n".repeat(code.linesAbove) + code.text),
        starter.className(),
        bounds);
  }

  private Listing listing(YamlValue value, List<String> extensions) {
    String text = value.text();
    String path = text.strip();
    if (path.contains("\n")
        || extensions.stream().noneMatch(path.toLowerCase(Locale.ROOT)::endsWith)) {
      if (!text.contains("\n")) {
        throw value.error(
            "%s takes the path of a %s file, or '|' with the code indented below"
                .formatted(value.key(), String.join(" or ", extensions)));
      }
      return new Listing(file.name(), text, value.line());
    }
    try {
      return new Listing(file.nameOfSibling(path), file.sibling(path), 0);
    } catch (BadInput unreadable) {
      throw value.error(unreadable.failure.summary());
    }
  }

  private Set<Class<?>> classes(String key) {
    YamlValue names = keys.get(key);
    Set<Class<?>> classes = new HashSet<>();
    if (names != null) {
      names
          .words()
          .forEach(name -> classes.add(names.<Class<?>>as(all -> BorrowingRule.classNamed(name))));
    }
    return classes;
  }
}
