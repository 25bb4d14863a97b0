package lamport.lab.analyze;

import java.util.ArrayList;
import java.util.List;
import org.checkerframework.checker.nullness.qual.Nullable;

/** An event as it was read from a file, before the events are sorted into an execution. */
final class ParsedEvent {
  /** A message that the event receives, and the line that says so. */
  record Arrival(ParsedEvent send, String label, int line) {}

  /** A message that it sends and nobody receives. */
  record Undelivered(int to, String label) {}

  final String process;
  String name;
  final int line;
  String text;
  final List<Arrival> arrivals = new ArrayList<>();
  final List<Undelivered> undelivered = new ArrayList<>();

  @Nullable Long stamp;
  int @Nullable [] vector;
  int claimLine;

  /** Of the events that could be drawn next, the one with the lowest rank is. */
  int rank;

  ParsedEvent(String process, String name, int line, String text) {
    this.process = process;
    this.name = name;
    this.line = line;
    this.text = text;
    claimLine = line;
  }

  boolean hasStamp() {
    return stamp != null;
  }

  boolean hasVector() {
    return vector != null;
  }

  /** Adds a message unless it is known: a sheet may mention it at both its send and its receipt. */
  void receive(Arrival arrival) {
    if (arrivals.stream()
        .noneMatch(a -> a.send() == arrival.send() && a.label().equals(arrival.label()))) {
      arrivals.add(arrival);
    }
  }
}
