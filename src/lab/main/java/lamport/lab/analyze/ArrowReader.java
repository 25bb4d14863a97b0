package lamport.lab.analyze;

import static lamport.lab.analyze.Syntax.NAME;
import static lamport.lab.analyze.Syntax.compile;
import static lamport.lab.analyze.Syntax.group;

import java.util.Arrays;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads messages between named events, such as {@code p1 -> q2}. */
final class ArrowReader {
  private static final String MESSAGE_NAME = "(?:m|msg|message)(?: ?m?\\d+)?";
  private static final Pattern ARROWS =
      compile(
          ("(?:(?<name>" + MESSAGE_NAME + "|" + NAME + ") ?[:=] ?)?")
              + ("(?<chain>" + NAME + "(?: ?[→←] ?" + NAME + "){1,200})")
              + ("(?<others>(?:(?:, ?| and )" + NAME + "(?=[,;]| and |\\.?$)){0,200})")
              + "(?: ?: ?(?<label>[^,;→←]*)| ?\\((?<bracketed>\\p{L}[^()→←]*)\\))?");
  private static final Pattern IN_WORDS =
      compile(
          ("(?:(?<name>" + MESSAGE_NAME + "):? (?:(?:goes|is sent) )?)?(?:from )?")
              + ("(?<send>" + NAME + ") to (?<receipt>" + NAME + ")"));
  private static final Pattern PAIR =
      compile(
          ("(?:(?<name>" + MESSAGE_NAME + ") ?[:=] ?)?")
              + ("\\((?<send>" + NAME + "), ?(?<receipt>" + NAME + ")\\)"));
  private static final Pattern LABELLED_SHAFT = compile(" ?-{1,9}(" + NAME + ")→ ?(" + NAME + ")");
  private static final Pattern LIKE_A_MESSAGE = compile(MESSAGE_NAME);

  private final ParsedExecution parsed;

  ArrowReader(ParsedExecution parsed) {
    this.parsed = parsed;
  }

  /** Reads the statement if it is a list of messages. Returns false if it is not. */
  boolean read(String statement, int line) {
    String plain = LABELLED_SHAFT.matcher(statement).replaceAll("→$2 ($1)");
    List<Matcher> items = Syntax.itemsOf(plain, ARROWS, IN_WORDS, PAIR);
    if (items.isEmpty() || !items.stream().allMatch(this::isMessage)) {
      return false;
    }
    for (Matcher item : items) {
      if (item.pattern().equals(ARROWS)) {
        connectChain(item, line);
      } else {
        parsed.connect(group(item, "send"), group(item, "receipt"), group(item, "name"), line);
      }
    }
    return true;
  }

  /**
   * Rules out text that only looks like a message: "P: a -> b" lists a process's events, and
   * "Introduction to clocks" is a title.
   */
  private boolean isMessage(Matcher item) {
    if (!item.pattern().equals(ARROWS)) {
      return parsed.isEventOnly(group(item, "send"));
    }
    String name = group(item, "name");
    return name.isEmpty()
        || Arrays.stream(eventsOf(item)).anyMatch(parsed::hasEvent)
        || (LIKE_A_MESSAGE.matcher(name).matches() && !name.equals("M"));
  }

  private void connectChain(Matcher item, int line) {
    String label = group(item, "label") + group(item, "bracketed");
    label = label.isEmpty() ? group(item, "name") : label;
    String[] events = eventsOf(item);
    String arrows = group(item, "chain").replaceAll("[^→←]", "");
    for (int i = 0; i < arrows.length(); i++) {
      connect(events[i], arrows.charAt(i), events[i + 1], label, line);
    }
    int last = arrows.length() - 1;
    for (String other : group(item, "others").split("(?i), ?|(?:^| )and ", -1)) {
      if (!other.isEmpty()) {
        connect(events[last], arrows.charAt(last), other, label, line);
      }
    }
  }

  private void connect(String left, char arrow, String right, String label, int line) {
    parsed.connect(arrow == '→' ? left : right, arrow == '→' ? right : left, label, line);
  }

  private static String[] eventsOf(Matcher item) {
    return group(item, "chain").split(" ?[→←] ?", -1);
  }
}
