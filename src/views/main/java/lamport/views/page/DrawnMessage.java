package lamport.views.page;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import lamport.views.execution.Execution;
import lamport.views.execution.Execution.ExecutionMessage;

/**
 * A message's way through its channel.
 *
 * @param enters the step after which it is in the channel
 * @param leaves the step that takes it out, or {@link #NEVER}
 * @param overtaken whether a later message of its channel arrives before its first delivery
 */
record DrawnMessage(
    ExecutionMessage message, int from, int enters, int leaves, Fate fate, boolean overtaken) {
  static final int NEVER = Integer.MAX_VALUE;

  private static final int LONGEST_WITH_FIELD_NAMES = 24;
  private static final Pattern FIELD_NAME = Pattern.compile("(?<=[(\\[]|, )[A-Za-z]\\w*=");

  enum Fate {
    DELIVERED,
    UNDELIVERED,
    LOST,
    /** Its addressee has crashed. */
    DROPPED,
    DUPLICATE,
    CALL
  }

  /** In the order of sending. */
  static List<DrawnMessage> allOf(Figure figure) {
    Execution execution = figure.execution;
    List<ExecutionMessage> latestFirst = new ArrayList<>(execution.messages());
    Comparator<ExecutionMessage> bySending =
        Comparator.comparingInt(ExecutionMessage::send).thenComparingInt(ExecutionMessage::id);
    latestFirst.sort(bySending.reversed());
    Map<List<Integer>, Integer> firstArrivalOfLater = new HashMap<>();
    List<DrawnMessage> messages = new ArrayList<>();
    for (ExecutionMessage message : latestFirst) {
      int from = execution.event(message.send()).process();
      List<Integer> channel = List.of(from, message.to());
      int leaves =
          message.arrives()
              ? figure.note(message.receipt()).step
              : figure.lostInStep.getOrDefault(
                  message.id(), figure.droppedInStep.getOrDefault(message.id(), NEVER));
      Integer original = figure.originals.get(message.id());
      int since = original == null ? message.send() : execution.messages().get(original).receipt();
      boolean overtaken =
          !message.outside()
              && original == null
              && firstArrivalOfLater.getOrDefault(channel, NEVER) < leaves;
      if (message.arrives() && !message.outside()) {
        firstArrivalOfLater.merge(channel, leaves, Math::min);
      }
      Fate fate =
          figure.droppedInStep.containsKey(message.id())
              ? Fate.DROPPED
              : fateOf(message, leaves, original != null);
      messages.add(
          new DrawnMessage(message, from, figure.note(since).step, leaves, fate, overtaken));
    }
    messages.sort(Comparator.comparing(DrawnMessage::message, bySending));
    return messages;
  }

  /** The message's own label, and a word on anything odd that happens to it. */
  String caption(int longest) {
    String label = message.label();
    // A long record keeps its values and loses its fields' names; a map needs its keys.
    if (label.length() > LONGEST_WITH_FIELD_NAMES && !label.contains("{")) {
      label = FIELD_NAME.matcher(label).replaceAll("");
    }
    List<String> words = new ArrayList<>(List.of(Svg.shorten(label, longest)));
    if (overtaken) {
      words.add("overtaken");
    }
    if (fate == Fate.LOST || fate == Fate.DROPPED || fate == Fate.DUPLICATE) {
      words.add(Svg.classOf(fate));
    }
    words.removeIf(String::isEmpty);
    return String.join(", ", words);
  }

  private static Fate fateOf(ExecutionMessage message, int leaves, boolean isCopy) {
    if (message.outside()) {
      return Fate.CALL;
    } else if (!message.arrives()) {
      return leaves == NEVER ? Fate.UNDELIVERED : Fate.LOST;
    }
    return isCopy ? Fate.DUPLICATE : Fate.DELIVERED;
  }
}
