package lamport.views.page;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import lamport.views.execution.Execution.ExecutionMessage;
import lamport.views.page.Transit.Fate;

/**
 * A message as a diagram shows it.
 *
 * @param overtaken whether a later message of its channel arrives before its first delivery
 */
record DrawnMessage(ExecutionMessage message, int from, Transit transit, boolean overtaken) {
  private static final int LONGEST_WITH_FIELD_NAMES = 24;
  private static final Pattern FIELD_NAME = Pattern.compile("(?<=[(\\[]|, )[A-Za-z]\\w*=");

  /** All messages of a figure, in the order in which they were sent. */
  static List<DrawnMessage> allOf(Figure figure) {
    List<ExecutionMessage> latestFirst = new ArrayList<>(figure.execution.messages());
    latestFirst.sort(Comparator.comparingInt(ExecutionMessage::send));
    Collections.reverse(latestFirst);
    Map<List<Integer>, Integer> firstArrivalOfLater = new HashMap<>();
    List<DrawnMessage> messages = new ArrayList<>();
    for (ExecutionMessage message : latestFirst) {
      int from = figure.processOf(message.send());
      List<Integer> channel = List.of(from, message.to());
      Transit transit = figure.transitOf(message);
      boolean isCopy = transit.enters() > figure.note(message.send()).step;
      boolean overtaken =
          !message.outside()
              && !isCopy
              && firstArrivalOfLater.getOrDefault(channel, Transit.NEVER) < transit.leaves();
      if (message.arrives() && !message.outside()) {
        firstArrivalOfLater.merge(channel, transit.leaves(), Math::min);
      }
      messages.add(new DrawnMessage(message, from, transit, overtaken));
    }
    Collections.reverse(messages);
    return messages;
  }

  Fate fate() {
    return transit.fate();
  }

  /** The message's own label, and a word on anything odd that happens to it. */
  String caption() {
    String label = message.label();
    // Shorten a long record by leaving out the names of its fields. Do not do that to a map's keys.
    if (label.length() > LONGEST_WITH_FIELD_NAMES && !label.contains("{")) {
      label = FIELD_NAME.matcher(label).replaceAll("");
    }
    List<String> words = new ArrayList<>(List.of(Svg.shorten(label, Grid.LONGEST_LABEL)));
    if (overtaken) {
      words.add("overtaken");
    }
    if (fate().vanishes() || fate() == Fate.DUPLICATE) {
      words.add(Svg.classOf(fate()));
    }
    words.removeIf(String::isEmpty);
    return String.join(", ", words);
  }
}
