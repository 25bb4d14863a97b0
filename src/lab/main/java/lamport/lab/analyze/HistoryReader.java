package lamport.lab.analyze;

import java.util.ArrayList;
import java.util.List;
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
    if (process.isEmpty() || !(line.sees(":") || line.sees("= {|["))) {
      return false;
    }
    line.take(":|= ,|;*");
    boolean isHeading = line.sees("END");
    line.attempt(() -> line.take("{|[") && line.sees("NAME"));
    // A line that only repeats known events must not change the order of the processes.
    Runnable declaration =
        parsed.isOn(process, line.peek()) ? () -> {} : () -> parsed.list(process);
    line.means(() -> heading = isHeading ? process : "");
    return line.attempt(
            () ->
                line.means(declaration) && (isHeading || line.isListOf(() -> event(line, process))))
        || line.isListOf(() -> deed(line, process))
        || (parsed.hasProcess(process) && stamps(line, process));
  }

  /** Reads an action, or an event's name between commas. "receives m and sends n" is ambiguous. */
  private boolean deed(Tokens line, String process) {
    if (line.peek(-1).equals("and") && line.peek().startsWith("send")) {
      return false;
    } else if (line.sees("!" + Verbs.ANY + " NAME ( " + Verbs.ANY)) {
      String name = line.next();
      // If an arrow already says where the message goes, "send" in "b (send)" is only a remark.
      boolean isRemark =
          line.take("(") && line.sees("NAME )") && endsOfArrows.contains(line.peek(-2));
      String remark = isRemark ? line.next() : "";
      return line.means(() -> parsed.list(process))
          && (isRemark
              ? line.means(() -> parsed.add(process, name, remark, line.line))
              : actions.action(line, process, name))
          && line.take(")")
          && claim(line);
    }
    return actions.action(line, process, "")
        || (Tokens.is(line.peek(-1), ":|,|;") && event(line, process) && line.sees("END|,|;|."));
  }

  private boolean claim(Tokens line) {
    ClaimedStamp claim = ClaimedStamp.inAList(line);
    return line.means(() -> parsed.claim(parsed.latest(), claim));
  }

  /** Reads an event's name. If an earlier line already listed it, this only adds its claim. */
  private boolean event(Tokens line, String process) {
    boolean isVerb =
        line.sees(Verbs.RESERVED)
            || (line.sees(Verbs.INFLECTED + " WORD") && !endsOfArrows.contains(line.peek()));
    String name = isVerb ? "" : line.text("NAME");
    ClaimedStamp claim = ClaimedStamp.inAList(line);
    line.attempt(
        () -> line.take("→") || line.take("}|] END") || (!line.isJoined() && line.take("-|--|<")));
    return !name.isEmpty()
        && line.means(
            () -> {
              boolean isAgain =
                  !claim.isEmpty()
                      && parsed.isOn(process, name)
                      && !Tokens.is(name, Verbs.LOCAL)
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
