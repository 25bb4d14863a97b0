package lamport.proofs.source;

import lamport.proofs.Place;

/**
 * A JML clause up to its semicolon, or a word that stands alone, such as {@code also} or {@code
 * pure}.
 *
 * @param keyword the first word, or its usual synonym
 * @param text the whole clause on one line
 */
public record Clause(String keyword, String text, int offset, Place place) {
  boolean is(String keywords) {
    return keyword.matches(keywords);
  }
}
