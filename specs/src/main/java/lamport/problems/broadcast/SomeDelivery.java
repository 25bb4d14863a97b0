package lamport.problems.broadcast;

import java.util.List;
import lamport.semantics.State;
import lamport.semantics.StateInvariant;
import lamport.semantics.Violation;
import org.checkerframework.checker.nullness.qual.Nullable;

/**
 * The goal that a process delivers another's command. A class that delivers nothing would satisfy
 * every ordering property trivially.
 */
final class SomeDelivery extends StateInvariant {
  SomeDelivery() {
    super("delivery", "A delivery", "no process ever delivers another's command");
  }

  @Override
  public boolean isGoal() {
    return true;
  }

  @Override
  public @Nullable Violation check(State state) {
    for (int p = 0; p < state.processes(); p++) {
      DeliveryLog process = DeliveryLog.of(state, p);
      for (int place = 0; place < process.deliveries(); place++) {
        int command = process.delivered(place);
        if (DeliveryLog.isIssued(state, process.commands, command)
            && process.commands.issuer(command) != p) {
          return new Violation(this, history -> explain(history, title, List.of()));
        }
      }
    }
    return null;
  }
}
