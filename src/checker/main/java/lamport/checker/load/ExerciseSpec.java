package lamport.checker.load;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import lamport.semantics.Requirement;
import org.checkerframework.checker.nullness.qual.Nullable;

/**
 * What an exercise adds to a protocol's specification.
 *
 * @param exercise the name of a built-in exercise, or the absolute path of an exercise file; null
 *     if the exercise was made from command-line options
 * @param sources the Java sources of the teacher's predicates, by the file names that messages show
 * @param starterClass the name in those sources which stands for the protocol's class; may be empty
 * @param bounds its bounds on messages and on overtaking
 */
public record ExerciseSpec(
    @Nullable String exercise,
    Map<String, String> sources,
    String starterClass,
    List<Requirement> bounds) {
  /**
   * Returns the sources with the starter class's name replaced by that of the student's protocol.
   */
  Map<String, String> sourcesFor(String protocol) {
    Map<String, String> texts = new LinkedHashMap<>(sources);
    texts.replaceAll(
        (name, text) -> starterClass.isEmpty() ? text : renamed(text, starterClass, protocol));
    return texts;
  }

  /** Returns the code with one class renamed. The line numbers do not change. */
  public static String renamed(String code, String from, String to) {
    return code.replaceAll(
        "(?<![\\w.$])" + Pattern.quote(from) + "(?![\\w$])", Matcher.quoteReplacement(to));
  }
}
