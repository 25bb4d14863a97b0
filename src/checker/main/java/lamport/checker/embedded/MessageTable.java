package lamport.checker.embedded;

import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import lamport.checker.search.IdSpaceFull;
import lamport.semantics.Event;
import lamport.semantics.MessageInTransit;
import lamport.semantics.Step;
import org.checkerframework.checker.nullness.qual.Nullable;

/** Numbers the distinct contents of messages, and the distinct lists of sends. */
final class MessageTable {
  /**
   * The most messages that can be numbered. A packed message has 31 bits, of which condition II
   * takes one for each process.
   */
  private static final int MOST = 1 << (31 - EmbeddedEngine.MOST_PROCESSES);

  private static final Comparator<Event.Send> BY_RECIPIENT =
      Comparator.comparingInt(send -> send.message.to);

  /** Compares messages by everything that a receipt can depend on, other than the sender. */
  private record Content(MessageInTransit message) {
    @Override
    public boolean equals(@Nullable Object other) {
      return other instanceof Content that
          && message.isApplication == that.message.isApplication
          && message.sendStamp == that.message.sendStamp
          && Objects.equals(message.content, that.message.content);
    }

    @Override
    public int hashCode() {
      return 31 * Objects.hashCode(message.content) + Long.hashCode(message.sendStamp);
    }
  }

  /**
   * Each list alternates between a recipient and a message's number. The recipient is {@link
   * Step#NOBODY} if the message goes to the step's peer, which the search chooses.
   */
  final IntSequences sendLists = new IntSequences();

  private volatile MessageInTransit[] examples = {};

  private final Map<Content, Integer> numbers = new HashMap<>();

  /**
   * A message with this number. Any thread may call this with a number that it has read from a
   * state.
   */
  MessageInTransit example(int number) {
    return examples[number];
  }

  synchronized MessageInTransit get(int number, int from, int to) {
    MessageInTransit example = example(number);
    MessageInTransit message =
        new MessageInTransit(from, to, example.isApplication, example.content);
    message.sendStamp = example.sendStamp;
    return message;
  }

  /** The number of a step's list of sends. */
  int numberOf(Event.Send[] sends) {
    if (sends.length == 0) {
      return IntSequences.EMPTY;
    }
    // Sorting merges equal steps: only the order within one channel can be observed.
    Event.Send[] sorted = sends.clone();
    Arrays.sort(sorted, BY_RECIPIENT);
    int[] flat = new int[2 * sorted.length];
    for (int i = 0; i < sorted.length; i++) {
      flat[2 * i] = sorted[i].message.to;
      flat[2 * i + 1] = numberOf(sorted[i].message);
    }
    return sendLists.numberOf(flat);
  }

  private synchronized int numberOf(MessageInTransit sent) {
    Content content = new Content(sent);
    Integer known = numbers.get(content);
    if (known == null) {
      known = add(sent);
      numbers.put(content, known);
    }
    return known;
  }

  @SuppressWarnings("nullness:assignment") // The spare places are never read.
  private int add(MessageInTransit example) {
    int number = numbers.size();
    if (number == MOST) {
      throw new IdSpaceFull("messages");
    } else if (number == examples.length) {
      examples = Arrays.copyOf(examples, 2 * number + 1);
    }
    examples[number] = example;
    return number;
  }
}
