package lamport.prover.key;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import lamport.source.Clause;
import lamport.source.Clause.ClauseKind;
import lamport.source.Term;
import lamport.source.Term.TermKind;

/**
 * Generates the JML condition under which a term can be evaluated without an exception. In JML a
 * clause that throws is false. KeY instead gives {@code a[-1]} an unknown value, and so would prove
 * {@code a[-1] == a[-1]}.
 */
final class Definedness {
  private static final String TRUE = "true";

  /** The names of the ghosts that hold one of KeY's sequences or sets. Those cannot be null. */
  private final Set<String> values;

  private Definedness(Set<String> values) {
    this.values = values;
  }

  /**
   * Returns {@code ensures} clauses which say that none of a claim's postconditions throws. The
   * text is empty if none can.
   */
  static String of(Claim claim) {
    return claim.written().stream()
        .flatMap(written -> written.text().clauses().stream())
        .flatMap(clause -> of(clause).stream())
        .collect(Collectors.joining(" "));
  }

  /**
   * Returns the condition for one clause, as an {@code ensures}. It is empty if the clause is not a
   * postcondition or cannot throw.
   */
  static Optional<String> of(Clause clause) {
    if (!clause.is(ClauseKind.ENSURES)) {
      return Optional.empty();
    }
    Set<String> values =
        Clause.ofKind(clause.source.clauses, ClauseKind.GHOST).stream()
            .flatMap(ghost -> ghost.terms.stream())
            .filter(ghost -> ghost.text().startsWith("\\"))
            .map(Term::word)
            .collect(Collectors.toSet());
    return Optional.of(new Definedness(values).of(clause.predicate()))
        .filter(text -> !text.equals(TRUE))
        .map(text -> "ensures " + text + ";");
  }

  private String of(Term term) {
    return switch (term.kind()) {
      case INDEX ->
          all(
              ofParts(term),
              isObject(term.part(0)),
              "0 <= %s && %1$s < %s.length".formatted(text(term.last()), text(term.part(0))));
      case FIELD, CALL -> all(ofParts(term), isObject(term.part(0)));
      case BINARY -> binary(term);
      case CONDITIONAL ->
          all(
              of(term.part(0)),
              when(text(term.part(0)), of(term.part(1))),
              when("!" + text(term.part(0)), of(term.last())));
      case OLD -> ofParts(term).equals(TRUE) ? TRUE : "\\old(" + ofParts(term) + ")";
      case QUANTIFIER -> quantifier(term);
      default -> ofParts(term);
    };
  }

  private String binary(Term term) {
    Term left = term.part(0);
    return switch (term.word()) {
      case "&&", "==>" -> all(of(left), when(text(left), of(term.last())));
      case "||", "<==" -> all(of(left), when("!" + text(left), of(term.last())));
      case "/", "%" -> all(ofParts(term), text(term.last()) + " != 0");
      default -> ofParts(term);
    };
  }

  private String quantifier(Term term) {
    String body = all(of(term.range()), when(text(term.range()), of(term.last())));
    for (int at = 0; at < term.variables().size() && !body.equals(TRUE); at++) {
      body = "(\\forall %s %s; %s)".formatted(term.part(at).text(), term.part(at).word(), body);
    }
    return body;
  }

  /**
   * Returns the condition that the term before a dot or an index is not null. None is needed for
   * {@code this}, or for a capitalized name, which by convention is a class.
   */
  private String isObject(Term owner) {
    boolean mayBeNull =
        owner.kind() != TermKind.LITERAL
            && owner.kind() != TermKind.UNCHECKABLE
            && !owner.text().matches("(java|lamport)(\\.\\w+)*|([\\w.]+\\.)?\\p{Lu}\\w*")
            && owner.all().noneMatch(part -> values.contains(part.word()));
    return mayBeNull ? text(owner) + " != null" : TRUE;
  }

  private String ofParts(Term term) {
    return all(term.parts().stream().map(this::of).toArray(String[]::new));
  }

  private static String when(String test, String needed) {
    return needed.equals(TRUE) ? TRUE : "(" + test + " ==> " + needed + ")";
  }

  private static String all(String... conditions) {
    List<String> needed =
        Stream.of(conditions).filter(each -> !each.equals(TRUE)).distinct().toList();
    return needed.isEmpty() ? TRUE : "(" + String.join(" && ", needed) + ")";
  }

  private static String text(Term term) {
    return "(" + term.text() + ")";
  }
}
