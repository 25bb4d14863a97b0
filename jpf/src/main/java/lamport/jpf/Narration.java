package lamport.jpf;

import lamport.semantics.Event;
import lamport.semantics.MessageInTransit;

/** One line per step, for those who read JPF's own report. */
final class Narration {
  private Narration() {}

  static String of(Event event) {
    StringBuilder line = new StringBuilder().append(event.step);
    if (event.taken != null) {
      line.append(": ").append(content(event.taken));
    }
    for (Event.Send send : event.sends()) {
      line.append(", sends ").append(content(send.message)).append(" to P").append(send.message.to);
    }
    if (event.thrown() != null) {
      line.append(", throws ").append(event.thrown());
    }
    return line.toString();
  }

  private static String content(MessageInTransit message) {
    return message.isApplication ? "an application message" : String.valueOf(message.content);
  }
}
