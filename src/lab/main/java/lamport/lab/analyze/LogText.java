package lamport.lab.analyze;

import java.util.Arrays;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.stream.IntStream;

/**
 * The text of a log, with access by line. It counts the characters that a matcher reads, in order
 * to stop a pattern that backtracks endlessly.
 */
final class LogText implements CharSequence {
  /**
   * How many characters one search may read, in addition to a few passes over the whole text. This
   * is about a second's work.
   */
  private static final long READS_PER_SEARCH = 200_000_000;

  private static final int PASSES_PER_SEARCH = 4;

  private static final class TooSlow extends RuntimeException {}

  private final NumberedLines source;
  private final String text;
  private final int[] lineStarts;
  private final int linesBefore;
  private long readsLeft;

  /** The text must end in a line break. */
  LogText(NumberedLines source, String text, int linesBefore) {
    this.linesBefore = linesBefore;
    this.source = source;
    this.text = text;
    lineStarts =
        IntStream.rangeClosed(0, text.length())
            .filter(at -> at == 0 || text.charAt(at - 1) == '\n')
            .toArray();
  }

  /** Returns the text of a named group, or "" if the group took no part in the match. */
  static String group(Matcher match, String name) {
    return Objects.toString(match.group(name), "").strip();
  }

  int lines() {
    return lineStarts.length - 1;
  }

  /** Converts a line number in this file to one of {@link NumberedLines}, which spans all files. */
  int inSource(int line) {
    return linesBefore + line;
  }

  /** Returns the offset of a line, counted from 1. Past the last line it is the text's length. */
  int startOf(int line) {
    return lineStarts[Math.min(line - 1, lines())];
  }

  int lineAt(int offset) {
    int found = Arrays.binarySearch(lineStarts, offset);
    return found >= 0 ? found + 1 : -found - 1;
  }

  String line(int line) {
    return line > lines() ? "" : text.substring(startOf(line), startOf(line + 1) - 1);
  }

  /** Calls {@code matcher.find()} with a limit on its work. The error names the given line. */
  boolean find(Matcher matcher, int line) {
    readsLeft = READS_PER_SEARCH + (long) PASSES_PER_SEARCH * text.length();
    try {
      return matcher.find();
    } catch (TooSlow | StackOverflowError e) {
      throw source.error(
          inSource(line),
          "from here on the pattern finds nothing in reasonable time; begin it with ^, and avoid"
              + " nested repeats such as (.*)*");
    }
  }

  @Override
  public char charAt(int index) {
    if (readsLeft-- < 0) {
      throw new TooSlow();
    }
    return text.charAt(index);
  }

  @Override
  public int length() {
    return text.length();
  }

  @Override
  public CharSequence subSequence(int start, int end) {
    return text.substring(start, end);
  }

  @Override
  public String toString() {
    return text;
  }
}
