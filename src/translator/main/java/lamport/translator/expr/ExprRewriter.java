package lamport.translator.expr;

import java.util.HashMap;
import java.util.Map;
import java.util.function.Function;
import lamport.translator.expr.Atom.Aggregate;
import lamport.translator.expr.Atom.Read;
import lamport.translator.expr.Atom.Symbol;
import lamport.translator.expr.Expr.Branch;
import lamport.translator.expr.Expr.Leaf;
import org.checkerframework.checker.nullness.qual.Nullable;

/** Replaces atoms in an expression, all at once. */
final class ExprRewriter {
  private final ExprTable table;

  /** Gives null for an atom that stays. */
  private final Function<Atom, @Nullable Expr> replacement;

  private final Map<Expr, Expr> expressions = new HashMap<>();
  private final Map<Atom, Expr> atoms = new HashMap<>();

  ExprRewriter(ExprTable table, Function<Atom, @Nullable Expr> replacement) {
    this.table = table;
    this.replacement = replacement;
  }

  Expr apply(Expr value) {
    Expr known = expressions.get(value);
    if (known == null) {
      if (value instanceof Branch branch) {
        Expr sum = apply(branch.decision.sum());
        Expr truth = branch.decision.isEquality() ? sum.equalTo(0) : sum.lessThan(table.of(0));
        known = truth.choose(apply(branch.then), apply(branch.otherwise));
      } else {
        known = apply(((Leaf) value).sum);
      }
      expressions.put(value, known);
    }
    return known;
  }

  private Expr apply(Linear sum) {
    Expr total = table.of(sum.constant);
    for (int at = 0; at < sum.atoms.length; at++) {
      Expr known = atoms.get(sum.atoms[at]);
      if (known == null) {
        known = apply(sum.atoms[at]);
        atoms.put(sum.atoms[at], known);
      }
      total = total.plus(known.times(sum.factors[at]));
    }
    return total;
  }

  private Expr apply(Atom atom) {
    Expr replaced = replacement.apply(atom);
    Linear index = atom instanceof Read read ? read.index() : null;
    if (replaced != null) {
      return replaced;
    } else if (index != null) {
      return apply(index).mapLeaves(at -> table.of(new Read(((Read) atom).variable(), at)));
    } else if (atom instanceof Aggregate aggregate
        && table.of(atom).atoms().stream().anyMatch(inner -> isReplaced(inner, aggregate))) {
      return apply(aggregate);
    }
    return table.of(atom);
  }

  /** The bound symbol is renamed first, so that nothing that is put in can be confused with it. */
  private Expr apply(Aggregate aggregate) {
    Symbol process = table.newSymbol(true);
    Expr condition = apply(aggregate.condition().with(aggregate.bound(), table.of(process)));
    return switch (aggregate.reduction()) {
      case ALL -> Quantifiers.forAll(process, condition);
      case COUNT -> Quantifiers.count(process, condition);
      default ->
          apply(aggregate.at())
              .combine(
                  apply(aggregate.context()),
                  (at, context) ->
                      Quantifiers.bind(
                          aggregate.reduction(),
                          process,
                          condition,
                          at,
                          aggregate.loop(),
                          context));
    };
  }

  private boolean isReplaced(Atom inner, Aggregate aggregate) {
    return !inner.equals(aggregate.bound()) && replacement.apply(inner) != null;
  }
}
