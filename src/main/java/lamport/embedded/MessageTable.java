package lamport.embedded;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Numbers the distinct letters, and the distinct lists of sends. */
final class MessageTable {
  /** What is left of an envelope's 31 bits beside those for condition II. */
  private static final int MOST = 1 << (31 - EmbeddedEngine.MOST_PROCESSES);

  /** Each is an addressee and a letter's number, over and over. */
  final IntSequences sendLists = new IntSequences();

  /** What the replicas of a machine show. */
  final IntSequences views = new IntSequences();

  private final List<MessageContent> letters = new ArrayList<>();
  private final Map<MessageContent, Integer> numbers = new HashMap<>();

  synchronized MessageContent get(int number) {
    return letters.get(number);
  }

  synchronized int numberOf(List<StepRunner.Send> sends) {
    int[] flat = new int[2 * sends.size()];
    for (int i = 0; i < sends.size(); i++) {
      flat[2 * i] = sends.get(i).to();
      flat[2 * i + 1] = numbers.computeIfAbsent(sends.get(i).letter(), this::add);
    }
    return sendLists.numberOf(flat);
  }

  private int add(MessageContent letter) {
    if (letters.size() == MOST) {
      throw new OutOfMemoryError("there are too many distinct messages to number");
    }
    letters.add(letter);
    return letters.size() - 1;
  }
}
