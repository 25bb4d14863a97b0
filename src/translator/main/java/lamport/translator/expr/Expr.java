package lamport.translator.expr;

import java.util.LinkedHashSet;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Function;
import lamport.translator.expr.Atom.Aggregate;
import lamport.translator.expr.Atom.Read;
import lamport.translator.expr.Atom.Symbol;
import org.checkerframework.checker.nullness.qual.Nullable;

/**
 * An integer expression. As in bytecode, false is 0 and true is 1. Expressions of one {@link
 * ExprTable} that have the same form are the same object.
 */
public abstract sealed class Expr {
  /** A comparison of a sum with 0, by {@code ==} or by {@code <}. Lower ranks are tested first. */
  public record Decision(Linear sum, boolean isEquality, int rank) {}

  /** An expression without decisions. */
  public static final class Leaf extends Expr {
    public final Linear sum;

    Leaf(ExprTable table, Linear sum) {
      super(table);
      this.sum = sum;
    }
  }

  /** The expression {@code decision ? then : otherwise}. */
  public static final class Branch extends Expr {
    public final Decision decision;
    public final Expr then;
    public final Expr otherwise;

    Branch(ExprTable table, Decision decision, Expr then, Expr otherwise) {
      super(table);
      this.decision = decision;
      this.then = then;
      this.otherwise = otherwise;
    }
  }

  public final ExprTable table;

  private @Nullable Set<Atom> atoms;
  private @Nullable Set<Linear> leaves;

  private Expr(ExprTable table) {
    this.table = table;
  }

  public boolean is(long constant) {
    return this instanceof Leaf leaf && leaf.sum.isConstant() && leaf.sum.constant == constant;
  }

  public boolean isFalse() {
    return is(0);
  }

  public boolean isTrue() {
    return is(1);
  }

  /** Whether it can be nothing but 0 or 1. */
  public boolean isTruthValue() {
    return leaves().stream().allMatch(sum -> sum.isConstant() && (sum.constant | 1) == 1);
  }

  /** The expression {@code this ? then : otherwise}. This must be a truth value. */
  public Expr choose(Expr then, Expr otherwise) {
    return table.choose(this, then, otherwise);
  }

  public Expr not() {
    return choose(table.of(0), table.of(1));
  }

  public Expr and(Expr other) {
    return choose(other, table.of(0));
  }

  public Expr or(Expr other) {
    return choose(table.of(1), other);
  }

  public Expr implies(Expr other) {
    return choose(other, table.of(1));
  }

  public Expr plus(Expr other) {
    return combine(other, (left, right) -> table.of(left.plus(1, right)));
  }

  public Expr minus(Expr other) {
    return combine(other, (left, right) -> table.of(left.plus(-1, right)));
  }

  public Expr times(long factor) {
    return mapLeaves(sum -> table.of(Linear.of(0).plus(factor, sum)));
  }

  public Expr lessThan(Expr other) {
    return combine(other, table::less);
  }

  public Expr equalTo(Expr other) {
    return combine(other, table::equal);
  }

  public Expr equalTo(long constant) {
    return equalTo(table.of(constant));
  }

  /** Applies an operation to the two sums that this and another expression can be at once. */
  public Expr combine(Expr other, BiFunction<Linear, Linear, Expr> operation) {
    return table.combine(this, other, operation);
  }

  public Expr mapLeaves(Function<Linear, Expr> operation) {
    return combine(table.of(0), (sum, unused) -> operation.apply(sum));
  }

  /** A simpler expression that has the same value wherever a condition is true. */
  public Expr given(Expr condition) {
    return table.restrict(this, condition);
  }

  /** This expression with a value in place of a symbol. */
  public Expr with(Symbol symbol, Expr value) {
    return mentions(symbol)
        ? new ExprRewriter(table, atom -> atom.equals(symbol) ? value : null).apply(this)
        : this;
  }

  /** This expression with other values for variables. A cell's value is in terms of its index. */
  public Expr withValues(Function<StateVariable, @Nullable Expr> values) {
    return new ExprRewriter(
            table,
            atom -> {
              if (!(atom instanceof Read read)) {
                return null;
              }
              Expr value = values.apply(read.variable());
              Linear index = read.index();
              return value == null || index == null
                  ? value
                  : value.with(Symbol.INDEX, table.of(index).withValues(values));
            })
        .apply(this);
  }

  public boolean mentions(Atom atom) {
    return atoms().contains(atom);
  }

  /** The sums that it can be. */
  public Set<Linear> leaves() {
    Set<Linear> known = leaves;
    if (known == null) {
      known = new LinkedHashSet<>();
      if (this instanceof Branch branch) {
        known.addAll(branch.then.leaves());
        known.addAll(branch.otherwise.leaves());
      } else {
        known.add(((Leaf) this).sum);
      }
      leaves = known;
    }
    return known;
  }

  /** All its atoms, including those inside indices and aggregates. */
  public Set<Atom> atoms() {
    Set<Atom> known = atoms;
    if (known == null) {
      known = new LinkedHashSet<>();
      if (this instanceof Branch branch) {
        addAtoms(branch.decision.sum(), known);
        known.addAll(branch.then.atoms());
        known.addAll(branch.otherwise.atoms());
      } else {
        addAtoms(((Leaf) this).sum, known);
      }
      atoms = known;
    }
    return known;
  }

  /** Its decisions, without those inside aggregates. */
  public Set<Decision> decisions() {
    Set<Decision> found = new LinkedHashSet<>();
    addDecisions(new LinkedHashSet<>(), found);
    return found;
  }

  private void addDecisions(Set<Expr> visited, Set<Decision> found) {
    if (this instanceof Branch branch && visited.add(this)) {
      found.add(branch.decision);
      branch.then.addDecisions(visited, found);
      branch.otherwise.addDecisions(visited, found);
    }
  }

  private static void addAtoms(Linear sum, Set<Atom> found) {
    for (Atom atom : sum.atoms) {
      found.add(atom);
      Linear index = atom instanceof Read read ? read.index() : null;
      if (index != null) {
        addAtoms(index, found);
      } else if (atom instanceof Aggregate aggregate) {
        found.add(aggregate.bound());
        found.addAll(aggregate.condition().atoms());
        addAtoms(aggregate.at(), found);
        addAtoms(aggregate.context(), found);
      }
    }
  }
}
