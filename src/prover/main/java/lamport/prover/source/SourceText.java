package lamport.prover.source;

import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import lamport.prover.InputText;
import lamport.source.Clause;
import lamport.source.Comment;

/** A file's text as KeY is to read it. Edits keep every line where it is. */
final class SourceText {
  /**
   * Unicode escapes for line breaks, quotes and the like. javac decodes them before it looks for
   * comments and strings, and our scanner does not, so they are refused.
   */
  private static final Pattern ESCAPED_DELIMITER =
      Pattern.compile("(?<!\\\\)\\\\u+00(0[aAdD]|2[27aAfF]|40|5[cC])");

  final InputText input;
  private final char[] edited;

  /** The same text, except that the JML stays blanked out. */
  private final char[] code;

  private final TreeMap<Integer, String> insertions = new TreeMap<>();

  private SourceText(InputText input) {
    this.input = input;
    edited = input.text().replace('\t', ' ').replace('\f', ' ').toCharArray();
    code = edited.clone();
  }

  /** Blanks all comments. {@link #addJml} brings the JML back. */
  static SourceText of(InputText input) {
    SourceText text = new SourceText(input);
    Matcher escape = ESCAPED_DELIMITER.matcher(input.text());
    if (escape.find()) {
      throw input.at(escape.start()).error("write the character itself for " + escape.group());
    }
    Comment.in(input.text()).forEach(comment -> text.blank(comment.start(), comment.end()));
    return text;
  }

  void blank(int start, int end) {
    blank(edited, start, end);
    blank(code, start, end);
  }

  private static void blank(char[] text, int start, int end) {
    for (int at = start; at < end; at++) {
      text[at] = text[at] == '\n' ? '\n' : ' ';
    }
  }

  void insert(int offset, String words) {
    insertions.merge(offset, words, String::concat);
  }

  /** Returns the offset of the first character of Java code at or after an offset. */
  int nextCode(int offset) {
    int at = offset;
    while (at < code.length && Character.isWhitespace(code[at])) {
      at++;
    }
    return at;
  }

  String code() {
    return new String(code);
  }

  /**
   * Writes a group of adjacent clauses as one comment, since KeY fails to join some separate ones.
   * Only the parsed tokens are written, so KeY gets exactly what has been checked here.
   */
  void addJml(Clause first, String jmlAlone) {
    int end =
        first.offset
            + jmlAlone.substring(first.offset, nextCode(first.offset)).stripTrailing().length();
    jmlAlone.getChars(first.offset, end, edited, first.offset);
    insert(first.commentsStart, "/*@ ");
    insert(end, " */");
  }

  @Override
  public String toString() {
    StringBuilder text = new StringBuilder().append(edited);
    insertions.descendingMap().forEach(text::insert);
    return text.toString();
  }
}
