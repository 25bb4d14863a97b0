package lamport.prover.inference;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Collectors;
import lamport.prover.protocol.KindTest;
import lamport.prover.protocol.KindTest.AnyOfKinds;
import lamport.prover.protocol.KindTest.KindPair;
import lamport.prover.protocol.Lemma;
import lamport.prover.protocol.PairLiteral;
import lamport.prover.protocol.PairLiteral.Claimed;
import lamport.prover.protocol.PairTerm;
import lamport.prover.protocol.PairTerm.FollowedBy;
import lamport.prover.protocol.PairTerm.IdOrder;
import lamport.prover.protocol.PairTerm.InFlight;
import lamport.prover.protocol.PairTerm.IsKind;
import lamport.prover.protocol.PairTerm.MessagePart;
import lamport.prover.protocol.PairTerm.Numeral;
import lamport.prover.protocol.PairTerm.OwnState;
import lamport.prover.protocol.PairTerm.TwiceInFlight;
import lamport.prover.protocol.ProofSetting;
import lamport.translator.expr.Atom;
import lamport.translator.expr.Atom.Aggregate;
import lamport.translator.expr.Atom.Read;
import lamport.translator.expr.Atom.Symbol;
import lamport.translator.expr.Expr;
import lamport.translator.expr.Linear;
import lamport.translator.expr.StateVariable;
import lamport.translator.system.MutexSystem;

/** Puts lemmas and their terms into words, with the names of the class's own fields. */
record LemmaText(ProofSetting setting, List<String> sides) {
  private static final List<String> MESSAGES = List.of("m", "n");
  private static final List<String> QUANTIFIERS =
      List.of("", "for each m in p->q: ", "for each m before n in p->q: ");

  LemmaText(ProofSetting setting) {
    this(setting, List.of("p", "q"));
  }

  /** A lemma holds for any two processes, so the one that it mentions first may be called p. */
  String startingWithP(Lemma lemma) {
    String swapped = new LemmaText(setting, List.of("q", "p")).of(lemma);
    return lemma.messages() == 0 && swapped.compareTo(of(lemma)) < 0 ? swapped : of(lemma);
  }

  /** As in "if p is waiting, then p.request <= p.clock". */
  String of(Lemma lemma) {
    List<PairLiteral> literals = new ArrayList<>(lemma.literals());
    // What is negated reads best as a condition, and a comparison as the conclusion.
    literals.sort(
        Comparator.comparing((PairLiteral one) -> one.relation() != Claimed.TRUE)
            .thenComparing(one -> !one.isNegated()));
    PairLiteral last = literals.remove(literals.size() - 1);
    String conditions =
        literals.stream()
            .map(one -> of(one, !one.isNegated()))
            .collect(Collectors.joining(" and "));
    String text =
        (literals.isEmpty() ? "" : "if " + conditions + ", then ") + of(last, last.isNegated());
    return QUANTIFIERS.get(lemma.messages()) + text;
  }

  /** The name of a number, or a sentence that says a truth value or its opposite. */
  String of(PairTerm term, boolean isNegated) {
    String not = isNegated ? "not " : "";
    if (term instanceof IdOrder) {
      return sides.get(isNegated ? 1 : 0) + " < " + sides.get(isNegated ? 0 : 1);
    } else if (term instanceof Numeral numeral) {
      return String.valueOf(numeral.value());
    } else if (term instanceof InFlight in) {
      return channel(in.side()) + " has " + (isNegated ? "no " : "some ") + kinds(in.test());
    } else if (term instanceof TwiceInFlight twice) {
      return channel(twice.side())
          + " has "
          + (isNegated ? "at most one " : "more than one ")
          + kind(twice.kind());
    } else if (term instanceof IsKind is) {
      return MESSAGES.get(is.message()) + " is " + not + kind(is.kind());
    } else if (term instanceof FollowedBy later) {
      return (isNegated ? "no " : "some ") + kinds(later.test()) + " follows m";
    } else if (term instanceof MessagePart number) {
      return MESSAGES.get(number.message()) + number.part().name();
    }
    OwnState own = (OwnState) term;
    return of(own.value(), sides.get(own.side()), sides.get(1 - own.side()), isNegated);
  }

  private String of(PairLiteral literal, boolean isNegated) {
    List<PairTerm> terms = setting.terms();
    if (literal.relation() == Claimed.TRUE) {
      return of(terms.get(literal.left()), isNegated);
    }
    String left = of(terms.get(literal.left()), false);
    String right = of(terms.get(literal.right()), false);
    boolean isNumeralFirst = terms.get(literal.left()) instanceof Numeral;
    return switch (literal.relation()) {
      case EQUAL -> left + (isNegated ? " != " : " == ") + right;
      case LESS ->
          isNumeralFirst
              ? right + (isNegated ? " <= " : " > ") + left
              : left + (isNegated ? " >= " : " < ") + right;
      default ->
          "(%s, %s) %s (%s, %s)"
              .formatted(left, sides.get(0), isNegated ? ">" : "<", right, sides.get(1));
    };
  }

  private String of(Expr value, String owner, String other, boolean isNegated) {
    for (Atom atom : value.atoms()) {
      if (atom instanceof Aggregate all) {
        Expr ofOther = all.condition().with(all.bound(), value.table.of(Symbol.INDEX));
        Expr isOther = value.table.of(Symbol.INDEX).equalTo(value.table.of(Symbol.SELF)).not();
        return "("
            + of(ofOther.given(isOther), owner, "r", isNegated)
            + (isNegated ? " for some" : " for every")
            + " other r)";
      } else if (atom instanceof Read read) {
        StateVariable variable = read.variable();
        Symbol index = Linear.of(Symbol.SELF).equals(read.index()) ? Symbol.SELF : Symbol.INDEX;
        String name =
            owner + variable.nameAt(index.equals(Symbol.SELF) ? owner : other).replace(".#", ".");
        Expr cases = value.table.read(variable, index);
        for (int one = 0; one < variable.values().size(); one++) {
          if (value.equals(cases.equalTo(one))) {
            return isValue(variable, name, one, isNegated);
          }
        }
        return name;
      }
    }
    throw new IllegalArgumentException("this term reads no variable");
  }

  private static String isValue(StateVariable variable, String name, int value, boolean isNegated) {
    List<String> values = variable.values();
    if (variable.equals(MutexSystem.PHASE)) {
      return name.charAt(0) + " is " + (isNegated ? "not " : "") + values.get(value);
    }
    boolean isSecond = (value == 1) != isNegated;
    if (name.contains(" counts ")) {
      return isSecond ? name : name.replace(" counts ", " does not count ");
    } else if (values.equals(StateVariable.TRUTH)) {
      return isSecond ? name : "!" + name;
    } else if (values.size() == 2 && values.get(0).equals("null")) {
      return name.endsWith("]")
          ? name.replaceFirst("\\[(.)]$", isSecond ? " has $1" : " lacks $1")
          : name + (isSecond ? " != null" : " == null");
    }
    return values.size() == 2 && !values.contains("another number")
        ? name + " == " + values.get(isSecond ? 1 : 0)
        : values.size() == 2
            ? name + (isSecond ? " != " : " == ") + values.get(0)
            : name + (isNegated ? " != " : " == ") + values.get(value);
  }

  private String kinds(KindTest test) {
    if (test instanceof KindPair pair) {
      return kind(pair.first()) + " ahead of every " + kind(pair.second());
    }
    List<Integer> kinds = ((AnyOfKinds) test).kinds();
    return kinds.size() == 1 ? kind(kinds.get(0)) : "protocol message";
  }

  private String kind(int number) {
    return setting.system().kinds().get(number).name();
  }

  private String channel(int side) {
    return sides.get(side) + "->" + sides.get(1 - side);
  }
}
