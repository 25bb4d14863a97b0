package lamport.prover.protocol;

import lamport.translator.expr.Expr;
import lamport.translator.expr.StateVariable;

/**
 * Something that a lemma can mention, about two processes p and q and the messages from p to q. A
 * side is 0 for p, or for the channel from p; and it is 1 for q. A message is 0 for m, and 1 for a
 * later one, n.
 */
public sealed interface PairTerm {
  /** Whether it is a truth value. If not, it is a number. */
  default boolean isTruth() {
    return true;
  }

  /**
   * Whether a lemma about so many messages may mention it. One about two messages mentions only
   * what never changes, so no step can break it for two messages that were there before.
   */
  default boolean fits(int messages) {
    return messages < 2;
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

  /** Whether the messages in a channel pass a test. */
  record InFlight(int side, KindTest test) implements PairTerm {}

  /** Whether a channel that reorders has two or more messages of a kind. */
  record TwiceInFlight(int side, int kind) implements PairTerm {}

  /** Whether a message is of a kind. */
  record IsKind(int message, int kind) implements PairTerm {
    @Override
    public boolean fits(int messages) {
      return message < messages;
    }
  }

  /** Whether the messages behind m in a FIFO channel pass a test. */
  record FollowedBy(KindTest test) implements PairTerm {
    @Override
    public boolean fits(int messages) {
      return messages == 1;
    }
  }

  /** A number in a message. */
  record MessagePart(int message, StateVariable part) implements PairTerm {
    @Override
    public boolean isTruth() {
      return false;
    }

    @Override
    public boolean fits(int messages) {
      return message < messages;
    }
  }
}
