package lamport.lab.analyze;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.IntStream;
import lamport.io.Text;
import lamport.lab.syntax.Tokens;

/**
 * Reads a process's line, such as {@code P: p1 p2=2} or {@code P: local, send m to Q}.
 *
 * <pre>
 * history = process ["(" rules ")"] ":" ((event [claim])* | (action | event ["(" action ")"] [claim])+ | stamp+)
 * </pre>
 */
final class HistoryReader {
  /** The process of the last line like {@code P:}, with nothing after the colon; else "". */
  String heading = "";

  private final NumberedLines source;
  private final ParsedExecution parsed;
  private final RuleReader rules;
  private final ActionReader actions;

  /** A word at which an arrow starts or ends is an event, even if it is "step" or "sent". */
  private final Set<String> endsOfArrows;

  HistoryReader(
      NumberedLines source,
      ParsedExecution parsed,
      RuleReader rules,
      ActionReader actions,
      Set<String> endsOfArrows) {
    this.source = source;
    this.parsed = parsed;
    this.rules = rules;
    this.actions = actions;
    this.endsOfArrows = endsOfArrows;
  }

  boolean history(Tokens line) {
    String process = Verbs.process(line);
    line.attempt(() -> line.take("(") && rules.settingsOf(process, line) && line.take(")"));
    boolean hasColon =
        line.take(":") || (Set.of("{", "[").contains(line.peek(1)) && line.take("="));
    if (process.isEmpty() || !hasColon) {
      return false;
    }
    line.skip(",", ";");
    boolean isEnclosed = Tokens.isName(line.peek(1)) && line.take("{", "[");
    boolean isHeading = line.atEnd();
    // A line that only repeats known events must not change the order of the processes.
    boolean isRepeated = parsed.isOn(process, line.peek());
    return line.attempt(
            () ->
                line.means(() -> begin(process, isHeading, isRepeated))
                    && (isHeading || line.isListOf(() -> event(line, process, isEnclosed))))
        || line.attempt(
            () -> line.means(() -> heading = "") && line.isListOf(() -> deed(line, process)))
        || (parsed.hasProcess(process) && stamps(line, process));
  }

  /** Reads an action, or an event's name between commas. "receives m and sends n" is ambiguous. */
  boolean deed(Tokens line, String process) {
    if (line.peek(-1).equals("and") && line.peek().startsWith("send")) {
      return false;
    } else if (actions.action(line, process, "")) {
      return true;
    }
    boolean isAfterComma = Set.of(":", ",", ";").contains(line.peek(-1));
    String name = Verbs.isVerb(line.peek()) ? "" : line.name();
    if (!name.isEmpty() && Verbs.isVerb(line.peek(1)) && line.take("(")) {
      // If an arrow already says where the message goes, "send" in "b (send)" is only a remark.
      boolean isRemark =
          line.peek(1).equals(")") && endsOfArrows.contains(name.toLowerCase(Locale.ROOT));
      String remark = isRemark ? line.next() : "";
      line.means(() -> parsed.list(process));
      return (isRemark
              ? line.means(() -> parsed.add(process, name, remark, line.line))
              : actions.action(line, process, name))
          && line.take(")")
          && claim(line);
    }
    return !name.isEmpty()
        && isAfterComma
        && line.means(() -> parsed.add(process, name, "", line.line))
        && claim(line)
        && Set.of("", ",", ";", ".").contains(line.peek());
  }

  private boolean claim(Tokens line) {
    ClaimedStamp claim = ClaimedStamp.inAList(line);
    return line.means(() -> parsed.claim(parsed.latest(), claim));
  }

  private void begin(String process, boolean isHeading, boolean isRepeated) {
    heading = isHeading ? process : "";
    if (!isRepeated) {
      parsed.list(process);
    }
  }

  /** Reads an event's name. If an earlier line already listed it, this only adds its claim. */
  private boolean event(Tokens line, String process, boolean isEnclosed) {
    String word = line.peek();
    boolean isVerb =
        Verbs.RESERVED.contains(word)
            || (Verbs.INFLECTED.contains(word)
                && Tokens.isWord(line.peek(1))
                && !endsOfArrows.contains(word));
    String name = isVerb ? "" : line.name();
    ClaimedStamp claim = ClaimedStamp.inAList(line);
    line.attempt(
        () -> line.take(Tokens.RIGHT) || (!line.isJoined() && line.take("-", Tokens.SHAFT, "<")));
    line.attempt(() -> isEnclosed && line.take("}", "]"));
    return !name.isEmpty()
        && line.means(
            () -> {
              boolean isAgain =
                  !claim.isEmpty()
                      && parsed.isOn(process, name)
                      && !Verbs.LOCAL.contains(word)
                      && parsed.find(name, line.line).line < line.line;
              parsed.claim(
                  isAgain ? parsed.find(name, line.line) : parsed.add(process, name, "", line.line),
                  claim);
            });
  }

  /** Reads the rest of "P: 1 2 3", which gives the stamps of P's events in their order. */
  private boolean stamps(Tokens line, String process) {
    List<ClaimedStamp> claims = new ArrayList<>();
    List<ParsedEvent> events = parsed.historyOf(process);
    if (!line.isListOf(() -> ClaimedStamp.alone(line, claims))) {
      return false;
    } else if (claims.size() != events.size()) {
      String above = process + " " + Text.count(events.size(), "event");
      throw source.error(
          line.line,
          "this gives "
              + Text.count(claims.size(), "stamp")
              + ", and the lines above give "
              + above);
    }
    return line.means(
        () ->
            IntStream.range(0, claims.size())
                .forEach(i -> parsed.claim(events.get(i), claims.get(i))));
  }
}
