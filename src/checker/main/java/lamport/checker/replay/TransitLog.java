package lamport.checker.replay;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/**
 * The messages of a run, each with the step in which it left its channel. Storing the messages in
 * transit for every step would take quadratic space.
 */
final class TransitLog {
  private static final int STILL_THERE = Integer.MAX_VALUE;

  private final Comparator<TracedMessage> order;

  // Both lists are indexed by message id.
  private final List<TracedMessage> messages = new ArrayList<>();
  private final List<Integer> leftIn = new ArrayList<>();

  /** Creates a log that lists messages in the given order, and by id where that order ties. */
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
