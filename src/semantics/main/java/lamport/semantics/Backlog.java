package lamport.semantics;

import java.util.ArrayList;
import java.util.List;

/** The end of a long channel. Adding a message, or taking one near either end, copies no others. */
final class Backlog {
  private final List<MessageInTransit> messages = new ArrayList<>();

  /** The places before this one are spent. */
  private int first;

  List<MessageInTransit> view() {
    return messages.subList(first, messages.size());
  }

  int size() {
    return messages.size() - first;
  }

  MessageInTransit get(int position) {
    return messages.get(first + position);
  }

  void add(MessageInTransit message) {
    messages.add(message);
  }

  MessageInTransit remove(int position) {
    if (position > size() / 2) {
      return messages.remove(first + position);
    }
    MessageInTransit taken = get(position);
    for (int at = first + position; at > first; at--) {
      messages.set(at, messages.get(at - 1));
    }
    if (++first > size()) {
      messages.subList(0, first).clear();
      first = 0;
    }
    return taken;
  }
}
