package lamport.corpus;

import java.util.Comparator;
import java.util.List;

/** Puts new text in place of the characters from start up to end. */
record Splice(int start, int end, String text) {
  static Splice insert(int position, String text) {
    return new Splice(position, position, text);
  }

  /** The splices must not overlap. All positions are those of the original. */
  static String apply(String original, List<Splice> splices) {
    StringBuilder result = new StringBuilder();
    int copied = 0;
    for (Splice splice : splices.stream().sorted(Comparator.comparingInt(Splice::start)).toList()) {
      result.append(original, copied, splice.start()).append(splice.text());
      copied = splice.end();
    }
    return result.append(original, copied, original.length()).toString();
  }
}
