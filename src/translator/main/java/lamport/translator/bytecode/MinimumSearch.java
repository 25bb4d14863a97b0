package lamport.translator.bytecode;

import java.util.Map;
import java.util.Objects;
import java.util.function.Predicate;
import java.util.stream.Stream;
import lamport.translator.expr.Atom.Symbol;
import lamport.translator.expr.Expr;
import lamport.translator.expr.ExprTable;
import lamport.translator.expr.Quantifiers;
import lamport.translator.heap.HeapObject;
import lamport.translator.heap.Referent.ValueObject;
import lamport.translator.heap.Symbolic;
import lamport.translator.heap.Symbolic.Guarded;
import lamport.translator.heap.Symbolic.Opaque;
import lamport.translator.heap.Symbolic.Reference;
import lamport.translator.heap.Symbolic.Scalar;
import org.checkerframework.checker.nullness.qual.Nullable;

/**
 * A loop that keeps the best candidate so far, as in {@code if (stamp[p] < stamp[min]) min = p}. It
 * is exact about whether the own process wins. Any other winner is only known to be a candidate.
 */
final class MinimumSearch {
  /** Stands for whether an earlier turn has had a candidate. */
  final Symbol hasBest;

  /** Stands for the process of the best of those. */
  final Symbol best;

  private final ExprTable table;
  private final Symbol turn;

  /**
   * The conditions that the turn's process beats the starting value, and that it beats the best.
   */
  private @Nullable Expr isCandidate;

  private @Nullable Expr beatsBest;

  MinimumSearch(ExprTable table, Symbol turn) {
    this.table = table;
    this.turn = turn;
    hasBest = table.newSymbol(false);
    best = table.newSymbol(true);
  }

  /**
   * What a variable holds when the turn's process is the best, given what the first turn leaves in
   * it.
   */
  Symbolic valueOfTurn(Symbolic initial, Symbolic afterFirstTurn) {
    return afterFirstTurn.given(differ(afterFirstTurn, initial));
  }

  Symbolic atStartOfTurn(Symbolic initial, Symbolic ofTurn) {
    return Symbolic.choose(
        table.of(hasBest).equalTo(0), initial, ofTurn.with(turn, table.of(best)));
  }

  /** Forgets the trial before. */
  void reset() {
    isCandidate = null;
    beatsBest = null;
  }

  /**
   * Whether a turn either keeps a variable or puts in its own value, just when it does so for the
   * others.
   */
  boolean fits(
      Symbolic initial,
      Symbolic ofTurn,
      Symbolic after,
      Expr goesOn,
      Predicate<Expr> dependsOnCarried) {
    Symbolic first = after.given(goesOn).with(hasBest, table.of(0));
    Symbolic later = after.given(goesOn).with(hasBest, table.of(1));
    Expr candidate = differ(first, initial);
    Symbolic ofBest = ofTurn.with(turn, table.of(best));
    Expr beats = differ(later, ofBest);
    boolean fits =
        agree(goesOn.and(candidate), first, ofTurn)
            && agree(goesOn.and(candidate.not()), first, initial)
            && agree(goesOn.and(candidate).and(beats), later, ofTurn)
            && agree(goesOn.and(beats.not()), later, ofBest)
            && !candidate.isFalse()
            && !candidate.mentions(best)
            && Stream.of(new Scalar(candidate), new Scalar(beats), ofTurn)
                .noneMatch(value -> value.contains(dependsOnCarried, any -> false))
            && !ofTurn.contains(
                value -> value.mentions(best),
                referent -> referent instanceof HeapObject object && !object.isPermanent)
            && (isCandidate == null || (isCandidate.equals(candidate) && beats.equals(beatsBest)));
    if (fits) {
      isCandidate = candidate;
      beatsBest = beats;
    }
    return fits;
  }

  /**
   * Puts in the best so far. Any candidate may be that, so it suits only a condition that must
   * never hold.
   */
  Expr inAnyTurn(Expr condition, Expr isVisited) {
    if (isCandidate == null) {
      return condition;
    }
    Expr competes = isVisited.and(isCandidate);
    return condition
        .with(hasBest, Quantifiers.countEarlier(turn, competes).equalTo(0).not())
        .with(best, Quantifiers.any(best, competes.with(turn, table.of(best))));
  }

  boolean isMentionedIn(Expr value) {
    return value.mentions(hasBest) || value.mentions(best);
  }

  /** A variable's value after the loop. {@code direction} is as for a {@link LoopSummary}. */
  Symbolic atEnd(Symbolic initial, Symbolic ofTurn, Expr isVisited, int direction) {
    Expr self = table.of(Symbol.SELF);
    Expr other = table.of(turn);
    Expr competes = competes(other, isVisited);
    Expr isRival = competes.and(other.equalTo(self).not());
    Expr isLater = self.times(direction).lessThan(other.times(direction));
    Expr losesToIt = isLater.choose(beats(other, self), beats(self, other).not());
    Expr loses =
        competes(self, isVisited).implies(Quantifiers.exists(turn, isRival.and(losesToIt)));
    Expr winner = loses.choose(Quantifiers.any(turn, isRival), self);
    return Symbolic.choose(Quantifiers.exists(turn, competes), ofTurn.with(turn, winner), initial);
  }

  /** The condition that the comparison is not orderly enough for {@link #atEnd} to be right. */
  Expr isInconsistent(Expr isVisited, int direction) {
    Symbol one = table.newSymbol(true);
    Symbol two = table.newSymbol(true);
    Expr self = table.of(Symbol.SELF);
    Expr x = table.of(one);
    Expr y = table.of(two);
    Expr ownCompetes = competes(self, isVisited).and(x.equalTo(self).not());
    Expr outsiderWins = isVisited.with(turn, y).and(competes(y, isVisited).not()).and(beats(y, x));
    Expr isTied = table.truth(direction == 0).and(beats(self, x).equalTo(beats(x, self)));
    // If the own process beats just one of two others, the other of them must win between the two.
    Expr isIntransitive =
        competes(y, isVisited)
            .and(y.equalTo(self).not())
            .and(beats(self, x).equalTo(beats(self, y)).not())
            .and(beats(y, x).equalTo(beats(self, x)).not());
    Expr fault =
        competes(x, isVisited).and(outsiderWins.or(ownCompetes.and(isTied.or(isIntransitive))));
    return Quantifiers.exists(one, Quantifiers.exists(two, fault));
  }

  boolean isInUse() {
    return isCandidate != null;
  }

  private Expr competes(Expr process, Expr isVisited) {
    return isVisited.and(Objects.requireNonNull(isCandidate)).with(turn, process);
  }

  private Expr beats(Expr challenger, Expr holder) {
    Symbol held = table.newSymbol(true);
    return Objects.requireNonNull(beatsBest)
        .with(best, table.of(held))
        .with(turn, challenger)
        .with(held, holder);
  }

  private static boolean agree(Expr where, Symbolic one, Symbolic other) {
    return !(one instanceof Opaque || other instanceof Opaque)
        && Symbolic.choose(where, one, other).equals(other);
  }

  /** The condition that two values are not the same expression. */
  private Expr differ(Symbolic one, Symbolic other) {
    if (one instanceof Scalar left && other instanceof Scalar right) {
      return left.expr().combine(right.expr(), (x, y) -> table.truth(!x.equals(y)));
    } else if (!(one instanceof Reference) || !(other instanceof Reference)) {
      return table.of(0);
    }
    Expr differ = table.of(0);
    for (Guarded left : ((Reference) one).cases().values()) {
      for (Guarded right : ((Reference) other).cases().values()) {
        Expr inCase = table.truth(!left.referent().key().equals(right.referent().key()));
        if (left.referent() instanceof ValueObject mine
            && right.referent() instanceof ValueObject theirs) {
          for (Map.Entry<String, Symbolic> field : mine.fields().entrySet()) {
            inCase =
                inCase.or(
                    differ(
                        field.getValue(),
                        theirs.fields().getOrDefault(field.getKey(), Symbolic.NONE)));
          }
        }
        differ = differ.or(left.guard().and(right.guard()).and(inCase));
      }
    }
    return differ;
  }
}
