package lamport.checker.load;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import lamport.checker.guard.ProtocolLoader;
import lamport.io.BadInput;
import lamport.io.FailureKind;
import lamport.io.TextFiles;
import lamport.source.JmlComment;
import org.apache.commons.io.IOUtils;
import org.checkerframework.checker.nullness.qual.Nullable;

/** The sources that {@code --spec} names, or an exercise holds. */
public final class SpecFiles {
  private final List<SourceFile> sources;

  private SpecFiles(List<SourceFile> sources) {
    this.sources = sources;
  }

  /** Reads the files, and returns their texts by the names that messages show. */
  public static Map<String, String> textsByName(List<Path> paths) {
    Map<String, String> texts = new LinkedHashMap<>();
    for (Path path : paths) {
      if (!InputFiles.hasExtension(path, ".java") || !Files.isRegularFile(path)) {
        throw new BadInput(
            FailureKind.ENVIRONMENT,
            path + ": --spec takes a .java file, and there is no such one");
      }
      InputFiles.find(List.of(path), ".java", false)
          .files
          .forEach((file, bytes) -> texts.put(file.name(), TextFiles.decode(file.name(), bytes)));
    }
    return texts;
  }

  /** Reads an exercise's sources. Refuses them if one does not parse, or none has a predicate. */
  public static SpecFiles read(ExerciseSpec exercise) {
    return parse(exercise.sources());
  }

  /**
   * Reads both the {@code --spec} files and the exercise's, for the class with that binary name.
   */
  static SpecFiles read(SpecChoice spec, String protocol) {
    Map<String, String> texts = textsByName(spec.files());
    ExerciseSpec exercise = spec.exercise();
    if (exercise != null) {
      texts.putAll(exercise.sourcesFor(protocol.replace('$', '.')));
    }
    return parse(texts);
  }

  private static SpecFiles parse(Map<String, String> texts) {
    Map<InputFile, String> files = new LinkedHashMap<>();
    texts.forEach((name, text) -> files.put(new InputFile(name, name, 0), text));
    List<SourceFile> sources = Compilation.parse(files);
    if (sources.stream().anyMatch(source -> source.hasSyntaxErrors)) {
      Compilation.compile(sources, Map.of()); // It throws their errors.
    } else if (!sources.isEmpty()
        && sources.stream().allMatch(source -> source.predicates.isEmpty())) {
      throw new BadInput(
          sources.get(0).file.name()
              + ": no method in it has @Invariant, @Reachable or @Eventually");
    }
    return new SpecFiles(sources);
  }

  /**
   * Returns a line for each JML comment in these files, since JML in a specification is not
   * checked.
   */
  public List<String> uncheckedJml() {
    List<String> clauses = new ArrayList<>();
    for (SourceFile source : sources) {
      for (JmlComment jml : JmlComment.in(source.text)) {
        long line = source.text.substring(0, jml.start() + 1).lines().count();
        clauses.add(source.file.name() + ":" + line + ": JML is not checked in a specification");
      }
    }
    return clauses;
  }

  Map<String, String> textsByFile() {
    Map<String, String> texts = new HashMap<>();
    sources.forEach(source -> texts.put(source.file.name(), source.text));
    return texts;
  }

  boolean isEmpty() {
    return sources.isEmpty();
  }

  /** Returns the names of the predicates in these files. */
  public List<String> names() {
    return sources.stream().flatMap(source -> source.predicates.stream()).toList();
  }

  /**
   * Compiles these files against the protocol, and returns only the classes that they declare.
   *
   * @param opened the user's classes, as {@link OpenedClasses#toRun} gives them
   */
  Map<String, byte[]> compileAgainst(Map<String, byte[]> opened, String protocol) {
    List<String> roots = new ArrayList<>(opened.keySet());
    roots.add(protocol);
    Map<String, byte[]> real =
        ClassFiles.neededBy(
            roots, name -> opened.containsKey(name) ? opened.get(name) : modelClass(name));
    Map<String, byte[]> visible = new TreeMap<>(real);
    visible.replaceAll(
        (name, code) -> opened.containsKey(name) ? code : OpenedClasses.toCompileAgainst(code));
    Map<String, byte[]> compiled;
    try {
      compiled = Compilation.compile(sources, visible);
    } catch (BadInput errors) {
      // In grading it is the teacher's file that does not fit, so a person must look.
      String what = "the specification does not fit the protocol, or ";
      throw errors.failure.kind() == FailureKind.ENVIRONMENT
          ? errors
          : new BadInput(errors.failure.as(FailureKind.NEEDS_REVIEW, what), errors);
    }
    for (String name : compiled.keySet()) {
      if (real.containsKey(name) || ProtocolLoader.isTheToolsOwn(name)) {
        throw new BadInput(
            FailureKind.NEEDS_REVIEW,
            "the specification has a class "
                + name
                + ", and so has the protocol; rename one. Predicates in the protocol's own file need no --spec");
      }
    }
    compiled.replaceAll((name, code) -> OpenedClasses.withReadsOfModel(code, real));
    return compiled;
  }

  private static byte @Nullable [] modelClass(String name) {
    try {
      return ToolCopies.isModelClass(name)
          ? IOUtils.resourceToByteArray("/" + name.replace('.', '/') + ".class")
          : null;
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
