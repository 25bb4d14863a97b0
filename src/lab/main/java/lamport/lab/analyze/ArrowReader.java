package lamport.lab.analyze;

import java.util.ArrayList;
import java.util.List;
import lamport.lab.syntax.Tokens;

/**
 * Reads a message between named events.
 *
 * <pre>
 * message = [name ":"] event (arrow event)+ ("," event)* [":" label | "(" label ")"]
 *         | [name] ["from"] event "to" event
 *         | [name ":"] "(" event "," event ")"
 * </pre>
 */
record ArrowReader(ParsedExecution parsed) {
  private record Arrow(String send, String receipt, String label) {}

  boolean message(Tokens line) {
    return line.attempt(() -> chain(line)) || line.attempt(() -> pair(line));
  }

  private boolean chain(Tokens line) {
    String known = messageName(line);
    String name = known.isEmpty() && line.sees("NAME :|=") ? line.next() : known;
    line.take(":|=");
    List<Arrow> arrows = new ArrayList<>();
    String left = line.text("NAME");
    while (!left.isEmpty() && (line.sees("→|← NAME") || line.sees("-|-- NAME → NAME"))) {
      String label = line.take("-|--") ? line.next() : "";
      boolean isForward = line.take("→|←") && line.peek(-1).equals("→");
      String right;
      do {
        right = line.next();
        arrows.add(isForward ? new Arrow(left, right, label) : new Arrow(right, left, label));
      } while (line.sees(",|and NAME END|,|;|.|and") && line.take(",|and"));
      left = right;
    }
    String label =
        line.take(":")
            ? upTo("END|,|;|→|←", line)
            : line.sees("( NAME") && line.take("(") ? upTo("END|)|→|←", line) : name;
    line.take(")");
    for (Arrow one : arrows) {
      line.means(
          () ->
              parsed.connect(
                  one.send, one.receipt, one.label.isEmpty() ? label : one.label, line.line));
    }
    // "P: a -> b" lists a process's events, and is no message called P.
    return arrows.stream()
        .anyMatch(
            one -> name.equals(known) || parsed.hasEvent(one.send) || parsed.hasEvent(one.receipt));
  }

  private static String upTo(String end, Tokens line) {
    int start = line.position();
    line.repeat(() -> !line.sees(end) && !line.next().isEmpty());
    return line.since(start);
  }

  /** The send must be a known event, since "Introduction to clocks" is a title. */
  private boolean pair(Tokens line) {
    String name = messageName(line);
    line.take(":|=|goes|is|sent|from*");
    boolean isPair = (line.sees("( NAME , NAME )") && line.take("(")) || line.sees("NAME to NAME");
    String send = line.next();
    String receipt = line.take(",|to") ? line.next() : "";
    return isPair
        && parsed.isEventOnly(send)
        && line.take(")?")
        && line.means(() -> parsed.connect(send, receipt, name, line.line));
  }

  /** Takes a name such as "m1" or "message 2", unless it is an event or a process; else "". */
  private static String messageName(Tokens line) {
    int start = line.position();
    line.attempt(
        () ->
            line.next().matches("(?!M$)(?i)(?:m|msg|message)\\d*")
                && line.repeat(() -> line.next().matches("m?\\d+"))
                && line.sees(":|=|from|goes|is"));
    return line.since(start);
  }
}
