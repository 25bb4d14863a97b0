package lamport.lab.analyze;

import static lamport.lab.analyze.ActionSyntax.COMMUNICATION;
import static lamport.lab.analyze.ActionSyntax.LOCAL_EVENT;
import static lamport.lab.analyze.ActionSyntax.NAMED_ACTION;
import static lamport.lab.analyze.ActionSyntax.NAMED_EVENT;
import static lamport.lab.analyze.ActionSyntax.NAMED_STATEMENT;
import static lamport.lab.analyze.ActionSyntax.NEXT_STATEMENT;
import static lamport.lab.analyze.ActionSyntax.STATEMENT;
import static lamport.lab.analyze.ActionSyntax.startsWithVerb;
import static lamport.lab.analyze.Syntax.compile;
import static lamport.lab.analyze.Syntax.group;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads events that are described by what they do, such as {@code P sends m to Q}. */
final class ActionReader {
  private static final Pattern EVERYONE = compile("all|everyone|everybody|others");

  private final NumberedLines source;
  private final SheetText text;
  private final ParsedExecution parsed;

  /**
   * The number in "P local 3" may be a label or a stamp. These actions record such numbers as
   * stamps. They run only if some send or receipt also has a stamp without an equals sign.
   */
  private final List<Runnable> bareNumbers = new ArrayList<>();

  private boolean hasBareStamps;

  ActionReader(NumberedLines source, SheetText text, ParsedExecution parsed) {
    this.source = source;
    this.text = text;
    this.parsed = parsed;
  }

  /** Reads statements that name their process. Returns false if the line is something else. */
  boolean read(String statements, int line) {
    String[] each =
        statements.contains(":") ? new String[] {statements} : NEXT_STATEMENT.split(statements, -1);
    for (int i = 0; i < each.length; i++) {
      boolean isRead = readOne(each[i], line);
      if (!isRead && i > 0) {
        throw source.error(line, "cannot read " + NumberedLines.quote(each[i]));
      } else if (!isRead) {
        return false;
      }
    }
    return true;
  }

  private boolean readOne(String statement, int line) {
    Matcher named = NAMED_STATEMENT.matcher(statement);
    if (named.matches() && !parsed.hasProcess(group(named, "event"))) {
      Matcher match = STATEMENT.matcher(group(named, "statement"));
      if (match.matches() && isSubject(match) && read(match, group(named, "event"), line)) {
        return true;
      }
    }
    Matcher match = STATEMENT.matcher(statement);
    return match.matches() && read(match, "", line);
  }

  /** Reads a line below {@code P:} that leaves its process out. */
  boolean readOf(String process, String actions, int line) {
    List<Matcher> items = Syntax.itemsOf(actions, COMMUNICATION, LOCAL_EVENT);
    items.forEach(item -> add(process, "", item, line));
    return !items.isEmpty();
  }

  void finish() {
    if (hasBareStamps) {
      bareNumbers.forEach(Runnable::run);
    } else if (!bareNumbers.isEmpty()) {
      source.warnings.add("a number after a local event was taken as its label; a stamp follows =");
    }
  }

  /** Whether the subject can be a process. In "P: a sends m", the subject a is an event. */
  private boolean isSubject(Matcher match) {
    String subject = group(match, "subject");
    return parsed.hasProcess(subject) || Character.isUpperCase(subject.charAt(0));
  }

  private boolean read(Matcher statement, String name, int line) {
    String subject = group(statement, "subject");
    String actions = group(statement, "actions");
    boolean isList = !group(statement, "colon").isEmpty();
    List<Matcher> items =
        isList
            ? Syntax.itemsOf(actions, COMMUNICATION, LOCAL_EVENT, NAMED_ACTION, NAMED_EVENT)
            : Syntax.itemsOf(actions, COMMUNICATION, LOCAL_EVENT);
    boolean isOneEvent = !name.isEmpty() || parsed.isEventOnly(subject);
    // "Q receives m and sends n" may be one event or two.
    if (items.stream().allMatch(item -> item.pattern().equals(NAMED_EVENT))
        || (items.size() > 1 && (isOneEvent || !isList || actions.contains(" and send")))
        || !(isList
            || startsWithVerb(actions)
            || parsed.hasEvents()
            || text.mayBeProcess(subject))) {
      return false;
    }
    items.forEach(item -> add(subject, name, item, line));
    return true;
  }

  private ParsedEvent add(String subject, String name, Matcher item, int line) {
    ParsedEvent event;
    String claim = group(item, "claim");
    if (item.pattern().equals(NAMED_EVENT)) {
      event = parsed.add(subject, group(item, "event"), "", line);
    } else if (item.pattern().equals(NAMED_ACTION)) {
      event = addNamedAction(subject, group(item, "event"), group(item, "action"), line);
    } else if (item.pattern().equals(COMMUNICATION)) {
      event = addCommunication(subject, name, item, line);
      hasBareStamps |= claim.matches("\\d.*");
    } else {
      event = eventOf(subject, name, "", line);
      String label = group(item, "label");
      if (label.matches("\\d{1,18}") && !claim.matches("=? ?\\d.*")) {
        bareNumbers.add(() -> parsed.claim(event, ClaimedStamp.of(label, source, line)));
      }
    }
    parsed.claim(event, ClaimedStamp.of(claim, source, line));
    return event;
  }

  private ParsedEvent addNamedAction(String process, String name, String action, int line) {
    List<Matcher> items = Syntax.itemsOf(action, COMMUNICATION, LOCAL_EVENT);
    if (items.size() != 1) {
      throw source.error(
          line, NumberedLines.quote(action) + " is not one action, like 'send m to Q'");
    }
    parsed.list(process);
    // If an arrow already says where the message goes, "send" in "b (send)" is only a remark.
    return !action.contains(" ") && text.isEndOfArrow(name)
        ? parsed.add(process, name, action, line)
        : add(process, name, items.get(0), line);
  }

  private ParsedEvent addCommunication(String subject, String name, Matcher item, int line) {
    boolean sends = !group(item, "sends").isEmpty();
    String given = group(item, "bracketed") + group(item, "message");
    String message = given.isEmpty() ? "message" : given;
    ParsedEvent event = eventOf(subject, name, (sends ? "sends " : "receives ") + message, line);
    String argument = group(item, "argument");
    String[] peers =
        (argument.isEmpty() ? group(item, "peers") : argument).split("(?i),? and |, ?", -1);
    for (int i = 0; i < peers.length; i++) {
      String peer = EVERYONE.matcher(peers[i]).matches() ? "" : peers[i];
      if (i > 0 || !argument.isEmpty()) {
        parsed.requireKnown(peer, line);
      }
      boolean joinsEvents = parsed.isEventOnly(peer) && parsed.isEventOnly(subject);
      if (joinsEvents) {
        parsed.connect(sends ? subject : peer, sends ? peer : subject, given, line);
      } else {
        parsed.communicate(sends, event, message, peer, line);
      }
    }
    return event;
  }

  /**
   * Adds an event to the subject's process. If the subject is itself an event, as in "b sends m"
   * below "P: a b", returns that event instead.
   */
  private ParsedEvent eventOf(String subject, String name, String what, int line) {
    return name.isEmpty() && parsed.isEventOnly(subject)
        ? parsed.find(subject, line)
        : parsed.add(subject, name, what, line);
  }
}
