package lamport.checker.load;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import lamport.specs.MessageBound;
import org.checkerframework.checker.nullness.qual.Nullable;

/**
 * What an exercise adds to a protocol's specification.
 *
 * @param exercise a built-in's name, or an absolute path
 * @param fileName what messages call the source
 * @param source Java with the teacher's predicates; empty if there are none
 * @param starterClass the name in that source which stands for the protocol's class
 */
public record ExerciseSpec(
    String exercise,
    String fileName,
    String source,
    String starterClass,
    @Nullable MessageBound bound) {

  /** Code in which one class has another name. Lines keep their numbers. */
  public static String renamed(String code, String from, String to) {
    return code.replaceAll(
        "(?<![\\w.$])" + Pattern.quote(from) + "(?![\\w$])", Matcher.quoteReplacement(to));
  }
}
