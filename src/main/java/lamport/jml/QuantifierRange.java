package lamport.jml;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import lamport.source.Term;
import lamport.source.Term.Kind;
import org.checkerframework.checker.nullness.qual.Nullable;

/** Finds a finite set of values for a quantified variable, outside which no value matters. */
final class QuantifierRange {
  /** A limit that the conjunct at an index sets. */
  record Limit(Term term, boolean isStrict, int index) {}

  /** A collection that the conjunct at an index says the variable is in. */
  record Membership(Term collection, int index) {}

  /** What must be true of a value for it to matter, in the order of evaluation. */
  final List<Term> conjuncts;

  /** What is then left to evaluate. */
  final Term body;

  QuantifierRange(Term quantifier) {
    List<Term> all = new ArrayList<>(quantifier.part(quantifier.parts().size() - 2).conjuncts());
    Term rest = quantifier.last();
    if (quantifier.is(Kind.QUANTIFIER, "\\exists", "\\num_of")) {
      all.addAll(rest.conjuncts());
      rest = Term.TRUE;
    }
    while (quantifier.word().equals("\\forall") && rest.is(Kind.BINARY, "==>")) {
      all.addAll(rest.part(0).conjuncts());
      rest = rest.last();
    }
    conjuncts = all;
    body = rest;
  }

  /** The open variables are those that have no value yet, this one among them. */
  @Nullable Membership membership(String name, Set<String> open) {
    for (int i = 0; i < conjuncts.size(); i++) {
      Term collection = collectionOf(conjuncts.get(i), name);
      if (collection != null && !collection.mentions(open)) {
        return new Membership(collection, i);
      }
    }
    return null;
  }

  @Nullable Limit limit(String name, boolean isUpper, Set<String> open) {
    return limit(name, isUpper, open, new HashSet<>());
  }

  private @Nullable Limit limit(String name, boolean isUpper, Set<String> open, Set<String> tried) {
    List<Limit> limits = tried.add(name) ? limitsOf(name, isUpper) : List.of();
    for (Limit limit : limits) {
      if (!limit.term.mentions(open) && !limit.term.text().matches(".*\\.M(AX|IN)_VALUE")) {
        return limit;
      }
    }
    // In "i < j && j < n", the limit of j is one of i as well.
    for (Limit limit : limits) {
      boolean isOpen = limit.term.kind() == Kind.NAME && open.contains(limit.term.word());
      Limit further = isOpen ? limit(limit.term.word(), isUpper, open, tried) : null;
      if (further != null) {
        return new Limit(further.term, limit.isStrict || further.isStrict, further.index);
      }
    }
    return null;
  }

  private List<Limit> limitsOf(String name, boolean isUpper) {
    List<Limit> limits = new ArrayList<>();
    for (int i = 0; i < conjuncts.size(); i++) {
      Term test = conjuncts.get(i);
      for (int side = 0; side < 2 && test.is(Kind.BINARY, "<", "<=", ">", ">=", "=="); side++) {
        boolean isBelow = test.word().startsWith(side == 0 ? "<" : ">");
        if (test.part(side).is(Kind.NAME, name)
            && (test.word().equals("==") || isBelow == isUpper)) {
          limits.add(new Limit(test.part(1 - side), test.word().length() == 1, i));
        }
      }
    }
    return limits;
  }

  private static @Nullable Term collectionOf(Term test, String name) {
    if (test.kind() == Kind.OLD) {
      Term inner = collectionOf(test.part(0), name);
      if (inner == null) {
        return null;
      }
      // The members are listed at entry, since the collection itself would have its new ones.
      Term members = new Term(Kind.JAVA, "$e.members(%s)", List.of(inner), inner.text());
      return new Term(Kind.OLD, test.word(), List.of(members), "\\old(" + inner.text() + ")");
    } else if (!test.is(Kind.CALL, "contains", "containsKey", "containsValue")
        || test.parts().size() != 2
        || !test.last().is(Kind.NAME, name)) {
      return null;
    }
    Term owner = test.part(0).word().isEmpty() ? Term.literal("this") : test.part(0);
    String view = test.word().equals("containsKey") ? "keySet" : "values";
    return test.word().equals("contains")
        ? owner
        : new Term(Kind.CALL, view, List.of(owner), owner.text() + "." + view + "()");
  }
}
