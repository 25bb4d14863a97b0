package lamport.checker.load;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import lamport.specs.MessageBound;
import org.checkerframework.checker.nullness.qual.Nullable;

/**
 * What an exercise adds to a protocol's specification.
 *
 * @param exercise a built-in's name, or an absolute path; null if options have made the exercise
 * @param sources Java with the teacher's predicates, by the names that messages give the files
 * @param starterClass the name in those sources which stands for the protocol's class; may be empty
 */
public record ExerciseSpec(
    @Nullable String exercise,
    Map<String, String> sources,
    String starterClass,
    @Nullable MessageBound bound) {
  /** The sources as they apply to a protocol of that name. */
  Map<String, String> sourcesFor(String protocol) {
    Map<String, String> texts = new LinkedHashMap<>(sources);
    texts.replaceAll(
        (name, text) -> starterClass.isEmpty() ? text : renamed(text, starterClass, protocol));
    return texts;
  }

  /** Code in which one class has another name. Lines keep their numbers. */
  public static String renamed(String code, String from, String to) {
    return code.replaceAll(
        "(?<![\\w.$])" + Pattern.quote(from) + "(?![\\w$])", Matcher.quoteReplacement(to));
  }
}
