package lamport.translator.expr;

import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.function.Supplier;
import lamport.translator.expr.Atom.Read;
import lamport.translator.expr.Atom.Symbol;
import lamport.translator.expr.Expr.Branch;
import lamport.translator.expr.Expr.Decision;
import lamport.translator.expr.Expr.Leaf;
import org.checkerframework.checker.nullness.qual.Nullable;

/** Makes the expressions of one translation, each only once. It is for one thread. */
public final class ExprTable {
  /** Thrown when the expressions outgrow what a proof could use. */
  public static final class TooManyCases extends RuntimeException {}

  private static final int MOST_STEPS = 2_000_000;
  private static final Linear SELF_MINUS_PEER =
      Linear.of(Symbol.SELF).plus(-1, Linear.of(Symbol.PEER));

  private final Map<Linear, Leaf> leaves = new HashMap<>();
  private final Map<List<Object>, Branch> branches = new HashMap<>();
  private final Map<List<Object>, Decision> decisions = new HashMap<>();
  private final Map<Atom, Integer> atomRanks = new HashMap<>();
  private final Map<List<Expr>, Expr> chosen = new HashMap<>();
  private final Map<List<Expr>, Expr> restricted = new HashMap<>();
  private int symbols;

  /**
   * Stands for the turns that are running. Each has its own factor, so no two lists give one sum.
   */
  Linear context = Linear.of(0);

  public Expr of(Linear sum) {
    return leaves.computeIfAbsent(sum, key -> new Leaf(this, key));
  }

  public Expr of(long constant) {
    return of(Linear.of(constant));
  }

  public Expr of(Atom atom) {
    return of(Linear.of(atom));
  }

  public Expr truth(boolean value) {
    return of(value ? 1 : 0);
  }

  /** A variable's value. The index counts only if the variable has a cell per process. */
  public Expr read(StateVariable variable, Symbol index) {
    Expr value = of(new Read(variable, variable.isPerProcess() ? Linear.of(index) : null));
    int last = variable.values().size() - 1;
    Expr cases = last < 0 ? value : of(last);
    for (int one = last - 1; one >= 0; one--) {
      cases = value.equalTo(one).choose(of(one), cases);
    }
    return cases;
  }

  /** A new symbol, for the turn of a loop or for a value that it carries. */
  public Symbol newSymbol(boolean isProcess) {
    return new Symbol(--symbols, isProcess);
  }

  /**
   * Runs code that stands for many runs, one for each value of the symbols. Each makes its own
   * choices.
   */
  public <T> T forEachValueOf(List<Symbol> processes, Supplier<T> code) {
    Linear outer = context;
    processes.forEach(process -> context = Linear.of(process).plus(2, context));
    try {
      return code.get();
    } finally {
      context = outer;
    }
  }

  Expr less(Linear left, Linear right) {
    if (left.isConstant() && right.isConstant()) {
      return truth(left.constant < right.constant);
    }
    Linear difference = left.plus(-1, right);
    Linear opposite = difference.negated().plus(-1);
    if (difference.isAlwaysNegative() || opposite.isAlwaysNegative()) {
      return truth(difference.isAlwaysNegative());
    }
    return isNormal(difference) ? test(difference, false) : test(opposite, false).not();
  }

  Expr equal(Linear left, Linear right) {
    if (left.equals(right) || (left.isConstant() && right.isConstant())) {
      return truth(left.equals(right));
    }
    Linear difference = left.plus(-1, right);
    Linear opposite = difference.negated();
    if (difference.isAlwaysNegative()
        || opposite.isAlwaysNegative()
        || difference.equals(SELF_MINUS_PEER)
        || opposite.equals(SELF_MINUS_PEER)) {
      return of(0);
    }
    return test(isNormal(difference) ? difference : opposite, true);
  }

  /** The truth value of a decision. */
  public Expr of(Decision decision) {
    return branch(decision, of(1), of(0));
  }

  Expr choose(Expr condition, Expr then, Expr otherwise) {
    if (condition instanceof Leaf || then == otherwise) {
      return condition.isFalse() ? otherwise : then;
    }
    List<Expr> key = List.of(condition, then, otherwise);
    Expr known = chosen.get(key);
    if (known == null) {
      Decision first = first(condition, then, otherwise);
      known =
          branch(
              first,
              choose(ifTrue(condition, first), ifTrue(then, first), ifTrue(otherwise, first)),
              choose(ifFalse(condition, first), ifFalse(then, first), ifFalse(otherwise, first)));
      chosen.put(key, known);
      if (chosen.size() > MOST_STEPS) {
        throw new TooManyCases();
      }
    }
    return known;
  }

  Expr combine(Expr left, Expr right, BiFunction<Linear, Linear, Expr> operation) {
    return combine(left, right, operation, new HashMap<>());
  }

  private Expr combine(
      Expr left,
      Expr right,
      BiFunction<Linear, Linear, Expr> operation,
      Map<List<Expr>, Expr> done) {
    if (left instanceof Leaf one && right instanceof Leaf other) {
      return operation.apply(one.sum, other.sum);
    }
    List<Expr> key = List.of(left, right);
    Expr known = done.get(key);
    if (known == null) {
      Decision first = first(left, right);
      known =
          choose(
              of(first),
              combine(ifTrue(left, first), ifTrue(right, first), operation, done),
              combine(ifFalse(left, first), ifFalse(right, first), operation, done));
      done.put(key, known);
    }
    return known;
  }

  /** The "restrict" operator of Coudert and Madre. It never adds a decision. */
  Expr restrict(Expr value, Expr care) {
    if (!(value instanceof Branch top) || care instanceof Leaf) {
      return value;
    }
    List<Expr> key = List.of(value, care);
    Expr known = restricted.get(key);
    if (known == null) {
      Decision first = first(value, care);
      Expr careIfTrue = ifTrue(care, first);
      Expr careIfFalse = ifFalse(care, first);
      if (first.rank() != top.decision.rank()) {
        known = restrict(value, careIfTrue.or(careIfFalse));
      } else if (careIfTrue.isFalse()) {
        known = restrict(top.otherwise, careIfFalse);
      } else if (careIfFalse.isFalse()) {
        known = restrict(top.then, careIfTrue);
      } else {
        known = branch(first, restrict(top.then, careIfTrue), restrict(top.otherwise, careIfFalse));
      }
      restricted.put(key, known);
    }
    return known;
  }

  /** Of a sum and its negation, exactly one is normal. So each comparison has one form. */
  private boolean isNormal(Linear sum) {
    for (Atom atom : sum.atoms) {
      atomRanks.putIfAbsent(atom, atomRanks.size());
    }
    Comparator<Atom> byRank = Comparator.comparingInt(atom -> atomRanks.getOrDefault(atom, 0));
    return sum.coefficientOf(Arrays.stream(sum.atoms).min(byRank).orElseThrow()) > 0;
  }

  private Expr test(Linear sum, boolean isEquality) {
    int rank = decisions.size();
    return of(
        decisions.computeIfAbsent(
            List.of(sum, isEquality), key -> new Decision(sum, isEquality, rank)));
  }

  private Expr branch(Decision decision, Expr then, Expr otherwise) {
    return then == otherwise
        ? then
        : branches.computeIfAbsent(
            List.of(decision.rank(), then, otherwise),
            key -> new Branch(this, decision, then, otherwise));
  }

  private static Decision first(Expr... candidates) {
    @Nullable Decision first = null;
    for (Expr one : candidates) {
      if (one instanceof Branch top && (first == null || top.decision.rank() < first.rank())) {
        first = top.decision;
      }
    }
    if (first == null) {
      throw new IllegalArgumentException("there is no decision");
    }
    return first;
  }

  private static Expr ifTrue(Expr value, Decision decision) {
    return value instanceof Branch top && top.decision.rank() == decision.rank() ? top.then : value;
  }

  private static Expr ifFalse(Expr value, Decision decision) {
    return value instanceof Branch top && top.decision.rank() == decision.rank()
        ? top.otherwise
        : value;
  }
}
