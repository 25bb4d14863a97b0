package lamport.checker.guard;

import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * Finds the source lines on which a person has written code. The compiler also attributes code to
 * other lines, such as closing braces and class declarations, and those should not be reported as
 * unreached.
 */
final class StatementLines {
  /** Literals are matched so that what looks like a comment in one is left alone. */
  private static final Pattern COMMENT_OR_LITERAL =
      Pattern.compile(
          "//[^\\n]*|/\\*.*?\\*/|\"\"\".*?\"\"\"|\"(?:[^\"\\\\\\n]|\\\\.)*+\"|'(?:[^'\\\\\\n]|\\\\.)*+'",
          Pattern.DOTALL);

  private static final Pattern NO_STATEMENT =
      Pattern.compile(
          "[\\s{}();,]*+((else|try|finally|do)[\\s{]*+)?"
              + "|\\s*+@[\\w.]++(\\([^()]*+\\))?\\s*+"
              + "|.*\\b(class|record|enum|interface)\\s+(?!instanceof)\\p{L}.*");

  private StatementLines() {}

  /** The numbers of those lines, counting from 1. */
  static Set<Integer> in(List<String> lines) {
    List<String> code =
        COMMENT_OR_LITERAL
            .matcher(String.join("\n", lines))
            .replaceAll(
                found ->
                    found.group().replaceAll("[^\\n]+", found.group().startsWith("/") ? " " : "0"))
            .lines()
            .toList();
    return IntStream.rangeClosed(1, code.size())
        .filter(number -> !NO_STATEMENT.matcher(code.get(number - 1)).matches())
        .boxed()
        .collect(Collectors.toSet());
  }
}
