package lamport.prover.source;

import java.util.Map;
import lamport.prover.Place;
import lamport.source.Clause;
import lamport.source.Clause.ClauseKind;
import lamport.source.Term;
import lamport.source.Term.TermKind;

/**
 * Lets through only the clauses that KeY proves. KeY also accepts some that it takes on trust, and
 * others that it skips without a word.
 */
final class ProvableClauses {
  /**
   * The only keywords that are allowed among those of the catch-all kinds, such as {@code OTHER}.
   */
  private static final String ALLOWED = "accessible|measured_by";

  private static final Map<String, String> REFUSED =
      Map.of(
          "assume|axiom|hence_by", "would be taken on trust; state it with requires or assert",
          "\\w+_free", "would be taken on trust; leave out _free",
          "model|represents", "would be taken on trust; use a ghost field or a pure method",
          "constraint", "is ignored by KeY; state it with \\old in each method's ensures",
          "initially", "is not supported; state it in each constructor's ensures",
          "unreachable", "is not supported; write assert false",
          "code|spec_pure|maintains|loop_decreases", "is not supported",
          "spec_(java|safe)_math|code_(bigint|safe)_math",
              "is not supported: code has Java's integers, and JML has unbounded ones",
          "\\{\\|", "is not supported; write the cases out, with also between them");

  private ProvableClauses() {}

  static void require(Clause clause) {
    Place place = Place.of(clause);
    if (!clause.isChecked()) {
      throw place.error("KeY would skip `" + clause.text + "`: " + clause.whyUnchecked());
    }
    REFUSED.forEach(
        (words, why) -> {
          if (clause.keyword.matches(words)) {
            throw place.error("'" + clause.keyword + "' " + why);
          }
        });
    if (clause.is(
            ClauseKind.OTHER,
            ClauseKind.OTHER_OF_CONTRACT,
            ClauseKind.OTHER_MODIFIER,
            ClauseKind.REST)
        && !clause.keyword.matches(ALLOWED)) {
      throw place.error("'" + clause.keyword + "' starts no JML clause that can be proved");
    }
    for (Term term : clause.allTerms().toList()) {
      if (term.kind() == TermKind.INFORMAL) {
        throw place.error(term.word());
      } else if (clause.is(ClauseKind.GHOST) && isCode(term)) {
        throw place.error(
            "KeY would run this as if it were part of the Java; start a ghost with a plain value");
      }
    }
    if (clause.is(ClauseKind.SET)
        && (clause.terms.size() == 1 || !isVariable(clause.terms.get(0)))) {
      throw place.error(
          "this could change an array or an object of the Java; set a ghost variable or field");
    } else if (clause.is(ClauseKind.DIVERGES)
        && !clause.predicate().is(TermKind.LITERAL, "true", "false")) {
      throw place.error("write 'diverges true' in a case of its own, under a requires");
    }
  }

  private static boolean isCode(Term term) {
    return term.kind() == TermKind.CALL || term.word().startsWith("new ");
  }

  private static boolean isVariable(Term target) {
    return target.kind() == TermKind.NAME || target.kind() == TermKind.FIELD;
  }
}
