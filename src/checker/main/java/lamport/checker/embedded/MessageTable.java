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
  /**
   * The most messages that can be numbered. A packed message has 31 bits, of which condition II
   * takes one for each process.
   */
  private static final int MOST = 1 << (31 - EmbeddedEngine.MOST_PROCESSES);

  /**
   * Each list alternates between a recipient and a message's number. The recipient is {@link
   * Step#NOBODY} if the message goes to the step's peer, which the search chooses.
   */
  final IntSequences sendLists = new IntSequences();

  private volatile MessageInTransit[] examples = {};

  /**
   * Maps everything that a receipt can depend on, other than the sender, to the message's number.
   */
  private final Map<List<@Nullable Object>, Integer> numbers = new HashMap<>();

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
