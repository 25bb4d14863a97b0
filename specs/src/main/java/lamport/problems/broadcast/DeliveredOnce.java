package lamport.problems.broadcast;

import lamport.semantics.State;
import lamport.semantics.Violation;
import org.checkerframework.checker.nullness.qual.Nullable;

/** A process delivers each command at most once, and none that nobody has issued. */
final class DeliveredOnce extends DeliveryInvariant {
  DeliveredOnce() {
    super("once", "Single delivery", "no command is delivered twice, or invented");
  }

  @Override
  @Nullable Violation check(State state, int process, int place) {
    DeliveryLog own = DeliveryLog.of(state, process);
    int command = own.delivered(place);
    if (!DeliveryLog.isIssued(state, own.commands, command)) {
      return violation("P" + process + " delivers " + command + ", which nobody has broadcast.");
    }
    return !own.isLogWithoutGaps() && own.hasDelivered(command, place)
        ? violation("P" + process + " delivers " + command + " a second time.")
        : null;
  }

  private Violation violation(String sentence) {
    return Violation.atLastStep(this, history -> sentence);
  }
}
