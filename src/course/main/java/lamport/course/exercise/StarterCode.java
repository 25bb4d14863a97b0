package lamport.course.exercise;

import java.util.regex.Pattern;
import java.util.stream.Stream;
import javax.lang.model.SourceVersion;
import lamport.checker.load.ExerciseSpec;
import lamport.io.TextFiles;
import lamport.problems.ProblemKind;

/**
 * A file for a student to start from.
 *
 * @param extension with its dot
 */
public record StarterCode(String text, String extension) {
  public static final String JAVA = ".java";
  static final String SMT = ".smt2";

  private static final String BY_DEFAULT = "Starter";

  public static StarterCode skeletonOf(ProblemKind kind) {
    return new StarterCode(
        TextFiles.resource("/lamport/starters/" + kind + "-skeleton.java"), JAVA);
  }

  /**
   * Returns the name of the main class: the public one, or else the first that implements an
   * interface, or else the first.
   */
  public String className() {
    String declaration = "(?:final\\s+)?(?:class|record)\\s+(\\w+)";
    return Stream.of(
            "(?m)^public\\s+" + declaration,
            "\\b" + declaration + "[^{]*\\bimplements\\b",
            "\\b" + declaration)
        .flatMap(form -> Pattern.compile(form).matcher(withoutComments()).results())
        .map(found -> String.valueOf(found.group(1)))
        .findFirst()
        .orElse(BY_DEFAULT);
  }

  /**
   * Returns whether the starter can be given this name. A Java name must be a valid class name that
   * the code does not already use for something else.
   */
  public boolean takesName(String name) {
    if (!extension.equals(JAVA)) {
      return !name.isEmpty();
    }
    boolean isUsed = !ExerciseSpec.renamed(withoutComments(), name, "").equals(withoutComments());
    return SourceVersion.isIdentifier(name)
        && !SourceVersion.isKeyword(name)
        && !name.matches("var|record|yield|sealed|permits|lamport|java")
        && (!isUsed || name.equals(className()));
  }

  public String named(String name) {
    return extension.equals(JAVA) ? ExerciseSpec.renamed(text, className(), name) : text;
  }

  private String withoutComments() {
    // Shorten imports to their simple names, so that those count as used.
    return text.replaceAll("(?s)/\\*.*?\\*/|//[^\\n]*", "")
        .replaceAll("\\bimport\\s+[\\w.]*\\.", "import ");
  }
}
