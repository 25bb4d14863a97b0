package lamport.lab.analyze;

import static lamport.lab.analyze.ActionSyntax.CORE_VERBS;
import static lamport.lab.analyze.Syntax.NAME;
import static lamport.lab.analyze.Syntax.compile;
import static lamport.lab.analyze.Syntax.group;

import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import lamport.io.Text;

/** Reads a process's line, such as {@code P: p1 p2=2}, and the line that names all processes. */
final class HistoryReader {
  private static final Pattern PROCESS_LIST =
      compile("processes(?: ?[:=] ?| )\\{?(?<names>[^{}]*)}?");
  private static final Pattern HISTORY =
      compile(
          ("(?:(?:process|node|site|host) )?(?<process>" + NAME + ")")
              + "(?: ?\\((?<rules>[^()]*)\\))? ?(?::|= ?(?=[{\\[]))(?<events>.*)");
  private static final Pattern EVENT =
      compile("(?!(?:%s)\\b)(?<event>%s)%s?".formatted(CORE_VERBS, NAME, ClaimedStamp.IN_A_LIST));
  private static final Pattern VALUE = compile("(?<claim>\\d{1,18}|[(\\[<][\\d, ]++[)\\]>])");
  private static final Pattern ENCLOSED = compile("[{\\[] ?(?<events>\\p{L}.*?) ?[}\\]]");
  private static final Pattern LINK = Pattern.compile(" ?→ ?| -+ | < ");

  private final NumberedLines source;
  private final ParsedExecution parsed;
  private final RuleReader rules;

  /** The process of the last line like {@code P:}, with nothing after the colon. */
  private String heading = "";

  HistoryReader(NumberedLines source, ParsedExecution parsed, RuleReader rules) {
    this.source = source;
    this.parsed = parsed;
    this.rules = rules;
  }

  static boolean startsLikeOne(String statement) {
    return statement.matches("(?i)(?:process )?" + NAME + " ?:.*");
  }

  /** Returns the process that the following lines belong to, or "" if there is none. */
  String heading() {
    return heading;
  }

  void endHeading() {
    heading = "";
  }

  boolean readProcessList(String statement) {
    Matcher list = PROCESS_LIST.matcher(statement);
    List<Matcher> names = list.matches() ? Syntax.itemsOf(group(list, "names"), EVENT) : List.of();
    names.forEach(name -> parsed.list(group(name, "event")));
    return !names.isEmpty();
  }

  /** Reads the statement if it lists a process's events. Returns false if it does not. */
  boolean read(String statement, int line) {
    Matcher history = HISTORY.matcher(statement);
    if (!history.matches()) {
      return false;
    }
    String process = group(history, "process");
    String listed = group(history, "events").replaceFirst("^[,; ]+", "");
    Matcher enclosed = ENCLOSED.matcher(listed);
    String names = enclosed.matches() ? group(enclosed, "events") : listed;
    List<Matcher> events = Syntax.itemsOf(LINK.matcher(names).replaceAll(" "), EVENT);
    String clock = group(history, "rules");
    if (events.isEmpty() && !listed.isEmpty()) {
      return clock.isEmpty() && parsed.hasProcess(process) && readValues(process, listed, line);
    } else if (!clock.isEmpty() && !rules.readOf(process, clock, line)) {
      return false;
    }
    // A line that only repeats known events must not change the order of the processes.
    if (events.isEmpty() || !parsed.isOn(process, group(events.get(0), "event"))) {
      parsed.list(process);
    }
    heading = events.isEmpty() ? process : "";
    events.forEach(event -> add(process, event, line));
    return true;
  }

  /** Adds an event. If an earlier line already listed it, this only adds its claimed stamp. */
  private void add(String process, Matcher item, int line) {
    String name = group(item, "event");
    ClaimedStamp claim = ClaimedStamp.of(group(item, "claim"), source, line);
    boolean isAgain =
        !claim.isEmpty()
            && parsed.isOn(process, name)
            && !ActionSyntax.isLocalWord(name)
            && parsed.find(name, line).line < line;
    parsed.claim(isAgain ? parsed.find(name, line) : parsed.add(process, name, "", line), claim);
  }

  /** Reads a line such as "P: 1 2 3", which gives the stamps of P's events in their order. */
  private boolean readValues(String process, String listed, int line) {
    List<Matcher> values = Syntax.itemsOf(listed, VALUE);
    List<ParsedEvent> events = parsed.historyOf(process);
    if (!values.isEmpty() && values.size() != events.size()) {
      String stamps = Text.count(values.size(), "stamp");
      String above = process + " " + Text.count(events.size(), "event");
      throw source.error(line, "this gives " + stamps + ", and the lines above give " + above);
    }
    for (int i = 0; i < values.size(); i++) {
      parsed.claim(events.get(i), ClaimedStamp.of(group(values.get(i), "claim"), source, line));
    }
    return !values.isEmpty();
  }
}
