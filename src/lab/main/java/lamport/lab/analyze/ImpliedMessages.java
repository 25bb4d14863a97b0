package lamport.lab.analyze;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import lamport.lab.analyze.ParsedEvent.Arrival;

/**
 * Infers the messages of a sheet without arrows from names such as s1 and r1, or send1 and recv1.
 */
final class ImpliedMessages {
  private static final String NUMBER =
      "_?m?(?<number>\\d[\\w']*|(?<=_)\\w+|(?<=m)|(?<=\\w{3})(?-i:[A-Z]))";
  private static final Pattern SEND = Pattern.compile("(?i)(?:s|snd|send|sent)" + NUMBER);
  private static final Pattern RECEIPT = Pattern.compile("(?i)(?:r|rcv|rec|recv|receive)" + NUMBER);

  private record NumberedEnd(ParsedEvent event, String number) {
    /** In the paper's Figure 1, for example, r1 is the first event of R and not a receipt. */
    boolean isNamedAfterItsProcess() {
      return event.name.matches("\\p{L}\\d+")
          && event.process.regionMatches(true, 0, event.name, 0, 1);
    }
  }

  private ImpliedMessages() {}

  static void connect(NumberedLines source, List<ParsedEvent> events, boolean hasMessages) {
    List<NumberedEnd> sends = endsOf(SEND, events);
    List<NumberedEnd> receipts = endsOf(RECEIPT, events);
    if (sends.isEmpty()
        || (sends.stream().allMatch(NumberedEnd::isNamedAfterItsProcess)
            && receipts.stream().allMatch(NumberedEnd::isNamedAfterItsProcess))) {
      return;
    }
    Map<String, List<NumberedEnd>> byNumber = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
    sends.forEach(s -> byNumber.computeIfAbsent(s.number(), absent -> new ArrayList<>()).add(s));
    if (receipts.stream().noneMatch(receipt -> byNumber.containsKey(receipt.number()))) {
      return;
    }
    for (NumberedEnd receipt : receipts) {
      ParsedEvent event = receipt.event();
      List<NumberedEnd> fitting = byNumber.getOrDefault(receipt.number(), List.of());
      if (hasMessages) {
        if (event.arrivals.isEmpty() && !receipt.isNamedAfterItsProcess()) {
          source.warnings.add("no arrow leads to " + event.name + ", so it receives nothing");
        }
      } else if (fitting.size() != 1 || fitting.get(0).event().process.equals(event.process)) {
        throw source.error(
            event.line,
            "the sheet has no message, and the names do not tell which send "
                + event.name
                + " receives; add a line for each message, as in s1 -> r1");
      } else {
        event.receive(new Arrival(fitting.get(0).event(), "", event.line));
      }
    }
    if (!hasMessages) {
      source.warnings.add("it has no arrow, so sends and receipts were paired by their numbers");
    }
  }

  private static List<NumberedEnd> endsOf(Pattern kind, List<ParsedEvent> events) {
    List<NumberedEnd> ends = new ArrayList<>();
    for (ParsedEvent event : events) {
      Matcher name = kind.matcher(event.name);
      if (name.matches()) {
        ends.add(new NumberedEnd(event, String.valueOf(name.group("number"))));
      }
    }
    return ends;
  }
}
