package lamport.lab.analyze;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import lamport.io.Text;
import lamport.lab.analyze.NamedMessages.MessageEnd;
import lamport.lab.analyze.ParsedEvent.Arrival;
import lamport.lab.syntax.Tokens;

/**
 * Collects the processes, events, messages and claims of a sheet while its lines are read. Letter
 * case does not matter in names. A name may be used above the line that defines it, so names are
 * looked up only after the last line.
 */
final class ParsedExecution {
  private static final String PROSE = "the|of|to|from|for|with|is|are|has|each|what|which|gets";

  private final NumberedLines source;
  private final NavigableMap<String, List<ParsedEvent>> histories = anyCase();
  private final Map<String, ParsedEvent> events = anyCase();

  private final Map<String, Integer> listed = anyCase();
  private final List<ParsedEvent> inOrder = new ArrayList<>();
  private final NamedMessages messages;
  private final List<Runnable> whenAllIsRead = new ArrayList<>();
  private final Set<ParsedEvent> used = new HashSet<>();
  private final Set<ParsedEvent> numbered = new HashSet<>();

  /** Words like "compute" that were listed twice. They describe events, and are not their names. */
  private final Set<String> kindsOfEvent = new HashSet<>();

  ParsedExecution(NumberedLines source) {
    this.source = source;
    messages = new NamedMessages(source);
  }

  boolean hasProcess(String name) {
    return histories.containsKey(name);
  }

  boolean hasProcesses() {
    return !histories.isEmpty();
  }

  /** The event that was added last. */
  ParsedEvent latest() {
    return inOrder.get(inOrder.size() - 1);
  }

  boolean hasEvents() {
    return !events.isEmpty();
  }

  boolean hasEvent(String name) {
    return events.containsKey(name);
  }

  /**
   * Whether the sheet gave exactly this name to an event, and no process has it in any letter case.
   */
  boolean isEventOnly(String name) {
    ParsedEvent event = events.get(name);
    return event != null
        && event.name.equals(name)
        && !numbered.contains(event)
        && !hasProcess(name);
  }

  boolean isOn(String process, String name) {
    ParsedEvent event = events.get(name);
    return event != null && event.process.equalsIgnoreCase(process);
  }

  List<ParsedEvent> historyOf(String process) {
    return histories.computeIfAbsent(process, absent -> new ArrayList<>());
  }

  /** Declares a process. Declared processes keep their order, and come before all others. */
  void list(String process) {
    historyOf(process);
    listed.putIfAbsent(process, listed.size());
    source.requireWithinLimits(events.size(), histories.size());
  }

  /** Appends an event to a process. If the name is empty, one such as p3 is generated. */
  ParsedEvent add(String process, String name, String text, int line) {
    List<ParsedEvent> history = historyOf(process);
    String asFirstWritten = Objects.requireNonNull(histories.ceilingKey(process));
    ParsedEvent event = new ParsedEvent(asFirstWritten, name, line, text);
    history.add(event);
    inOrder.add(event);
    if (name.isEmpty() || isKindOfEvent(name)) {
      number(event, process, history.size());
    } else {
      register(event);
    }
    source.requireWithinLimits(events.size(), histories.size());
    return event;
  }

  void communicate(boolean sends, MessageEnd written) {
    String peer = written.peer();
    boolean isEvent = isEventOnly(peer);
    if (isEvent && sends) {
      connect(written.event().name, peer, written.message(), written.line());
    }
    MessageEnd end = isEvent ? written.with(find(peer, written.line()).process) : written;
    if (!sends) {
      messages.receive(end);
      return;
    } else if (!end.peer().isEmpty()) {
      historyOf(end.peer());
    }
    messages.send(end);
  }

  void connect(String send, String receipt, String label, int line) {
    whenAllIsRead.add(
        () -> {
          if (!hasEvent(send) && hasProcess(send)) {
            throw source.error(line, send + " is a process, and an arrow joins two events");
          }
          ParsedEvent from = find(send, line, "this is a receipt with no send: ");
          find(receipt, line).receive(new Arrival(from, label, line));
        });
  }

  /** Requires that an addressee is also mentioned elsewhere. */
  void requireKnown(String name, int line) {
    whenAllIsRead.add(
        () -> {
          if (!hasEvent(name) && !listed.containsKey(name) && historyOf(name).isEmpty()) {
            throw source.error(line, "there is no process " + name + " with an event");
          }
        });
  }

  void later(Runnable action) {
    whenAllIsRead.add(action);
  }

  void claim(ParsedEvent event, ClaimedStamp claim) {
    if (!claim.isEmpty()) {
      whenAllIsRead.add(() -> claimNow(event, claim));
    }
  }

  /** Records a claim. Call it only after the last line, when the number of processes is known. */
  void claimNow(ParsedEvent event, ClaimedStamp claim) {
    if (claim.stamps().size() > 1) {
      throw source.error(
          claim.line(), "this is two stamps for one event; put a vector in brackets");
    }
    for (long stamp : claim.stamps()) {
      Long earlier = event.stamp;
      requireOneClaim(earlier == null || earlier == stamp, event, claim.line());
      event.stamp = stamp;
    }
    for (List<Long> entries : claim.vectors()) {
      int[] vector = source.vectorOf(entries, histories.size(), this::processes, claim.line());
      requireOneClaim(
          event.vector == null || Arrays.equals(event.vector, vector), event, claim.line());
      event.vector = vector;
    }
    if (claim.hasEqualsSign() || !claim.vectors().isEmpty()) {
      used.add(event);
    }
  }

  ParsedEvent find(String name, int line) {
    return find(name, line, "");
  }

  AnnotatedExecution finish() {
    whenAllIsRead.forEach(Runnable::run);
    List<String> processes = processes();
    messages.connect(processes, this::historyOf);
    List<ParsedEvent> all = histories.values().stream().flatMap(List::stream).toList();
    ImpliedMessages.connect(source, all, hasMessages());
    processes.forEach(this::requireRealProcess);
    if (processes.size() > 1 && hasEvents() && !hasMessages()) {
      source.warnings.add(
          "no message is received, so no event comes before one of another process");
    }
    // With one event to a line, the diagram follows the lines, so a new line is drawn at the
    // bottom.
    for (int at = 0; at < inOrder.size(); at++) {
      ParsedEvent event = inOrder.get(at);
      boolean sharesLine =
          (at > 0 && inOrder.get(at - 1).line == event.line)
              || (at + 1 < inOrder.size() && inOrder.get(at + 1).line == event.line);
      event.rank = sharesLine || !numbered.contains(event) ? 0 : event.line;
    }
    return Ordering.of(source, processes, processes.stream().map(this::historyOf).toList());
  }

  private boolean hasMessages() {
    return events.values().stream().anyMatch(event -> !event.arrivals.isEmpty());
  }

  /**
   * Refuses a process that may be a misread line. For example, the title "Topic: logical clocks"
   * looks like a process with two events.
   */
  private void requireRealProcess(String process) {
    List<ParsedEvent> history = historyOf(process);
    List<ParsedEvent> named = history.stream().filter(event -> !numbered.contains(event)).toList();
    boolean isWordy =
        process.matches("\\p{L}{3,}") && named.stream().anyMatch(e -> e.name.matches("\\p{L}{2,}"));
    boolean hasProse =
        named.size() > 1
            && named.stream().anyMatch(e -> Tokens.is(e.name, PROSE) && !used.contains(e));
    if (hasProse || (isWordy && history.stream().noneMatch(used::contains))) {
      throw source.error(
          named.get(0).line,
          "this may be a title, or a process with %s; begin a title with #, or number the events"
              .formatted(Text.count(history.size(), "event")));
    }
    ParsedEvent namesake = events.get(process);
    if (namesake != null
        && namesake.name.equals(process)
        && !history.isEmpty()
        && !listed.containsKey(process)
        && !numbered.contains(namesake)) {
      throw source.error(
          history.get(0).line,
          process + " is an event on line " + namesake.line + "; put that line above this one");
    }
  }

  private List<String> processes() {
    List<String> processes = new ArrayList<>(histories.keySet());
    processes.sort(NumberedLines.BY_NAME);
    processes.sort(Comparator.comparingInt(name -> listed.getOrDefault(name, Integer.MAX_VALUE)));
    return processes;
  }

  private void requireOneClaim(boolean agrees, ParsedEvent event, int line) {
    if (!agrees) {
      throw source.error(line, event.name + " has another stamp on line " + event.claimLine);
    }
    event.claimLine = line;
  }

  private ParsedEvent find(String name, int line, String problem) {
    ParsedEvent event = events.get(name);
    if (event == null) {
      throw source.error(line, problem + "no process has an event " + name);
    }
    used.add(event);
    return event;
  }

  private boolean isKindOfEvent(String name) {
    ParsedEvent first = events.get(name);
    if (first != null && Tokens.is(name, Verbs.LOCAL)) {
      events.remove(name);
      number(first, first.process, historyOf(first.process).indexOf(first) + 1);
      kindsOfEvent.add(name.toLowerCase(Locale.ROOT));
    }
    return kindsOfEvent.contains(name.toLowerCase(Locale.ROOT));
  }

  private void number(ParsedEvent event, String process, int place) {
    event.name = (process.length() == 1 ? process.toLowerCase(Locale.ROOT) : process + ":") + place;
    numbered.add(event);
    register(event);
  }

  private void register(ParsedEvent event) {
    ParsedEvent earlier = events.putIfAbsent(event.name, event);
    if (earlier != null) {
      throw source.error(
          event.line, "there is already an event " + earlier.name + ", on line " + earlier.line);
    }
  }

  private static <V> NavigableMap<String, V> anyCase() {
    return new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
  }
}
