package lamport.embedded;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import lamport.search.IdSpaceFull;

/** Numbers the distinct contents of messages, and the distinct lists of sends. */
final class MessageTable {
  /** What is left of a packed message's 31 bits beside those for condition II. */
  private static final int MOST = 1 << (31 - EmbeddedEngine.MOST_PROCESSES);

  /** Each is an addressee and a content's number, over and over. */
  final IntSequences sendLists = new IntSequences();

  private final List<MessageContent> contents = new ArrayList<>();
  private final Map<MessageContent, Integer> numbers = new HashMap<>();

  synchronized MessageContent get(int number) {
    return contents.get(number);
  }

  synchronized int numberOf(List<StepRunner.Send> sends) {
    int[] flat = new int[2 * sends.size()];
    for (int i = 0; i < sends.size(); i++) {
      flat[2 * i] = sends.get(i).to();
      flat[2 * i + 1] = numbers.computeIfAbsent(sends.get(i).content(), this::add);
    }
    return sendLists.numberOf(flat);
  }

  private int add(MessageContent content) {
    if (contents.size() == MOST) {
      throw new IdSpaceFull("messages");
    }
    contents.add(content);
    return contents.size() - 1;
  }
}
