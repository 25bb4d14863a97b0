package lamport.lab.analyze;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** What the readers of a sheet's statements share. */
final class Syntax {
  static final String NAME = "\\p{L}[\\p{L}\\p{N}_']*+";
  static final String END_OF_WORD = "(?![\\p{L}\\p{N}_'])";

  private static final Pattern SEPARATOR = compile("[ ,;]+(?:and )?(?:then )?|\\. |\\.$|$");

  private Syntax() {}

  /** The items that make up the whole text; none if anything else is in it. */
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

  /** Empty if the group took no part in the match. */
  static String group(Matcher match, String name) {
    return Objects.toString(match.group(name), "").strip();
  }

  static Pattern compile(String pattern) {
    return Pattern.compile(pattern, Pattern.CASE_INSENSITIVE);
  }
}
