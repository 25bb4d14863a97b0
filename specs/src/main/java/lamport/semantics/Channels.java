package lamport.semantics;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;

/**
 * The messages in transit, oldest first, for each ordered pair of processes. The arrays have no
 * spare room, so that equal contents are equal heaps to Java PathFinder.
 */
public final class Channels {
  private static final MessageInTransit[] EMPTY = {};

  private final int processes;
  private final MessageInTransit[][] contents;

  Channels(int processes) {
    this.processes = processes;
    MessageInTransit[][] empty = new MessageInTransit[processes * processes][];
    Arrays.fill(empty, EMPTY);
    contents = empty;
  }

  public List<MessageInTransit> between(int from, int to) {
    return List.of(contents[from * processes + to]);
  }

  public int size(int from, int to) {
    return contents[from * processes + to].length;
  }

  /** Every message, channel by channel. */
  public List<MessageInTransit> inTransit() {
    List<MessageInTransit> all = new ArrayList<>();
    forEach(all::add);
    return all;
  }

  public MessageInTransit get(int from, int to, int position) {
    return contents[from * processes + to][position];
  }

  /** Shows a visitor every message, without the cost of a list. */
  public void forEach(Consumer<MessageInTransit> visitor) {
    for (MessageInTransit[] channel : contents) {
      for (MessageInTransit message : channel) {
        visitor.accept(message);
      }
    }
  }

  /** Adds a step on the oldest message of each channel, or on every message. */
  void listSteps(Action action, boolean onEvery, List<Step> steps) {
    for (MessageInTransit[] channel : contents) {
      if (channel.length > 0) {
        MessageInTransit oldest = channel[0];
        int at = 0;
        do {
          steps.add(new Step(action, oldest.to, oldest.from, at));
        } while (onEvery && ++at < channel.length);
      }
    }
  }

  void add(MessageInTransit message) {
    int channel = message.from * processes + message.to;
    MessageInTransit[] old = contents[channel];
    MessageInTransit[] longer = new MessageInTransit[old.length + 1];
    if (old.length > 0) {
      System.arraycopy(old, 0, longer, 0, old.length);
    }
    longer[old.length] = message;
    contents[channel] = longer;
  }

  MessageInTransit remove(int from, int to, int position) {
    int channel = from * processes + to;
    MessageInTransit[] old = contents[channel];
    MessageInTransit[] shorter = EMPTY;
    if (old.length > 1) {
      shorter = new MessageInTransit[old.length - 1];
      System.arraycopy(old, 0, shorter, 0, position);
      System.arraycopy(old, position + 1, shorter, position, shorter.length - position);
    }
    contents[channel] = shorter;
    return old[position];
  }

  void dropAllTo(int to) {
    for (int from = 0; from < processes; from++) {
      contents[from * processes + to] = EMPTY;
    }
  }
}
