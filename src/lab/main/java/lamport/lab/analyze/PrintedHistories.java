package lamport.lab.analyze;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import lamport.lab.analyze.ParsedEvent.Arrival;
import lamport.lab.analyze.ParsedEvent.Undelivered;
import lamport.lab.analyze.PrintedEvent.Received;
import lamport.lab.analyze.PrintedMessages.Posted;

/**
 * Makes events of printed lines. A line is an event if it sends, receives, says that it is a local
 * event, or shows that the clock has moved.
 */
final class PrintedHistories {
  private final NumberedLines source;
  private final PrintedProcesses names;
  private final List<String> processes;
  private final Map<String, List<ParsedEvent>> histories = new LinkedHashMap<>();

  /** The event that each line is or belongs to. */
  private final Map<PrintedEvent, ParsedEvent> events = new HashMap<>();

  /** Each event's Lamport stamp: the one printed, or else the one that follows from those. */
  private final Map<ParsedEvent, Long> stamps = new HashMap<>();

  private final Map<String, PrintedEvent> latest = new HashMap<>();

  PrintedHistories(NumberedLines source, PrintedProcesses names) {
    this.source = source;
    this.names = names;
    processes = names.all();
    for (String process : processes) {
      histories.put(process, new ArrayList<>());
    }
  }

  /** Adds the lines, whose messages are paired, and tells {@code grants} where each one falls. */
  void addAll(List<PrintedEvent> printed, LoggedGrants grants) {
    for (PrintedEvent one : inCausalOrder(printed)) {
      List<ParsedEvent> history = historyOf(one.line.process);
      boolean isEvent = add(one, history);
      grants.note(one.line, processes.indexOf(one.line.process), history.size(), isEvent);
      if (!isEvent && one.line.isAboutGrants() && !history.isEmpty()) {
        history.get(history.size() - 1).text += "; then " + one.line.text;
      }
    }
  }

  void addUndelivered(Posted message) {
    ParsedEvent send = events.get(message.send());
    if (send != null && !message.to().isEmpty()) {
      send.undelivered.add(new Undelivered(processes.indexOf(message.to()), message.name()));
    }
  }

  AnnotatedExecution toExecution() {
    return Ordering.of(source, processes, List.copyOf(histories.values())).asLog("");
  }

  /** Whether a line moved the clock depends on the messages before it, so those come first. */
  private List<PrintedEvent> inCausalOrder(List<PrintedEvent> printed) {
    Map<PrintedEvent, ParsedEvent> drafts = new LinkedHashMap<>();
    Map<String, List<ParsedEvent>> byProcess = new LinkedHashMap<>();
    Map<Integer, PrintedEvent> byLine = new HashMap<>();
    processes.forEach(process -> byProcess.put(process, new ArrayList<>()));
    for (PrintedEvent one : printed) {
      ParsedEvent draft =
          new ParsedEvent(
              one.line.process, source.shortPlace(one.line.number), one.line.number, "");
      drafts.put(one, draft);
      byLine.put(one.line.number, one);
      Objects.requireNonNull(byProcess.get(one.line.process)).add(draft);
    }
    drafts.forEach((one, draft) -> link(one, draft, drafts));
    return Ordering.of(source, processes, List.copyOf(byProcess.values())).events().stream()
        .map(draft -> Objects.requireNonNull(byLine.get(draft.line)))
        .toList();
  }

  private static void link(
      PrintedEvent one, ParsedEvent event, Map<PrintedEvent, ParsedEvent> all) {
    for (Received message : one.received) {
      event.receive(
          new Arrival(
              Objects.requireNonNull(all.get(message.send())), message.label(), one.line.number));
    }
  }

  /** Makes the line an event or a part of the latest one. Returns false if it is neither. */
  private boolean add(PrintedEvent one, List<ParsedEvent> history) {
    PrintedLine line = one.line;
    ParsedEvent last = history.isEmpty() ? null : history.get(history.size() - 1);
    long clock = last == null ? 0 : stamps.getOrDefault(last, 0L);
    PrintedClock stamp = one.own(false);
    List<Long> vector = vectorOf(one);
    boolean isPlain = line.transfers.isEmpty() && !line.isLocalEvent && one.received.isEmpty();
    boolean hasMoved =
        stamp != null
            ? stamp.entries().get(0) != clock
            : !vector.isEmpty() && vector.get(processes.indexOf(line.process)) != history.size();
    if (isPlain && stamp != null && stamp.isCalledStamp() && stamp.entries().get(0) < clock) {
      return false; // It speaks of an earlier stamp, such as that of a request.
    } else if (isPlain && line.isUpdate && last != null && awaitsUpdate(history)) {
      claim(one, last, /* replaces= */ true);
      stamps.put(last, stamp == null ? clock : stamp.entries().get(0));
      return false;
    } else if (isPlain && !hasMoved) {
      if (last != null) {
        claim(one, last, /* replaces= */ false);
        events.put(one, last);
      }
      return false;
    } else if (isPlain
        && line.hasStraySender
        && stamp != null
        && stamp.entries().get(0) > clock + 1) {
      throw source.error(
          line.number,
          "this may be a receipt, but its verb is not known; print it as in 'received REQUEST from P2'");
    }
    PrintedEvent before = latest.put(line.process, one);
    ParsedEvent event = last;
    if (event != null && before != null && one.own.isEmpty() && isCopyOfBroadcast(before, one)) {
      latest.put(line.process, before);
      events.put(one, event);
      return true;
    } else if (event == null
        || before == null
        || !(continues(before, one) || (before.own.isEmpty() && isCopyOfBroadcast(before, one)))) {
      event =
          new ParsedEvent(
              line.process, line.process + ":" + (history.size() + 1), line.number, line.text);
      history.add(event);
    } else if (before.line.transfers.isEmpty()) {
      event.text = line.text;
    }
    events.put(one, event);
    link(one, event, events);
    for (Arrival arrival : event.arrivals) {
      clock = Math.max(clock, stamps.getOrDefault(arrival.send(), 0L));
    }
    stamps.put(event, stamp == null ? clock + 1 : stamp.entries().get(0));
    claim(one, event, /* replaces= */ true);
    return true;
  }

  /** Whether the latest event is a receipt that was printed with no clock, or before its update. */
  private boolean awaitsUpdate(List<ParsedEvent> history) {
    ParsedEvent last = history.get(history.size() - 1);
    long before = history.size() < 2 ? 0 : stamps.getOrDefault(history.get(history.size() - 2), 0L);
    Long stamp = last.stamp;
    return !last.arrivals.isEmpty()
        && last.claimLine == last.line
        && !last.hasVector()
        && (stamp == null || stamp == before);
  }

  /** Whether the lines are like "broadcasts REQUEST" and "sends REQUEST to P2". */
  private static boolean isCopyOfBroadcast(PrintedEvent before, PrintedEvent one) {
    return isSameMessage(before.line, one.line) && before.line.transfers.get(0).peers.isEmpty();
  }

  /** Whether both lines only send, and send one message to different processes. */
  private static boolean isSameMessage(PrintedLine first, PrintedLine second) {
    return Stream.of(first, second).allMatch(line -> line.transfers.size() == 1 && !line.receives())
        && first.transfers.get(0).message.equalsIgnoreCase(second.transfers.get(0).message)
        && !first.transfers.get(0).peers.equals(second.transfers.get(0).peers);
  }

  /**
   * Whether two lines with equal clocks tell of one event: a tick and then what it was for, or
   * copies of a message for different processes.
   */
  private static boolean continues(PrintedEvent before, PrintedEvent one) {
    PrintedLine first = before.line;
    PrintedLine second = one.line;
    if (!one.hasClocksOf(before)
        || first.isLocalEvent
        || first.receives()
        || !before.received.isEmpty()) {
      return false;
    } else if (first.transfers.isEmpty()) {
      return !second.receives() || !first.isAboutGrants();
    }
    return isSameMessage(first, second);
  }

  private void claim(PrintedEvent one, ParsedEvent event, boolean replaces) {
    PrintedClock stamp = one.own(false);
    List<Long> vector = vectorOf(one);
    if (stamp != null && (replaces || !event.hasStamp())) {
      event.stamp = stamp.entries().get(0);
      event.claimLine = one.line.number;
    }
    if (!vector.isEmpty() && (replaces || !event.hasVector())) {
      event.vector = source.vectorOf(vector, processes.size(), () -> processes, one.line.number);
      event.claimLine = one.line.number;
    }
  }

  /** A line's vector in the order of the processes; empty if it has none. */
  List<Long> vectorOf(PrintedEvent one) {
    PrintedClock vector = one.own(true);
    if (vector == null) {
      return List.of();
    } else if (vector.names().isEmpty()) {
      source.vectorOf(vector.entries(), processes.size(), () -> processes, one.line.number);
      return vector.entries();
    }
    List<Long> entries = new ArrayList<>(Collections.nCopies(processes.size(), 0L));
    for (int at = 0; at < vector.names().size(); at++) {
      int process = processes.indexOf(names.resolve(vector.names().get(at)));
      if (process >= 0) {
        entries.set(process, vector.entries().get(at));
      } else if (vector.entries().get(at) > 0) {
        throw source.error(
            one.line.number,
            "no line is of the process "
                + NumberedLines.quote(vector.names().get(at))
                + "; if it has a log of its own, name that too");
      }
    }
    return entries;
  }

  private List<ParsedEvent> historyOf(String process) {
    return Objects.requireNonNull(histories.get(process));
  }
}
