package lamport.checker.embedded;

import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import lamport.checker.search.IdSpaceFull;
import lamport.semantics.MessageInTransit;
import lamport.semantics.Step;
import org.checkerframework.checker.nullness.qual.Nullable;

/** Numbers the distinct contents of messages, and the distinct lists of sends. */
final class MessageTable {
  /** What is left of a packed message's 31 bits beside those for condition II. */
  private static final int MOST = 1 << (31 - EmbeddedEngine.MOST_PROCESSES);

  /**
   * Each is an addressee and a content's number, over and over. The step's peer is left open as
   * {@link Step#NOBODY}.
   */
  final IntSequences sendLists = new IntSequences();

  private volatile MessageInTransit[] examples = {};

  /** By all that a receipt can depend on, besides the sender. */
  private final Map<List<@Nullable Object>, Integer> numbers = new HashMap<>();

  /** Any thread may ask for a number that it has read from a state. */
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

  synchronized int numberOf(List<MessageInTransit> sends) {
    int[] flat = new int[2 * sends.size()];
    for (int i = 0; i < sends.size(); i++) {
      MessageInTransit sent = sends.get(i);
      flat[2 * i] = sent.to;
      flat[2 * i + 1] =
          numbers.computeIfAbsent(
              Arrays.<@Nullable Object>asList(sent.isApplication, sent.content, sent.sendStamp),
              key -> add(sent));
    }
    return sendLists.numberOf(flat);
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
