package lamport.source;

import java.util.ArrayList;
import java.util.List;
import lamport.source.Clause.ClauseKind;
import lamport.source.Term.TermKind;

/** One case of a method's contract. {@code also} starts the next. */
public record SpecCase(List<Clause> clauses) {
  /** Splits the clauses of one method, given in source order, into cases. */
  public static List<SpecCase> in(List<Clause> clauses) {
    List<SpecCase> cases = new ArrayList<>();
    List<Clause> current = new ArrayList<>();
    for (Clause clause : clauses) {
      if (clause.kind == ClauseKind.ALSO || clause.kind.isHeading()) {
        current = new ArrayList<>();
      }
      if (clause.kind.isOfContract() && clause.kind != ClauseKind.ALSO) {
        if (current.isEmpty()) {
          cases.add(new SpecCase(current));
        }
        current.add(clause);
      }
    }
    return cases;
  }

  public Clause first() {
    return clauses.get(0);
  }

  public List<Clause> all(ClauseKind... kinds) {
    return Clause.ofKind(clauses, kinds);
  }

  /**
   * Whether the case says nothing about exceptions. Such a case allows only those that the method
   * declares with {@code throws}.
   */
  public boolean isPlain() {
    return !first().kind.isHeading() && all(ClauseKind.SIGNALS, ClauseKind.SIGNALS_ONLY).isEmpty();
  }

  /** Whether it allows exceptions, and does not say which. */
  public boolean mayThrowAnything() {
    return !isPlain()
        && first().kind != ClauseKind.NORMAL_BEHAVIOR
        && all(ClauseKind.SIGNALS_ONLY).isEmpty()
        && all(ClauseKind.SIGNALS).stream().noneMatch(SpecCase::forbidsAll);
  }

  private static boolean forbidsAll(Clause signals) {
    return signals.terms.get(0).text().matches("(java\\.lang\\.)?(Exception|Throwable)")
        && signals.predicate().is(TermKind.LITERAL, "false");
  }
}
