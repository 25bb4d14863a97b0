package lamport.translator.expr;

import lamport.translator.expr.Atom.Aggregate;
import lamport.translator.expr.Atom.Read;
import lamport.translator.expr.Atom.Reduction;
import lamport.translator.expr.Atom.Symbol;
import lamport.translator.expr.Expr.Branch;
import lamport.translator.expr.Expr.Leaf;

/** Evaluates expressions for one process of a given number. Its fields may be set between calls. */
public final class Valuation {
  private static final int MOST_SYMBOLS = 32;

  public final int processes;

  /** A variable's cell for process p is at {@code slot * processes + p}. A scalar has cell 0. */
  public long[] state = {};

  /** The message received, by the slots of its variables. */
  public long[] message = {};

  /** For each process, when loops visit it. Lower numbers come first. */
  public final int[] visitingOrder;

  private final long[] symbols = new long[MOST_SYMBOLS];

  public Valuation(int processes) {
    this.processes = processes;
    symbols[Symbol.N.slot()] = processes;
    visitingOrder = new int[processes];
    for (int p = 0; p < processes; p++) {
      visitingOrder[p] = p;
    }
  }

  public Valuation set(Symbol symbol, int value) {
    symbols[symbol.slot()] = value;
    return this;
  }

  public boolean holds(Expr condition) {
    return of(condition) != 0;
  }

  public long of(Expr value) {
    Expr rest = value;
    while (rest instanceof Branch branch) {
      long sum = of(branch.decision.sum());
      rest = (branch.decision.isEquality() ? sum == 0 : sum < 0) ? branch.then : branch.otherwise;
    }
    return of(((Leaf) rest).sum);
  }

  public long of(Linear sum) {
    long total = sum.constant;
    for (int at = 0; at < sum.atoms.length; at++) {
      total += sum.factors[at] * of(sum.atoms[at]);
    }
    return total;
  }

  private long of(Atom atom) {
    if (atom instanceof Symbol symbol) {
      return symbols[symbol.slot()];
    } else if (atom instanceof Read read) {
      int slot = read.variable().slot();
      Linear index = read.index();
      // An index that is no process is a failure of its own, so any value will do.
      int cell = index == null ? 0 : Math.floorMod(of(index), processes);
      return read.variable().isInMessage() ? message[slot] : state[slot * processes + cell];
    }
    return of((Aggregate) atom);
  }

  private long of(Aggregate aggregate) {
    int slot = aggregate.bound().slot();
    long outer = symbols[slot];
    int end =
        aggregate.reduction() == Reduction.EARLIER
            ? visitingOrder[Math.floorMod(of(aggregate.at()), processes)]
            : Integer.MAX_VALUE;
    int count = 0;
    int first = 0;
    for (int p = 0; p < processes; p++) {
      symbols[slot] = p;
      if (visitingOrder[p] < end && holds(aggregate.condition())) {
        first = count == 0 || visitingOrder[p] < visitingOrder[first] ? p : first;
        count++;
      }
    }
    symbols[slot] = outer;
    return switch (aggregate.reduction()) {
      case ALL -> count == processes ? 1 : 0;
      case ANY -> first;
      default -> count;
    };
  }
}
