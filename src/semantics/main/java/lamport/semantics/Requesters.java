package lamport.semantics;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.StringJoiner;
import org.checkerframework.checker.nullness.qual.Nullable;

/**
 * The processes that must be able to request, whatever their {@code mayRequest} says. Immutable.
 */
public final class Requesters {
  public static final Requesters NONE = new Requesters(0);
  public static final Requesters ALL = new Requesters(-1);

  /** The highest bit, which also stands for all higher ids. */
  private static final int LAST = Integer.SIZE - 1;

  private final int bits;

  private Requesters(int bits) {
    this.bits = bits;
  }

  /**
   * Parses "all", "none", "P0, P2" or "all but P0". This also runs inside Java PathFinder, so it
   * uses only simple library methods.
   */
  public static Requesters parse(String text) {
    // Other hyphens are not separators, or the range "P0-P3" would be misread as two processes.
    String spaced = text.trim().toLowerCase(Locale.ROOT).replace("all-but-", "all but ");
    List<String> words = new ArrayList<>(List.of(spaced.split("[\\s,+]+", -1)));
    if (words.size() == 1 && (words.contains("all") || words.contains("none"))) {
      return words.contains("all") ? ALL : NONE;
    }
    boolean isInverted =
        words.size() > 2 && words.get(0).equals("all") && words.get(1).equals("but");
    int bits = 0;
    for (String word : words.subList(isInverted ? 2 : 0, words.size())) {
      int id = word.matches("p?\\d\\d?") ? Integer.parseInt(word.replace("p", "")) : LAST;
      if (id >= LAST) {
        throw new IllegalArgumentException(
            "requesters takes all, none, a list such as P0,P2 up to P"
                + (LAST - 1)
                + ", or 'all but P0', not '"
                + text
                + "'");
      }
      bits |= 1 << id;
    }
    return new Requesters(isInverted ? ~bits : bits);
  }

  public boolean contain(int process) {
    return (bits & (1 << Math.min(process, LAST))) != 0;
  }

  /** Returns the highest id that is listed, as a requester or as an exception, or -1 if none is. */
  public int highestNamed() {
    return LAST - Integer.numberOfLeadingZeros(contain(LAST) ? ~bits : bits);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Requesters && bits == ((Requesters) other).bits;
  }

  @Override
  public int hashCode() {
    return bits;
  }

  /** Returns text without blanks or commas, so that it can be one argument of a JPF harness. */
  @Override
  public String toString() {
    if (bits == 0 || bits == -1) {
      return bits == 0 ? "none" : "all";
    }
    boolean isInverted = contain(LAST);
    StringJoiner listed = new StringJoiner("+", isInverted ? "all-but-" : "", "");
    for (int p = 0; p < LAST; p++) {
      if (contain(p) != isInverted) {
        listed.add("P" + p);
      }
    }
    return listed.toString();
  }
}
