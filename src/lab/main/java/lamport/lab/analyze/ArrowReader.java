package lamport.lab.analyze;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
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
    String name = known.isEmpty() && Set.of(":", "=").contains(line.peek(1)) ? line.name() : known;
    line.skip(":", "=");
    List<Arrow> arrows = new ArrayList<>();
    String left = line.name();
    while (!left.isEmpty()) {
      boolean isLabelled = line.peek(2).equals(Tokens.RIGHT) && line.take("-", Tokens.SHAFT);
      String label = isLabelled ? line.name() : "";
      boolean isForward = line.peek().equals(Tokens.RIGHT);
      if (!Tokens.isName(line.peek(1)) || !line.take(Tokens.RIGHT, Tokens.LEFT)) {
        break;
      }
      String right = "";
      do {
        right = line.name();
        arrows.add(isForward ? new Arrow(left, right, label) : new Arrow(right, left, label));
      } while (Tokens.isName(line.peek(1))
          && Set.of("", ",", ";", ".", "and").contains(line.peek(2))
          && line.take(",", "and"));
      left = right;
    }
    String label = label(line, name);
    // "P: a -> b" lists a process's events, and is no message called P.
    boolean isMessage =
        name.equals(known)
            || arrows.stream()
                .anyMatch(one -> parsed.hasEvent(one.send) || parsed.hasEvent(one.receipt));
    arrows.forEach(
        one ->
            line.means(
                () ->
                    parsed.connect(
                        one.send,
                        one.receipt,
                        one.label.isEmpty() ? label : one.label,
                        line.line)));
    return isMessage && !arrows.isEmpty();
  }

  private static String label(Tokens line, String otherwise) {
    boolean isBracketed = Tokens.isName(line.peek(1)) && line.take("(");
    if (!isBracketed && !line.take(":")) {
      return otherwise;
    }
    int start = line.position();
    Set<String> ends =
        isBracketed
            ? Set.of(")", Tokens.RIGHT, Tokens.LEFT)
            : Set.of(",", ";", Tokens.RIGHT, Tokens.LEFT);
    line.repeat(() -> line.takeIf(!ends.contains(line.peek())));
    String label = line.since(start);
    line.take(")");
    return label;
  }

  /** The send must be a known event, since "Introduction to clocks" is a title. */
  private boolean pair(Tokens line) {
    String name = messageName(line);
    line.skip(":", "=", "goes", "is", "sent", "from");
    boolean isBracketed = line.take("(");
    String send = line.name();
    String receipt = line.take(isBracketed ? "," : "to") ? line.name() : "";
    return parsed.isEventOnly(send)
        && !receipt.isEmpty()
        && (!isBracketed || line.take(")"))
        && line.means(() -> parsed.connect(send, receipt, name, line.line));
  }

  /** Takes a name such as "m1" or "message 2" before a colon or a word; else returns "". */
  private static String messageName(Tokens line) {
    int start = line.position();
    line.attempt(
        () ->
            line.takeIf(line.peek().matches("(?:m|msg|message)\\d*"))
                && line.optional(() -> line.takeIf(line.peek().matches("m?\\d+")))
                && !line.since(start).equals("M")
                && Set.of(":", "=", "from", "goes", "is").contains(line.peek()));
    return line.since(start);
  }
}
