package lamport.course.exercise;

import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import lamport.io.BadInput;
import lamport.io.TextFiles;
import org.checkerframework.checker.nullness.qual.Nullable;

/**
 * The text of an exercise, with access to the files that it refers to.
 *
 * @param name as the user gave it
 * @param path null for a built-in
 * @param siblings a cache of the texts of those files, so that each is read only once
 */
public record ExerciseFile(
    String name, @Nullable Path path, String text, Map<String, String> siblings) {
  /** The built-in exercises. Each has a file in the resource folder {@code lamport/exercises}. */
  public static final List<String> BUILT_IN =
      List.of(
          "skeleton",
          "clock",
          "tie",
          "rounds",
          "release",
          "livelock",
          "ricart",
          "vector",
          "matrix",
          "multicast",
          "lost-message",
          "maekawa",
          "election",
          "snapshot",
          "durable-clock",
          "hybrid-clock",
          "invariant",
          "prove-ricart",
          "contract",
          "conjunct",
          "inductive",
          "weaken");

  private static final String FOLDER = "/lamport/exercises/";
  private static final long MOST_BYTES = 1 << 20;

  public static boolean isBuiltIn(String name) {
    return BUILT_IN.contains(name.toLowerCase(Locale.ROOT));
  }

  /** Reads an exercise. A built-in name takes precedence over a file with the same name. */
  public static ExerciseFile named(String name) {
    if (isBuiltIn(name)) {
      String own = name.toLowerCase(Locale.ROOT);
      return new ExerciseFile(
          own, null, TextFiles.resource(FOLDER + own + ".yaml"), new TreeMap<>());
    }
    Path path = TextFiles.path(name);
    if (!Files.isRegularFile(path)) {
      String advice =
          Files.exists(TextFiles.path(name + ".yaml"))
              ? "did you mean " + name + ".yaml?"
              : YamlValue.suggestion(name, BUILT_IN);
      throw new BadInput("'" + name + "' is neither a file nor a built-in exercise; " + advice);
    }
    // Text copied from a web page may have no-break spaces, which YAML does not treat as spaces.
    return new ExerciseFile(name, path, read(path).replace('\u00A0', ' '), new TreeMap<>());
  }

  /** Returns a name that works from any folder: the built-in name or the absolute path. */
  public String reference() {
    return path == null ? name : path.toAbsolutePath().toString();
  }

  /**
   * Returns a built-in exercise's text with its starter code inlined, so that a copy needs no other
   * file.
   */
  public String selfContained() {
    return Pattern.compile("(?m)^starter: (\\S+\\.\\w+)\n")
        .matcher(text)
        .replaceAll(
            line -> {
              String code = sibling(String.valueOf(line.group(1)));
              return Matcher.quoteReplacement("starter: |\n" + code.replaceAll("(?m)^(?=.)", "  "));
            });
  }

  /** Resolves a path that is relative to the exercise file. */
  String nameOfSibling(String relative) {
    return path == null
        ? URI.create(FOLDER).resolve(relative).getPath()
        : path.resolveSibling(TextFiles.path(relative.replace('\\', '/'))).toString();
  }

  String sibling(String relative) {
    String name = nameOfSibling(relative);
    return siblings.computeIfAbsent(
        relative, unread -> path == null ? TextFiles.resource(name) : read(TextFiles.path(name)));
  }

  private static String read(Path file) {
    return TextFiles.read(file, MOST_BYTES).replace("\r\n", "\n");
  }
}
