package lamport.lab.analyze;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Patterns and helpers that the readers of a sheet's statements share. */
final class Syntax {
  static final String NAME = "\\p{L}[\\p{L}\\p{N}_']*+";
  static final String END_OF_WORD = "(?![\\p{L}\\p{N}_'])";

  private static final Pattern SEPARATOR = compile("[ ,;]+(?:and )?(?:then )?|\\. |\\.$|$");

  private Syntax() {}

  /**
   * Splits the text into items that each match one of the patterns. Returns an empty list if some
   * part of the text matches none.
   */
  static List<Matcher> itemsOf(String text, Pattern... kinds) {
    List<Matcher> items = new ArrayList<>();
    Matcher gap = SEPARATOR.matcher(text);
    int at = 0;
    while (at < text.length()) {
      int start = at;
      for (int kind = 0; kind < kinds.length && at == start; kind++) {
        Matcher match = kinds[kind].matcher(text).useTransparentBounds(true);
        match.region(at, text.length());
        if (match.lookingAt() && gap.region(match.end(), text.length()).lookingAt()) {
          items.add(match);
          at = gap.end();
        }
      }
      if (at == start) {
        return List.of();
      }
    }
    return items;
  }

  /** Returns the text of a named group, or "" if the group took no part in the match. */
  static String group(Matcher match, String name) {
    return Objects.toString(match.group(name), "").strip();
  }

  static Pattern compile(String pattern) {
    return Pattern.compile(pattern, Pattern.CASE_INSENSITIVE);
  }
}
