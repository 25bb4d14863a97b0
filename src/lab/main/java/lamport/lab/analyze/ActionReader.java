package lamport.lab.analyze;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import lamport.lab.analyze.NamedMessages.MessageEnd;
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
  private static final String LABEL = "!to|from|at|then|and WORD";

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
            || line.sees(Verbs.RESERVED + "|gets|broadcasts|computes|executes");
    return !subject.isEmpty() && isPlain && action(line, subject, "") && line.take("END|,|;|.");
  }

  /** Reads "b: P sends m". In "P: a sends m" the word before the colon is the process. */
  boolean namedStatement(Tokens line) {
    String name = line.text("NAME");
    String subject = line.take(":|= !" + Verbs.ANY) ? Verbs.process(line) : "";
    return !name.isEmpty()
        && !parsed.hasProcess(name)
        && (parsed.hasProcess(subject) || subject.matches("\\p{Lu}.*"))
        && action(line, subject, name)
        && line.take(".|;* END");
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

  private boolean communication(Tokens line, String process, String name) {
    boolean sends = line.sees(Verbs.SENDS + "|s");
    if (!line.take(Verbs.SENDS + "|" + Verbs.RECEIVES)
        && !(line.sees("s|r (") && line.take("s|r"))) {
      return false;
    }
    boolean hasArguments = line.sees("( NAME ,? NAME? )") && line.take("(");
    String given = hasArguments ? line.next() : messageName(line);
    List<String> peers =
        new ArrayList<>(hasArguments && line.take(",") ? List.of(line.next()) : List.of());
    // In "sends m to Q and stops", the word "stops" must not become a process.
    int trusted = peers.isEmpty() ? 1 : 0;
    line.attempt(() -> hasArguments && line.take(")"));
    long place = line.sees("from event NUMBER of") && line.take("from event") ? line.number() : 0;
    if (line.attempt(() -> line.take("to|from|of|→|←") && peer(line, peers))) {
      line.repeat(
          () ->
              line.take(",|and and? !then|" + Verbs.ANY)
                  && !ClaimedStamp.isNext(line)
                  && !line.sees("NAME " + Verbs.ANY)
                  && peer(line, peers));
    }
    hasBareStamps |= line.sees("NUMBER END|,|;|.");
    ClaimedStamp claim = ClaimedStamp.atTheEnd(line);
    String message = given.isEmpty() ? "message" : given;
    return line.means(
        () -> {
          ParsedEvent event =
              eventOf(process, name, (sends ? "sends " : "receives ") + message, line);
          peers.stream().skip(trusted).forEach(peer -> parsed.requireKnown(peer, line.line));
          for (String peer : peers.isEmpty() ? List.of("") : peers) {
            if (parsed.isEventOnly(peer) && parsed.isEventOnly(process)) {
              parsed.connect(sends ? process : peer, sends ? peer : process, given, line.line);
            } else {
              parsed.communicate(sends, new MessageEnd(event, message, peer, place, line.line));
            }
          }
          parsed.claim(event, claim);
        });
  }

  /** In "sends a to Q" the name is "a", but in "sends a reply" it is "reply". */
  private static String messageName(Tokens line) {
    line.attempt(
        () ->
            line.take("a|an|the")
                && line.peek().length() > 2
                && line.sees(LABEL)
                && !ClaimedStamp.isNext(line));
    line.attempt(() -> line.take("message|msg") && line.sees(LABEL));
    return line.text(LABEL);
  }

  private static boolean peer(Tokens line, List<String> peers) {
    return line.take(Verbs.EVERYONE) || (line.sees("NAME") && peers.add(Verbs.process(line)));
  }

  private boolean local(Tokens line, String process, String name) {
    line.attempt(() -> line.take(Verbs.DOES + " a|an|some|one?") && line.sees(Verbs.LOCAL));
    String word = line.peek();
    if (!line.take(Verbs.LOCAL)) {
      return false;
    }
    line.repeat(() -> !line.peek().equals(word) && line.take(Verbs.WORK));
    boolean hasLabel =
        !word.startsWith("tick")
            && (!line.sees(Verbs.ANY) || line.sees("!" + Verbs.RESERVED + " NAME END|=|.|;"))
            && !(line.peek().length() > 1 && ClaimedStamp.isNext(line));
    String label = hasLabel ? line.text(LABEL) : "";
    ClaimedStamp claim = ClaimedStamp.atTheEnd(line);
    return line.means(
        () -> {
          ParsedEvent event = eventOf(process, name, "", line);
          parsed.claim(event, claim);
          if (Tokens.is(label, "NUMBER") && claim.stamps().isEmpty()) {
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
