package lamport.prover.protocol;

import java.util.List;

/**
 * A statement about one or two terms, which are given by their places in a list. The first term of
 * that list is always {@link PairTerm.IdOrder}.
 */
public record PairLiteral(Claimed relation, int left, int right, boolean isNegated) {
  /** What a literal says of its terms. */
  public enum Claimed {
    /** The left one is true. */
    TRUE,
    EQUAL,
    LESS,
    /** The paper's total order: (left, p) is less than (right, q). */
    PRECEDES
  }

  /** Its value, where truth values are 0 and 1. */
  public boolean holds(long[] terms) {
    boolean isTrue =
        switch (relation) {
          case TRUE -> terms[left] != 0;
          case EQUAL -> terms[left] == terms[right];
          case LESS -> terms[left] < terms[right];
          case PRECEDES ->
              terms[left] < terms[right] || (terms[left] == terms[right] && terms[0] != 0);
        };
    return isTrue != isNegated;
  }

  String formula(List<String> terms) {
    if (terms.get(left).isEmpty()
        || terms.get(right).isEmpty()
        || (relation == Claimed.PRECEDES && terms.get(0).isEmpty())) {
      throw new IllegalArgumentException("a lemma mentions a term that does not fit it");
    }
    String less = SmtScript.apply("<", terms.get(left), terms.get(right));
    String isTrue =
        switch (relation) {
          case TRUE -> terms.get(left);
          case EQUAL -> SmtScript.apply("=", terms.get(left), terms.get(right));
          case LESS -> less;
          case PRECEDES ->
              SmtScript.apply(
                  "ite",
                  terms.get(0),
                  SmtScript.apply("<=", terms.get(left), terms.get(right)),
                  less);
        };
    return isNegated ? SmtScript.not(isTrue) : isTrue;
  }
}
