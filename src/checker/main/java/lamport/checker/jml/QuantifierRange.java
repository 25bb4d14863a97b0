package lamport.checker.jml;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import lamport.source.Term;
import lamport.source.Term.TermKind;
import org.checkerframework.checker.nullness.qual.Nullable;

/** Finds a finite set of values for a quantified variable, outside which no value matters. */
final class QuantifierRange {
  /** An upper or lower limit on the variable, and the index of the conjunct that states it. */
  record RangeLimit(Term term, boolean isStrict, int index) {}

  /** A collection that contains the variable, and the index of the conjunct that says so. */
  record Membership(Term collection, int index) {}

  /** What must be true of a value for it to matter, in the order of evaluation. */
  final List<Term> conjuncts;

  /** What remains to be evaluated for a value that meets all the conjuncts. */
  final Term body;

  QuantifierRange(Term quantifier) {
    List<Term> all = new ArrayList<>(quantifier.range().conjuncts());
    Term rest = quantifier.last();
    if (quantifier.is(TermKind.QUANTIFIER, "\\exists", "\\num_of")) {
      all.addAll(rest.conjuncts());
      rest = Term.TRUE;
    }
    while (quantifier.word().equals("\\forall") && rest.is(TermKind.BINARY, "==>")) {
      all.addAll(rest.part(0).conjuncts());
      rest = rest.last();
    }
    conjuncts = all;
    body = rest;
  }

  /**
   * Finds a collection that a variable must be in. {@code open} has the quantified variables that
   * have no loop yet, including this one, and the collection must not depend on them.
   */
  @Nullable Membership membership(String name, Set<String> open) {
    for (int i = 0; i < conjuncts.size(); i++) {
      Term collection = collectionOf(conjuncts.get(i), name);
      if (collection != null && !collection.mentions(open)) {
        return new Membership(collection, i);
      }
    }
    return null;
  }

  @Nullable RangeLimit limit(String name, boolean isUpper, Set<String> open) {
    return limit(name, isUpper, open, new HashSet<>());
  }

  private @Nullable RangeLimit limit(
      String name, boolean isUpper, Set<String> open, Set<String> tried) {
    List<RangeLimit> limits = tried.add(name) ? limitsOf(name, isUpper) : List.of();
    for (RangeLimit limit : limits) {
      if (!limit.term.mentions(open) && !limit.term.text().matches(".*\\.M(AX|IN)_VALUE")) {
        return limit;
      }
    }
    // In "i < j && j < n", the limit of j is one of i as well.
    for (RangeLimit limit : limits) {
      boolean isOpen = limit.term.kind() == TermKind.NAME && open.contains(limit.term.word());
      RangeLimit further = isOpen ? limit(limit.term.word(), isUpper, open, tried) : null;
      if (further != null) {
        return new RangeLimit(further.term, limit.isStrict || further.isStrict, further.index);
      }
    }
    return null;
  }

  private List<RangeLimit> limitsOf(String name, boolean isUpper) {
    List<RangeLimit> limits = new ArrayList<>();
    for (int i = 0; i < conjuncts.size(); i++) {
      Term test = conjuncts.get(i);
      for (int side = 0; side < 2 && test.is(TermKind.BINARY, "<", "<=", ">", ">=", "=="); side++) {
        boolean isBelow = test.word().startsWith(side == 0 ? "<" : ">");
        if (test.part(side).is(TermKind.NAME, name)
            && (test.word().equals("==") || isBelow == isUpper)) {
          limits.add(new RangeLimit(test.part(1 - side), test.word().length() == 1, i));
        }
      }
    }
    return limits;
  }

  private static @Nullable Term collectionOf(Term test, String name) {
    if (test.kind() == TermKind.OLD) {
      Term inner = collectionOf(test.part(0), name);
      if (inner == null) {
        return null;
      }
      // The members must be listed inside \old. The collection itself is only a reference, which
      // would lead to the present members.
      Term members = new Term(TermKind.JAVA, "$e.members(%s)", List.of(inner), inner.text());
      return new Term(TermKind.OLD, test.word(), List.of(members), "\\old(" + inner.text() + ")");
    } else if (!test.is(TermKind.CALL, "contains", "containsKey", "containsValue")
        || test.parts().size() != 2
        || !test.last().is(TermKind.NAME, name)) {
      return null;
    }
    Term owner = test.part(0).word().isEmpty() ? Term.literal("this") : test.part(0);
    String view = test.word().equals("containsKey") ? "keySet" : "values";
    return test.word().equals("contains")
        ? owner
        : new Term(TermKind.CALL, view, List.of(owner), owner.text() + "." + view + "()");
  }
}
