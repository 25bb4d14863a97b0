package lamport.proofs.source;

import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import lamport.proofs.Input;

/** A file's text as KeY is to read it. Edits keep every line where it is. */
final class SourceText {
  private static final Pattern LITERAL_OR_COMMENT =
      Pattern.compile(
          "\"\"\"(?s:.*?)\"\"\"|\"(?:[^\"\\\\\\n]++|\\\\.)*+\"|'(?:[^'\\\\\\n]|\\\\.)*+'|(/\\*(?s:.*?)\\*/|//[^\\n]*)");
  private static final String KEYWORD =
      "(requires|ensures|invariant|assignable|signals|also|assert|assume|loop_invariant|maintaining"
          + "|decreases|constraint|pure|public|private|protected|spec_public|\\w+_behaviou?r)\\b";

  /** What formatters make of a JML comment, and KeY takes for a plain one. */
  private static final Pattern SPACED =
      Pattern.compile("//\\h+@(\\s|$|" + KEYWORD + ")|/\\*\\h+@\\s*" + KEYWORD);

  private static final Pattern LOOKS_LIKE_JML =
      Pattern.compile(
          "^/[/*]([+-]\\w*)+@|^///+\\s*@\\s*"
              + KEYWORD
              + "|^/\\*(?s:.*?)(?<=[\\s*])@ *"
              + KEYWORD
              + "(?s:.*);");

  /** The compiler decodes these before it looks for comments and quotes. */
  private static final Pattern ESCAPED_DELIMITER =
      Pattern.compile("(?<!\\\\)\\\\u+00(0[aAdD]|2[27aAfF]|40|5[cC])");

  /** In a JML comment: its delimiters, and the remarks within it. */
  private static final Pattern NOT_CLAUSES = Pattern.compile("^/[/*]\\h*@|//.*|/\\*.*?\\*/|\\*/");

  final Input input;
  private final char[] edited;

  /** The same with the JML blanked too. */
  private final char[] code;

  private final TreeMap<Integer, String> insertions = new TreeMap<>();
  private final TreeMap<Integer, Integer> jmlEnds = new TreeMap<>();

  private SourceText(Input input) {
    this.input = input;
    edited = input.text().replace('\t', ' ').replace('\f', ' ').toCharArray();
    code = edited.clone();
  }

  /** Keeps the comments that are JML, and blanks the others. */
  static SourceText of(Input input) {
    SourceText text = new SourceText(input);
    Matcher escape = ESCAPED_DELIMITER.matcher(input.text());
    if (escape.find()) {
      throw input.at(escape.start()).error("write the character itself for " + escape.group());
    }
    for (Matcher found = LITERAL_OR_COMMENT.matcher(input.text()); found.find(); ) {
      if (found.group(1) != null) {
        text.sortComment(found.start(), found.group());
      }
    }
    return text;
  }

  private void sortComment(int start, String comment) {
    int end = start + comment.length();
    if (comment.matches("//\\s*@formatter:.*")) {
      blank(start, end);
    } else if (comment.startsWith("@", 2) || SPACED.matcher(comment).lookingAt()) {
      for (Matcher found = NOT_CLAUSES.matcher(comment); found.find(); ) {
        blank(edited, start + found.start(), start + found.end());
      }
      blank(code, start, end);
      jmlEnds.put(start, end);
    } else if (LOOKS_LIKE_JML.matcher(comment).find()) {
      throw input.at(start).error("KeY would skip this JML; start its comment with /*@ or //@");
    } else {
      blank(start, end);
    }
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

  /** The first character of Java from here on. */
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
   * Makes one comment of each run of JML comments, as KeY fails to join some. Returns their
   * clauses, by the offset of the Java that follows. Call it once, after annotations are blanked.
   */
  Map<Integer, List<Clause>> joinJml() {
    Map<Integer, List<Clause>> clauses = new TreeMap<>();
    for (Map.Entry<Integer, Integer> first : jmlEnds.entrySet()) {
      int start = first.getKey();
      int next = nextCode(start);
      if (!clauses.containsKey(next)) {
        int end = Collections.max(jmlEnds.subMap(start, next).values());
        "/*@".getChars(0, 3, edited, start);
        insert(end, " */");
        clauses.put(next, Clauses.read(input, start, new String(edited, start, end - start)));
      }
    }
    return clauses;
  }

  @Override
  public String toString() {
    StringBuilder text = new StringBuilder().append(edited);
    insertions.descendingMap().forEach(text::insert);
    return text.toString();
  }
}
