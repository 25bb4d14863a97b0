package lamport.checker.embedded;

import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;
import lamport.checker.embedded.Slots.Budget;
import lamport.semantics.Action;
import lamport.semantics.Action.NetworkEffect;

/** A problem's actions, with the bit masks and budgets that the search needs precomputed. */
final class Moves {
  /** One action. Its index is also its bit in the masks of actions. */
  record Move(Action action, int index, NetworkEffect kind, Budget budget) {}

  final Move[] all;

  /** The actions that are not local, and that the scope allows. */
  final Move[] others;

  // Masks with a bit for each action of that kind.
  final int local;
  final int fairLocal;
  final int timeouts;
  final int onMessages;
  private final int unlimited;

  /** The actions whose budgets are counted in a slot of the state. */
  private final Move[] counted;

  final boolean deliversFairly;
  final boolean mayCrash;

  Moves(List<Action> actions, Slots slots) {
    if (actions.size() > StepCode.MOST_ACTIONS) {
      throw new IllegalArgumentException("a problem has too many actions for this engine");
    }
    all =
        actions.stream()
            .map(one -> new Move(one, actions.indexOf(one), one.kind, slots.budgetOf(one)))
            .toArray(Move[]::new);
    others =
        Stream.of(all)
            .filter(
                one ->
                    one.kind != NetworkEffect.LOCAL
                        && (one.budget.size() > 0 || one.kind == NetworkEffect.TIMEOUT))
            .toArray(Move[]::new);
    local = bits(all, one -> one.kind == NetworkEffect.LOCAL && one.budget.size() > 0);
    fairLocal = local & bits(all, one -> one.action.isFair);
    timeouts = bits(all, one -> one.kind == NetworkEffect.TIMEOUT);
    onMessages = bits(all, one -> one.kind.takesMessage());
    unlimited = bits(all, one -> one.budget.size() > 0 && !one.budget.hasSlot());
    counted = Stream.of(all).filter(one -> one.budget.hasSlot()).toArray(Move[]::new);
    deliversFairly = bits(others, one -> one.action.isFair && one.kind.takesMessage()) != 0;
    mayCrash = bits(others, one -> one.kind == NetworkEffect.CRASH) != 0;
  }

  /** A bit for each action that the budgets allow in a state. */
  int withRoom(int[] state) {
    int bits = unlimited;
    for (Move move : counted) {
      bits |= move.budget.hasRoom(state) ? 1 << move.index : 0;
    }
    return bits;
  }

  private static int bits(Move[] moves, Predicate<Move> test) {
    return Stream.of(moves).filter(test).mapToInt(move -> 1 << move.index).sum();
  }
}
