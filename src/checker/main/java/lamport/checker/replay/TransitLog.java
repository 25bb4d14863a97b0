package lamport.checker.replay;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/**
 * A run's messages, each with the step in which it left its channel. A list of those in transit for
 * each step would grow with the square of the run's length.
 */
final class TransitLog {
  private static final int STILL_THERE = Integer.MAX_VALUE;

  private final Comparator<TracedMessage> order;

  // Both go by the messages' ids.
  private final List<TracedMessage> messages = new ArrayList<>();
  private final List<Integer> leftIn = new ArrayList<>();

  /** The order is the one in which messages are listed, where it differs from that of their ids. */
  TransitLog(Comparator<TracedMessage> order) {
    this.order = order;
  }

  int nextId() {
    return messages.size();
  }

  void add(TracedMessage message) {
    messages.add(message);
    leftIn.add(STILL_THERE);
  }

  TracedMessage get(int id) {
    return messages.get(id);
  }

  void setText(int id, String text) {
    messages.set(id, messages.get(id).withText(text));
  }

  void remove(int id, int step) {
    leftIn.set(id, step);
  }

  void removeAllTo(int process, int step) {
    after(step).stream().filter(one -> one.to() == process).forEach(one -> remove(one.id(), step));
  }

  boolean isInTransitAfter(int step, TracedMessage message) {
    return message.sentIn() <= step && step < leftIn.get(message.id());
  }

  List<TracedMessage> after(int step) {
    return messages.stream().filter(one -> isInTransitAfter(step, one)).sorted(order).toList();
  }
}
