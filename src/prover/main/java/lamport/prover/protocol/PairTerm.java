package lamport.prover.protocol;

import java.util.List;
import lamport.translator.expr.Expr;
import lamport.translator.expr.StateVariable;

/**
 * Something that a lemma can mention, about two processes p and q and a message m from p to q. A
 * side is 0 for p, or for the channel from p; and it is 1 for q.
 */
public sealed interface PairTerm {
  /** Whether it is a truth value. If not, it is a number. */
  default boolean isTruth() {
    return true;
  }

  default boolean isOfMessage() {
    return false;
  }

  /** Whether p has the lower id. */
  record IdOrder() implements PairTerm {}

  /** A number that is written out. */
  record Numeral(long value) implements PairTerm {
    @Override
    public boolean isTruth() {
      return false;
    }
  }

  /** A part of one process's state, in which {@link Symbol#INDEX} is the other process. */
  record OwnState(int side, Expr value, boolean isTruth) implements PairTerm {}

  /** Whether a channel has a message of one of these kinds. */
  record InFlight(int side, List<Integer> kinds) implements PairTerm {}

  /** Whether a channel that reorders has two or more messages of a kind. */
  record TwiceInFlight(int side, int kind) implements PairTerm {}

  /** Whether m is of a kind. */
  record IsKind(int kind) implements PairTerm {
    @Override
    public boolean isOfMessage() {
      return true;
    }
  }

  /** Whether a FIFO channel has a message of one of these kinds behind m. */
  record FollowedBy(List<Integer> kinds) implements PairTerm {
    @Override
    public boolean isOfMessage() {
      return true;
    }
  }

  /** A number in m. */
  record MessagePart(StateVariable part) implements PairTerm {
    @Override
    public boolean isTruth() {
      return false;
    }

    @Override
    public boolean isOfMessage() {
      return true;
    }
  }
}
