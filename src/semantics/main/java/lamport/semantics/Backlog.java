package lamport.semantics;

import java.util.ArrayList;
import java.util.List;

/**
 * The messages of a long channel that do not fit in its array. Adding a message, or removing one
 * near either end, is cheap however many there are.
 */
final class Backlog {
  private final List<MessageInTransit> messages = new ArrayList<>();

  /** The index of the oldest message. The entries before it have been removed. */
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
