package lamport.semantics;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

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
    for (MessageInTransit[] channel : contents) {
      for (MessageInTransit message : channel) {
        all.add(message);
      }
    }
    return all;
  }

  public MessageInTransit get(int from, int to, int position) {
    return contents[from * processes + to][position];
  }

  void add(MessageInTransit message) {
    int channel = message.from * processes + message.to;
    MessageInTransit[] old = contents[channel];
    MessageInTransit[] longer = new MessageInTransit[old.length + 1];
    System.arraycopy(old, 0, longer, 0, old.length);
    longer[old.length] = message;
    contents[channel] = longer;
  }

  void remove(int from, int to, int position) {
    MessageInTransit[] old = contents[from * processes + to];
    MessageInTransit[] shorter = old.length == 1 ? EMPTY : new MessageInTransit[old.length - 1];
    System.arraycopy(old, 0, shorter, 0, position);
    System.arraycopy(old, position + 1, shorter, position, shorter.length - position);
    contents[from * processes + to] = shorter;
  }

  void dropAllTo(int to) {
    for (int from = 0; from < processes; from++) {
      contents[from * processes + to] = EMPTY;
    }
  }
}
