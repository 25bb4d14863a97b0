package lamport.lab.analyze;

import java.text.Normalizer;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;

/** The lines of a sheet, without comments. Spaces, subscripts and arrows are normalized. */
final class SheetText {
  private static final int LONGEST_LINE = 100_000;
  private static final Pattern COMMENT = Pattern.compile("#|//");
  private static final Pattern INVISIBLE = Pattern.compile("\\p{Cf}");
  private static final Pattern SPACE = Pattern.compile("\\h+");
  private static final Pattern RIGHT_ARROW = Pattern.compile("(?<![-–—=])[-–—=−]++>|[⟶⇒➔➝]");
  private static final Pattern LEFT_ARROW = Pattern.compile("<[-–—]++|⟵");
  private static final Pattern BLANK_TO_FILL =
      Pattern.compile(
          "(?<=[\\p{L}\\p{N}'])(?: ?= ?(?:[?_]++|\\.{3})|=(?= \\p{L}\\p{N}*=|$))(?![\\p{L}\\p{N}])");
  private static final String WORD = "(?<![\\p{L}\\p{N}_'])(" + Syntax.NAME + ")";
  private static final Pattern AS_A_PROCESS =
      Syntax.compile(
          "%s(?= ?[:(]| (?:%s|received|gets|computes)\\b)|\\b(?:to|from|process) %s"
              .formatted(WORD, ActionSyntax.CORE_VERBS, WORD));
  private static final Pattern AT_AN_ARROW = Pattern.compile(WORD + "(?= ?→)|(?<=→) ?" + WORD);
  private static final Pattern LETTER_OR_NUMBERED = Pattern.compile("\\p{L}\\d*|\\p{Ll}+\\d+");
  private static final Pattern MARKUP = Pattern.compile("[*`\"“”|$]");
  private static final Pattern MARGIN =
      Pattern.compile(
          "^[,; ]*+(?:[-–•·+>] |\\(?(?:\\d+|[a-z])[.)] |\\d+[.)]|[Ss]tep \\d+[:.] )?|(?<![,; ])[,; ]++$");

  private final List<String> lines = new ArrayList<>();
  private final Set<String> processes = new TreeSet<>(String.CASE_INSENSITIVE_ORDER);
  private final Set<String> endsOfArrows = new TreeSet<>(String.CASE_INSENSITIVE_ORDER);

  SheetText(NumberedLines source, String text) {
    for (String line : text.lines().toList()) {
      if (line.length() > LONGEST_LINE) {
        throw source.error(
            lines.size() + 1, "it is too long; go on with the same process on another line");
      }
      String clean = clean(line);
      lines.add(clean);
      collect(AS_A_PROCESS, clean, processes);
      collect(AT_AN_ARROW, clean, endsOfArrows);
    }
  }

  int lines() {
    return lines.size();
  }

  /** Lines count from 1. */
  String line(int line) {
    return lines.get(line - 1);
  }

  /**
   * Whether the word may be a process, judging by its form and by how other lines use it. This
   * tells the event "Alice instruction" from the title "Lab work".
   */
  boolean mayBeProcess(String word) {
    return LETTER_OR_NUMBERED.matcher(word).matches() || processes.contains(word);
  }

  /**
   * Whether an arrow starts or ends at the word. If so it is an event, even if it is "step" or
   * "sent".
   */
  boolean isEndOfArrow(String word) {
    return endsOfArrows.contains(word);
  }

  /** Removes what Markdown, a word processor's list or a spreadsheet puts around a statement. */
  static String withoutMarkup(String line) {
    String plain = SPACE.matcher(MARKUP.matcher(line).replaceAll(" ")).replaceAll(" ");
    return MARGIN.matcher(plain).replaceAll("").strip();
  }

  private static void collect(Pattern use, String line, Set<String> words) {
    use.matcher(line)
        .results()
        .forEach(
            m -> words.add(Objects.toString(m.group(1), "") + Objects.toString(m.group(2), "")));
  }

  private static String clean(String line) {
    String code = Normalizer.normalize(COMMENT.split(line, 2)[0], Normalizer.Form.NFKC);
    code = RIGHT_ARROW.matcher(INVISIBLE.matcher(code).replaceAll("")).replaceAll("→");
    code = LEFT_ARROW.matcher(code).replaceAll("←").replace('’', '\'');
    code = BLANK_TO_FILL.matcher(code).replaceAll("");
    return SPACE.matcher(code).replaceAll(" ").strip();
  }
}
