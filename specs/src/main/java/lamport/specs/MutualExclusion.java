package lamport.specs;

import java.util.List;
import lamport.semantics.Event;
import lamport.semantics.Explanation;
import lamport.semantics.History;
import lamport.semantics.Phase;
import lamport.semantics.State;
import lamport.semantics.StateInvariant;
import lamport.semantics.Violation;
import org.checkerframework.checker.nullness.qual.Nullable;

/**
 * Condition I: a holder releases the resource before it is granted to another.
 *
 * <p>{@code specs/Conditions.java} states it in JML.
 */
public final class MutualExclusion extends StateInvariant {
  public static final MutualExclusion INSTANCE = new MutualExclusion();

  private MutualExclusion() {
    super("I", "Condition I", "one holder at a time");
  }

  @Override
  public @Nullable Violation check(State state) {
    int holders = 0;
    for (int p = 0; p < state.processes(); p++) {
      holders += state.phase(p) == Phase.HOLDING ? 1 : 0;
    }
    return holders <= 1 ? null : new Violation(this, history -> explainHolders(history));
  }

  @Override
  protected boolean mayBreakIn(Event event) {
    return event.isStart || event.enters(Phase.HOLDING);
  }

  private Explanation explainHolders(History history) {
    List<Integer> two = history.inPhase(Phase.HOLDING).subList(0, 2);
    return explain(
        history,
        History.names(two) + " both hold the resource.",
        List.of(
            history.since(two.get(0), Phase.HOLDING), history.since(two.get(1), Phase.HOLDING)));
  }
}
