package lamport.translator.expr;

import lamport.translator.expr.Atom.Aggregate;
import lamport.translator.expr.Atom.Reduction;
import lamport.translator.expr.Atom.Symbol;
import lamport.translator.expr.Expr.Decision;
import org.checkerframework.checker.nullness.qual.Nullable;

/** Makes expressions about all processes, from a condition on one that a symbol stands for. */
public final class Quantifiers {
  private Quantifiers() {}

  public static Expr forAll(Symbol process, Expr condition) {
    if (!condition.mentions(process)) {
      return condition;
    }
    Expr only = onlyCandidate(process, condition.not());
    return only != null
        ? condition.with(process, only)
        : bind(Reduction.ALL, process, condition, Linear.of(0), 0, Linear.of(0)).equalTo(0).not();
  }

  public static Expr exists(Symbol process, Expr condition) {
    return forAll(process, condition.not()).not();
  }

  public static Expr count(Symbol process, Expr condition) {
    ExprTable table = condition.table;
    return condition.mentions(process)
        ? bind(Reduction.COUNT, process, condition, Linear.of(0), 0, Linear.of(0))
        : condition.choose(table.of(Symbol.N), table.of(0));
  }

  /** How many processes that meet the condition a loop visits before the one of its turn. */
  public static Expr countEarlier(Symbol turn, Expr condition) {
    return bind(
        Reduction.EARLIER, turn, condition, Linear.of(turn), turn.slot(), condition.table.context);
  }

  /** A process that meets the condition, if there is one. Each symbol makes its own choice. */
  public static Expr any(Symbol process, Expr condition) {
    Expr only = onlyCandidate(process, condition);
    return only != null
        ? only
        : bind(
            Reduction.ANY,
            process,
            condition,
            Linear.of(0),
            process.slot(),
            condition.table.context);
  }

  /** The process that meets a condition which no two processes can meet. */
  public static Expr theOne(Symbol process, Expr condition) {
    return bind(Reduction.ANY, process, condition, Linear.of(0), 0, Linear.of(0));
  }

  /** Returns p if the condition implies {@code process == p}, and otherwise null. */
  public static @Nullable Expr onlyCandidate(Symbol process, Expr condition) {
    ExprTable table = condition.table;
    for (Decision decision : condition.decisions()) {
      long factor = decision.sum().coefficientOf(process);
      Linear other = Linear.of(process).plus(-factor, decision.sum());
      if (decision.isEquality()
          && Math.abs(factor) == 1
          && other.isProcess()
          && !table.of(other).mentions(process)
          && condition.implies(table.of(decision)).isTrue()) {
        return table.of(other);
      }
    }
    return null;
  }

  /** Binds the first symbol that the condition lacks, so that equal aggregates get equal names. */
  static Expr bind(
      Reduction reduction, Symbol process, Expr condition, Linear at, int loop, Linear context) {
    Symbol bound = new Symbol(Symbol.FIRST_BOUND, true);
    while (!bound.equals(process) && condition.mentions(bound)) {
      bound = new Symbol(bound.slot() + 1, true);
    }
    ExprTable table = condition.table;
    Expr renamed = condition.with(process, table.of(bound));
    return table.of(new Aggregate(reduction, bound, renamed, at, loop, context));
  }
}
