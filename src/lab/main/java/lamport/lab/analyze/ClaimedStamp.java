package lamport.lab.analyze;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * What a sheet writes after an event: a Lamport stamp, a vector, both or nothing.
 *
 * @param hasEqualsSign whether it is written with "="; if not, the number might be part of a title,
 *     such as a year
 */
record ClaimedStamp(List<Long> stamps, List<int[]> vectors, boolean hasEqualsSign, int line) {
  /** The words that may say which clock is meant. */
  static final String KEY =
      "(?:(?:lamport|vector|logical) )?"
          + "(?:time ?stamp|stamp(?:ed)?|time|clock|lamport|vector|ts|[lv][ct]|[tclv])";

  private static final String VECTOR = "[(\\[<{⟨〈] ?\\d[\\d,; ]*+[)\\]>}⟩〉]";
  private static final String VALUE = "(?:\\d{1,18}+(?![\\p{L}\\p{N}])|" + VECTOR + ")";
  private static final String KEYED_VALUE =
      "(?:[ ,;=:@/→]|[-–] )*+(?:at )?(?:" + KEY + "[ =:]*+)?" + VALUE;

  /** A claim in a list of events. There {@code c=3} is the next event, and not this one's clock. */
  static final String IN_A_LIST = "(?<claim>[ =:@]*+" + VALUE + "(?:[ ,=/]*+" + VECTOR + ")?)";

  /**
   * A claim at the end of a statement about one event, such as {@code at time 3} or {@code (LC=3)}.
   */
  static final String AT_THE_END =
      "(?<claim>(?:" + KEYED_VALUE + "){1,2}| ?[(\\[](?:" + KEYED_VALUE + "){1,2}[)\\]])";

  private static final Pattern VALUES = Pattern.compile("\\d+|" + VECTOR);
  private static final Pattern NO_DIGIT = Pattern.compile("\\D+");
  private static final int MOST_DIGITS_OF_AN_ENTRY = 9;

  /** Parses text that is empty, or that matched {@link #IN_A_LIST} or {@link #AT_THE_END}. */
  static ClaimedStamp of(String text, NumberedLines source, int line) {
    ClaimedStamp claim =
        new ClaimedStamp(new ArrayList<>(), new ArrayList<>(), text.contains("="), line);
    Matcher value = VALUES.matcher(text);
    while (value.find()) {
      String[] numbers = NO_DIGIT.matcher(value.group()).replaceAll(" ").strip().split(" ");
      boolean isBracketed = !value.group().equals(numbers[0]);
      // Many people write a Lamport stamp as p1(3), so this is not a vector of one entry.
      if (!isBracketed
          || (numbers.length == 1 && !claim.hasEqualsSign && numbers[0].length() < 19)) {
        claim.stamps.add(Long.parseLong(numbers[0]));
      } else if (Arrays.stream(numbers).anyMatch(n -> n.length() > MOST_DIGITS_OF_AN_ENTRY)) {
        throw source.error(line, "an entry of a vector has at most 9 digits");
      } else {
        claim.vectors.add(Arrays.stream(numbers).mapToInt(Integer::parseInt).toArray());
      }
    }
    if (claim.stamps.size() > 1) {
      throw source.error(
          line,
          NumberedLines.quote(text) + " is two stamps for one event; put a vector in brackets");
    }
    return claim;
  }

  boolean isEmpty() {
    return stamps.isEmpty() && vectors.isEmpty();
  }
}
