package lamport.problems.broadcast;

import java.util.BitSet;
import java.util.List;
import lamport.semantics.State;
import lamport.semantics.StateInvariant;
import lamport.semantics.Violation;
import org.checkerframework.checker.nullness.qual.Nullable;

/** A process delivers each command at most once, and none that nobody has issued. */
final class DeliveredOnce extends StateInvariant {
  DeliveredOnce() {
    super("once", "Single delivery", "no command is delivered twice, or invented");
  }

  @Override
  public @Nullable Violation check(State state) {
    for (int p = 0; p < state.processes(); p++) {
      Broadcaster process = Broadcaster.of(state, p);
      BitSet seen = new BitSet();
      for (int command : process.delivered) {
        if (!Broadcaster.isIssued(state, process.commands, command)) {
          return violation("P" + p + " delivers " + command + ", which nobody has broadcast.");
        } else if (seen.get(command)) {
          return violation("P" + p + " delivers " + command + " a second time.");
        }
        seen.set(command);
      }
    }
    return null;
  }

  private Violation violation(String sentence) {
    return new Violation(this, history -> explain(history, sentence, List.of(history.length())));
  }
}
