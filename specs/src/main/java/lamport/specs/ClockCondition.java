package lamport.specs;

import java.util.List;
import java.util.Locale;
import lamport.semantics.Event;
import lamport.semantics.Explanation;
import lamport.semantics.History;
import lamport.semantics.MessageInTransit;
import lamport.semantics.Protocol;
import lamport.semantics.StepInvariant;
import lamport.semantics.Violation;
import org.checkerframework.checker.nullness.qual.Nullable;

/**
 * The Clock Condition: if a happened before b, then a has the smaller stamp. It is checked through
 * the paper's conditions C1 and C2, which imply it.
 *
 * <p>{@code specs/Conditions.java} states it in JML.
 */
public final class ClockCondition extends StepInvariant {
  public static final ClockCondition INSTANCE = new ClockCondition();

  private ClockCondition() {
    super("clock", "The Clock Condition", "what happened before has the smaller stamp");
  }

  @Override
  public @Nullable Violation check(Event event) {
    MessageInTransit received = event.received();
    long before = event.timeBefore();
    long after = event.timeAfter();
    long floor = Math.max(before, received == null ? Long.MIN_VALUE : received.sendStamp);
    boolean wentBack = after < before;
    Event.Send[] sends = event.sends();
    for (Event.Send send : sends) {
      wentBack |= after < send.timeAtCall;
      // A step may tick before each send, or once at its end.
      send.message.sendStamp = send.timeAtCall > floor ? send.timeAtCall : after;
    }
    if (event.isStart) {
      return null; // No event comes before a start, so any stamp will do.
    } else if (wentBack) {
      return violation(event, "'s clock goes back to ");
    } else if (received != null && after <= received.sendStamp) {
      return new Violation(this, history -> explainReceipt(history, received, after));
    } else if (after == before && (received != null || sends.length > 0)) {
      String verb = received == null ? " sends" : " receives";
      return violation(event, verb + " a message, but its clock stays at ");
    }
    return null;
  }

  @Override
  public @Nullable String exemptionOf(Protocol protocol) {
    return protocol.isClocked() ? null : "the protocol does not implement Clocked";
  }

  @Override
  public boolean isOptional() {
    return true;
  }

  private Violation violation(Event event, String what) {
    return Violation.atLastStep(
        this, history -> "P" + event.process + what + event.timeAfter() + ".");
  }

  private Explanation explainReceipt(History history, MessageInTransit message, long stamp) {
    String sentence =
        String.format(
            Locale.ROOT,
            "P%d's receipt is stamped %d, which is not above the stamp %d of P%d's send.",
            message.to,
            stamp,
            message.sendStamp,
            message.from);
    int send = history.sendOf(message);
    return explain(history, sentence, List.of(send, history.length()))
        .comparing(send, history.length());
  }
}
