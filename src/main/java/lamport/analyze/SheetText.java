package lamport.analyze;

import java.text.Normalizer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;

/** A sheet's lines without comments, and with one way to write a space, a subscript or an arrow. */
final class SheetText {
  private static final int LONGEST_LINE = 100_000;
  private static final Pattern COMMENT = Pattern.compile("#|//");
  private static final Pattern INVISIBLE = Pattern.compile("\\p{Cf}");
  private static final Pattern SPACE = Pattern.compile("\\h+");
  private static final Pattern RIGHT_ARROW = Pattern.compile("(?<![-–—=])[-–—=−]++>|[⟶⇒➔➝]");
  private static final Pattern LEFT_ARROW = Pattern.compile("<[-–—]++|⟵");
  private static final Pattern NO_WORD = Pattern.compile("[^\\p{L}\\p{N}_]+");
  private static final Pattern LETTER_OR_NUMBERED = Pattern.compile("\\p{L}|.*\\d");
  private static final Pattern MARKUP = Pattern.compile("[*`\"“”|$]");
  private static final Pattern MARGIN =
      Pattern.compile("^[,; ]*+(?:[-–•·+>] |\\(?(?:\\d+|[a-z])[.)] |\\d+[.)])?|(?<![,; ])[,; ]++$");

  private final List<String> lines = new ArrayList<>();
  private final Map<String, Integer> linesWithWord = new HashMap<>();

  SheetText(Source source, String text) {
    for (String line : text.lines().toList()) {
      if (line.length() > LONGEST_LINE) {
        throw source.error(
            lines.size() + 1, "it is too long; go on with the same process on another line");
      }
      String clean = clean(line);
      lines.add(clean);
      Arrays.stream(NO_WORD.split(clean.toLowerCase(Locale.ROOT)))
          .distinct()
          .forEach(word -> linesWithWord.merge(word, 1, Integer::sum));
    }
  }

  int lines() {
    return lines.size();
  }

  /** Lines count from 1. */
  String line(int line) {
    return lines.get(line - 1);
  }

  /** Tells "Alice instruction" from the title "Lab work": a process is short, or comes again. */
  boolean mayBeProcess(String word) {
    return LETTER_OR_NUMBERED.matcher(word).matches()
        || linesWithWord.getOrDefault(word.toLowerCase(Locale.ROOT), 0) > 1;
  }

  /** Without what Markdown, a word processor's list or a spreadsheet puts around a statement. */
  static String withoutMarkup(String line) {
    String plain = SPACE.matcher(MARKUP.matcher(line).replaceAll(" ")).replaceAll(" ");
    return MARGIN.matcher(plain).replaceAll("").strip();
  }

  private static String clean(String line) {
    String code = Normalizer.normalize(COMMENT.split(line, 2)[0], Normalizer.Form.NFKC);
    code = RIGHT_ARROW.matcher(INVISIBLE.matcher(code).replaceAll("")).replaceAll("→");
    code = LEFT_ARROW.matcher(code).replaceAll("←").replace('’', '\'');
    return SPACE.matcher(code).replaceAll(" ").strip();
  }
}
