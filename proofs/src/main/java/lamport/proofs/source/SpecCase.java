package lamport.proofs.source;

import java.util.ArrayList;
import java.util.List;
import lamport.proofs.Place;

/** One case of a method's contract. {@code also} starts the next. */
public record SpecCase(List<Clause> clauses) {
  static final String BEHAVIORS = "(normal_|exceptional_)?behavior";
  static final String CLAUSES =
      "requires|ensures|assignable|accessible|signals|signals_only|diverges|measured_by";

  static List<SpecCase> in(List<Clause> clauses) {
    List<SpecCase> cases = new ArrayList<>();
    List<Clause> current = new ArrayList<>();
    for (Clause clause : clauses) {
      if (clause.is("also|" + BEHAVIORS)) {
        current = new ArrayList<>();
      }
      if (clause.is(BEHAVIORS + "|" + CLAUSES)) {
        if (current.isEmpty()) {
          cases.add(new SpecCase(current));
        }
        current.add(clause);
      }
    }
    return cases;
  }

  public Place place() {
    return clauses.get(0).place();
  }

  public List<Clause> all(String keywords) {
    return clauses.stream().filter(clause -> clause.is(keywords)).toList();
  }

  /** KeY would let such a case throw anything, and so prove "ensures false" of code that throws. */
  boolean isImplicitlyNormal() {
    return all(BEHAVIORS + "|signals|signals_only").isEmpty();
  }

  /** As KeY is given it: one of JML's three keywords, or empty. */
  public String behavior() {
    return isImplicitlyNormal()
        ? "normal_behavior"
        : all(BEHAVIORS).stream().map(Clause::keyword).findFirst().orElse("");
  }
}
