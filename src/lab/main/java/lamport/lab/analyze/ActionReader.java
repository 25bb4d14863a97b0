package lamport.lab.analyze;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import lamport.lab.syntax.Tokens;

/**
 * Reads events that are described by what they do.
 *
 * <pre>
 * statement = [event ":"] process action
 * action    = verb ["(" message ["," peer] ")" | message] [("to" | "from") peers] [claim]
 *           | "local" [label] [claim]
 * </pre>
 */
final class ActionReader {
  private static final Set<String> NO_LABEL = Tokens.words("to from at then and");

  private final NumberedLines source;
  private final ParsedExecution parsed;

  /**
   * The number in "P local 3" may be a label or a stamp. These actions record such numbers as
   * stamps. They run only if some send or receipt also has a bare number as its stamp.
   */
  private final List<Runnable> bareNumbers = new ArrayList<>();

  private boolean hasBareStamps;

  ActionReader(NumberedLines source, ParsedExecution parsed) {
    this.source = source;
    this.parsed = parsed;
  }

  /** Reads "P sends m to Q". Above the first event, "Lab work" is a title and not a statement. */
  boolean statement(Tokens line, Set<String> likelyProcesses) {
    String subject = Verbs.process(line);
    boolean isPlain =
        parsed.hasEvents()
            || likelyProcesses.contains(subject.toLowerCase(Locale.ROOT))
            || subject.matches("\\p{L}\\d*|\\p{Ll}+\\d+")
            || Verbs.RESERVED.contains(line.peek())
            || Set.of("gets", "broadcasts", "computes", "executes").contains(line.peek());
    return !subject.isEmpty() && isPlain && action(line, subject, "") && isOver(line);
  }

  /** Reads "b: P sends m". In "P: a sends m" the word before the colon is the process. */
  boolean namedStatement(Tokens line) {
    String name = line.name();
    String subject = line.take(":", "=") && !Verbs.isVerb(line.peek()) ? Verbs.process(line) : "";
    return !name.isEmpty()
        && !subject.isEmpty()
        && !parsed.hasProcess(name)
        && (parsed.hasProcess(subject) || Character.isUpperCase(subject.charAt(0)))
        && action(line, subject, name)
        && isOver(line);
  }

  /** Reads what one event of a process does. Its name is empty if it has none. */
  boolean action(Tokens line, String process, String name) {
    return line.attempt(() -> communication(line, process, name))
        || line.attempt(() -> local(line, process, name));
  }

  void finish() {
    if (hasBareStamps) {
      bareNumbers.forEach(Runnable::run);
    } else if (!bareNumbers.isEmpty()) {
      source.warnings.add("a number after a local event was taken as its label; a stamp follows =");
    }
  }

  private static boolean isOver(Tokens line) {
    return line.atEnd() || line.take(",", ";", ".");
  }

  private boolean communication(Tokens line, String process, String name) {
    boolean isShort = line.peek(1).equals("(");
    boolean sends = line.take(Verbs.SENDS) || (isShort && line.take("s"));
    if (!sends && !line.take(Verbs.RECEIVES) && !(isShort && line.take("r"))) {
      return false;
    }
    List<String> peers = new ArrayList<>();
    boolean hasArguments =
        Tokens.isName(line.peek(1)) && !line.peek(2).equals("=") && line.take("(");
    String message = hasArguments ? line.next() : messageName(line);
    if (hasArguments
        && !(line.optional(() -> line.take(",") && peers.add(line.name())) && line.take(")"))) {
      return false;
    }
    boolean isArgument = !peers.isEmpty();
    long place =
        line.attempt(
                () ->
                    !sends
                        && line.take("from")
                        && line.take("event")
                        && Tokens.isNumber(line.peek()))
            ? line.number()
            : 0;
    if (line.attempt(
        () -> line.take("to", "from", "of", Tokens.RIGHT, Tokens.LEFT) && peer(line, peers))) {
      line.repeat(
          () ->
              line.take(",", "and")
                  && line.skip("and")
                  && !Verbs.isVerb(line.peek())
                  && !Verbs.isVerb(line.peek(1))
                  && !line.peek().equals("then")
                  && !ClaimedStamp.isNext(line)
                  && peer(line, peers));
    }
    boolean isBare = Tokens.isNumber(line.peek());
    ClaimedStamp claim = ClaimedStamp.atTheEnd(line);
    return line.means(
        () -> {
          String text =
              (sends ? "sends " : "receives ") + (message.isEmpty() ? "message" : message);
          ParsedEvent event = eventOf(process, name, text, line);
          // In "sends m to Q and stops", the word "stops" must not become a process.
          peers.stream()
              .skip(isArgument ? 0 : 1)
              .forEach(peer -> parsed.requireKnown(peer, line.line));
          for (String peer : peers.isEmpty() ? List.of("") : peers) {
            if (parsed.isEventOnly(peer) && parsed.isEventOnly(process)) {
              parsed.connect(sends ? process : peer, sends ? peer : process, message, line.line);
            } else {
              parsed.communicate(
                  sends,
                  new NamedMessages.MessageEnd(
                      event, message.isEmpty() ? "message" : message, peer, place, line.line));
            }
          }
          parsed.claim(event, claim);
          hasBareStamps |= isBare;
        });
  }

  /** In "sends a to Q" the name is "a", but in "sends a reply" it is "reply". */
  private static String messageName(Tokens line) {
    line.attempt(
        () ->
            line.take("a", "an", "the")
                && line.peek().length() > 2
                && isLabel(line)
                && !ClaimedStamp.isNext(line));
    line.attempt(() -> line.take("message", "msg") && isLabel(line));
    return isLabel(line) ? line.next() : "";
  }

  private static boolean isLabel(Tokens line) {
    return Tokens.isWord(line.peek()) && !NO_LABEL.contains(line.peek());
  }

  private static boolean peer(Tokens line, List<String> peers) {
    if (line.take(Verbs.EVERYONE)) {
      return true;
    }
    String peer = Verbs.process(line);
    return !peer.isEmpty() && peers.add(peer);
  }

  private boolean local(Tokens line, String process, String name) {
    line.attempt(
        () ->
            line.take(Verbs.DOES)
                && line.skip("a", "an", "some", "one")
                && Verbs.LOCAL.contains(line.peek()));
    String word = line.peek();
    if (!line.take(Verbs.LOCAL)) {
      return false;
    }
    line.repeat(() -> !line.peek().equals(word) && line.take(Verbs.WORK));
    boolean hasLabel =
        isLabel(line)
            && !word.startsWith("tick")
            && !Verbs.RESERVED.contains(line.peek())
            && (!Verbs.isVerb(line.peek()) || Set.of("", "=", ".", ";").contains(line.peek(1)))
            && !(line.peek().length() > 1 && ClaimedStamp.isNext(line));
    String label = hasLabel ? line.next() : "";
    ClaimedStamp claim = ClaimedStamp.atTheEnd(line);
    return line.means(
        () -> {
          ParsedEvent event = eventOf(process, name, "", line);
          parsed.claim(event, claim);
          if (Tokens.isNumber(label) && claim.stamps().isEmpty()) {
            bareNumbers.add(
                () -> parsed.claim(event, ClaimedStamp.of(Long.parseLong(label), line.line)));
          }
        });
  }

  /**
   * Adds an event to the subject's process. If the subject is itself an event, as in "b sends m"
   * below "P: a b", returns that event instead.
   */
  private ParsedEvent eventOf(String subject, String name, String what, Tokens line) {
    return name.isEmpty() && parsed.isEventOnly(subject)
        ? parsed.find(subject, line.line)
        : parsed.add(subject, name, what, line.line);
  }
}
