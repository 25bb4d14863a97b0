package lamport.prover.inference;

import java.util.ArrayList;
import java.util.List;
import lamport.prover.protocol.PairLiteral;
import lamport.prover.protocol.PairLiteral.Claimed;
import lamport.prover.protocol.PairTerm;
import lamport.prover.protocol.PairTerm.Numeral;
import lamport.prover.protocol.PairTerm.OwnState;
import lamport.prover.protocol.ProofSetting;
import lamport.translator.expr.Atom.Read;
import lamport.translator.expr.Atom.Symbol;
import lamport.translator.system.MutexSystem;
import lamport.translator.system.Trigger;

/** Chooses the terms and the literals from which lemmas are made. */
final class Vocabulary {
  final ProofSetting setting;

  /** Those that are better in a lemma come first. */
  final List<PairLiteral> literals = new ArrayList<>();

  private final MutexSystem system;
  private final List<PairTerm> terms;

  private Vocabulary(ProofSetting setting) {
    this.setting = setting;
    system = setting.system();
    terms = setting.terms();
  }

  /** With the clock, the vocabulary also has what only the Clock Condition needs. */
  static Vocabulary of(MutexSystem system, boolean isReordering, boolean withClock) {
    List<PairTerm> terms = new TermChoice(system, withClock).terms(isReordering);
    Vocabulary vocabulary = new Vocabulary(new ProofSetting(system, isReordering, terms));
    vocabulary.addLiterals();
    return vocabulary;
  }

  private void addLiterals() {
    for (int at = 0; at < terms.size(); at++) {
      if (terms.get(at).isTruth() && at > 0) {
        literals.add(new PairLiteral(Claimed.TRUE, at, at, false));
        literals.add(new PairLiteral(Claimed.TRUE, at, at, true));
      }
    }
    addComparisons(Claimed.LESS, false);
    addComparisons(Claimed.EQUAL, false);
    addComparisons(Claimed.LESS, true);
    addComparisons(Claimed.PRECEDES, false);
    addComparisons(Claimed.PRECEDES, true);
    addComparisons(Claimed.EQUAL, true);
    literals.add(new PairLiteral(Claimed.TRUE, 0, 0, false));
    literals.add(new PairLiteral(Claimed.TRUE, 0, 0, true));
  }

  /** Whether a lemma about so many messages may have the literal. */
  boolean fits(PairLiteral literal, int messages) {
    return terms.get(literal.left()).fits(messages)
        && terms.get(literal.right()).fits(messages)
        && (messages < 2 || literal.relation() != Claimed.PRECEDES);
  }

  private void addComparisons(Claimed relation, boolean isNegated) {
    for (int left = 0; left < terms.size(); left++) {
      for (int right = 0; right < terms.size(); right++) {
        PairLiteral literal = new PairLiteral(relation, left, right, isNegated);
        if ((fits(literal, 1) || fits(literal, 2)) && isWorthTrying(literal)) {
          literals.add(literal);
        }
      }
    }
  }

  private boolean isWorthTrying(PairLiteral literal) {
    PairTerm left = terms.get(literal.left());
    PairTerm right = terms.get(literal.right());
    boolean hasNumeral = left instanceof Numeral || right instanceof Numeral;
    if (left.isTruth()
        || right.isTruth()
        || left.equals(right)
        || (left instanceof Numeral && right instanceof Numeral)) {
      return false;
    } else if (isIdentity(left) || isIdentity(right)) {
      return literal.relation() == Claimed.EQUAL
          && literal.left() < literal.right()
          && isIdentity(left)
          && isIdentity(right)
          && ((OwnState) left).side() == ((OwnState) right).side();
    }
    return switch (literal.relation()) {
      // A third process can raise a clock at any time, so a lemma may only say that it is large.
      case LESS -> !isClock(literal.isNegated() ? right : left);
      case EQUAL -> literal.left() < literal.right() && !isClock(left) && !isClock(right);
      default -> !hasNumeral && !isClock(left) && !isClock(right);
    };
  }

  static boolean isIdentity(PairTerm term) {
    return term instanceof OwnState own
        && own.value().atoms().stream()
            .anyMatch(atom -> atom instanceof Read read && read.variable().name().contains("#"));
  }

  private boolean isClock(PairTerm term) {
    if (!(term instanceof OwnState own)
        || own.value().mentions(Symbol.INDEX)
        || own.value().mentions(Symbol.SELF)) {
      return false;
    }
    return system.on(Trigger.RECEIVE).stream()
        .flatMap(step -> step.after(own.value()).minus(own.value()).leaves().stream())
        .anyMatch(change -> change.isConstant() && change.constant > 0);
  }
}
