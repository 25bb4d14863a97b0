package lamport.semantics;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.checkerframework.checker.nullness.qual.Nullable;

/**
 * The messages in transit, oldest first, for each ordered pair of processes. The arrays have no
 * spare capacity, so that Java PathFinder sees equal contents as equal states. Each change
 * therefore copies an array, and to keep that cheap, the messages beyond {@link #LONGEST_ARRAY} go
 * to a {@link Backlog}.
 */
public final class Channels {
  private static final MessageInTransit[] EMPTY = {};
  private static final int LONGEST_ARRAY = 128;

  private final int processes;
  private final MessageInTransit[][] contents;

  /**
   * The backlogs, by channel. A channel gets one when its array first fills up, and it is empty
   * whenever the array is not full.
   */
  private @Nullable Map<Integer, Backlog> backlogs;

  Channels(int processes) {
    this.processes = processes;
    MessageInTransit[][] empty = new MessageInTransit[processes * processes][];
    Arrays.fill(empty, EMPTY);
    contents = empty;
  }

  public List<MessageInTransit> between(int from, int to) {
    int channel = from * processes + to;
    List<MessageInTransit> all = new ArrayList<>(Arrays.asList(contents[channel]));
    if (all.size() == LONGEST_ARRAY) {
      all.addAll(backlog(channel).view());
    }
    return all;
  }

  public int size(int from, int to) {
    int length = contents[from * processes + to].length;
    return length < LONGEST_ARRAY ? length : length + backlog(from * processes + to).size();
  }

  /** How many messages there are in all. */
  public int size() {
    int size = 0;
    for (int channel = 0; channel < contents.length; channel++) {
      size += size(channel / processes, channel % processes);
    }
    return size;
  }

  /** Every message, channel by channel. */
  public List<MessageInTransit> inTransit() {
    List<MessageInTransit> all = new ArrayList<>();
    forEach(all::add);
    return all;
  }

  public MessageInTransit get(int from, int to, int position) {
    return position < LONGEST_ARRAY
        ? contents[from * processes + to][position]
        : backlog(from * processes + to).get(position - LONGEST_ARRAY);
  }

  /** Visits every message, without building a list. */
  public void forEach(Consumer<MessageInTransit> visitor) {
    for (MessageInTransit[] channel : contents) {
      for (MessageInTransit message : channel) {
        visitor.accept(message);
      }
      if (channel.length == LONGEST_ARRAY) {
        backlog(channel[0].from * processes + channel[0].to).view().forEach(visitor);
      }
    }
  }

  /**
   * Visits each channel's messages from the newest to the oldest. When the visitor returns false,
   * it moves on to the next channel.
   */
  public void forNewest(Predicate<MessageInTransit> visitor) {
    for (MessageInTransit[] channel : contents) {
      if (channel.length > 0) {
        int from = channel[0].from;
        int to = channel[0].to;
        int at = size(from, to) - 1;
        while (at >= 0 && visitor.test(get(from, to, at))) {
          at--;
        }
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
        } while (onEvery && ++at < size(oldest.from, oldest.to));
      }
    }
  }

  void add(MessageInTransit message) {
    int channel = message.from * processes + message.to;
    MessageInTransit[] old = contents[channel];
    if (old.length == LONGEST_ARRAY) {
      backlog(channel).add(message);
      return;
    }
    MessageInTransit[] longer = new MessageInTransit[old.length + 1];
    if (old.length > 0) {
      System.arraycopy(old, 0, longer, 0, old.length);
    }
    longer[old.length] = message;
    contents[channel] = longer;
    if (longer.length == LONGEST_ARRAY) {
      Map<Integer, Backlog> all = backlogs != null ? backlogs : new HashMap<>();
      all.putIfAbsent(channel, new Backlog());
      backlogs = all;
    }
  }

  MessageInTransit remove(int from, int to, int position) {
    int channel = from * processes + to;
    if (position >= LONGEST_ARRAY) {
      return backlog(channel).remove(position - LONGEST_ARRAY);
    }
    MessageInTransit[] old = contents[channel];
    MessageInTransit[] shorter = EMPTY;
    if (old.length > 1) {
      shorter = new MessageInTransit[old.length - 1];
      System.arraycopy(old, 0, shorter, 0, position);
      System.arraycopy(old, position + 1, shorter, position, shorter.length - position);
    }
    contents[channel] = shorter;
    if (old.length == LONGEST_ARRAY && backlog(channel).size() > 0) {
      add(backlog(channel).remove(0));
    }
    return old[position];
  }

  void dropAllTo(int to) {
    for (int from = 0; from < processes; from++) {
      contents[from * processes + to] = EMPTY;
      if (backlogs != null) {
        backlogs.remove(from * processes + to);
      }
    }
  }

  private Backlog backlog(int channel) {
    return Objects.requireNonNull(Objects.requireNonNull(backlogs).get(channel));
  }
}
