package lamport.lab.analyze;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.PriorityQueue;
import java.util.stream.IntStream;
import lamport.io.BadInput;
import lamport.lab.analyze.ParsedEvent.Arrival;
import lamport.lab.analyze.ParsedEvent.Undelivered;
import lamport.views.execution.Execution;
import org.checkerframework.checker.nullness.qual.Nullable;

/**
 * Sorts a file's events into the paper's total order ⇒, except where their ranks say otherwise. If
 * the messages form a cycle, so that there is no such order, it reports the cycle.
 */
final class Ordering {
  private static final int MOST_LINKS_TOLD = 8;

  /** A process whose next event can be placed. */
  private record Ready(int rank, int stamp, int process) {}

  private final NumberedLines source;
  private final List<List<ParsedEvent>> histories;
  private final Execution.ExecutionBuilder builder;
  private final int[] placed;
  private final int[] clocks;
  private final List<Integer> stamps = new ArrayList<>();
  private final List<ParsedEvent> ordered = new ArrayList<>();
  private final IdentityHashMap<ParsedEvent, Integer> ids = new IdentityHashMap<>();

  /** For each send that is not yet placed, the processes whose next event receives it. */
  private final IdentityHashMap<ParsedEvent, List<Integer>> waiters = new IdentityHashMap<>();

  private Ordering(
      NumberedLines source, List<String> processes, List<List<ParsedEvent>> histories) {
    this.source = source;
    this.histories = histories;
    builder = Execution.among(processes);
    placed = new int[processes.size()];
    clocks = new int[processes.size()];
  }

  /** Builds the execution. {@code histories} has the events of each process, in their order. */
  static AnnotatedExecution of(
      NumberedLines source, List<String> processes, List<List<ParsedEvent>> histories) {
    long events = histories.stream().mapToLong(List::size).sum();
    source.requireWithinLimits(events, processes.size());
    Ordering ordering = new Ordering(source, processes, histories);
    ordering.placeAll();
    if (ordering.ordered.size() < events) {
      throw ordering.cycle(processes);
    }
    return new AnnotatedExecution(ordering.builder.build(), ordering.ordered);
  }

  private void placeAll() {
    PriorityQueue<Ready> ready =
        new PriorityQueue<>(
            Comparator.comparingInt(Ready::rank)
                .thenComparingInt(Ready::stamp)
                .thenComparingInt(Ready::process));
    IntStream.range(0, placed.length).forEach(process -> offer(process, ready));
    while (!ready.isEmpty()) {
      Ready first = ready.remove();
      clocks[first.process] = first.stamp;
      stamps.add(first.stamp);
      List<Integer> unblocked = waiters.remove(place(first.process));
      offer(first.process, ready);
      Optional.ofNullable(unblocked)
          .ifPresent(all -> all.forEach(process -> offer(process, ready)));
    }
  }

  private void offer(int process, PriorityQueue<Ready> ready) {
    if (isReadyOrWaits(process)) {
      int clock = clocks[process];
      for (Arrival arrival : next(process).arrivals) {
        clock = Math.max(clock, stamps.get(ids.getOrDefault(arrival.send(), 0)));
      }
      ready.add(new Ready(next(process).rank, clock + 1, process));
    }
  }

  private boolean isReadyOrWaits(int process) {
    Arrival awaited = awaitedBy(process);
    if (awaited != null) {
      waiters.computeIfAbsent(awaited.send(), absent -> new ArrayList<>()).add(process);
    }
    return awaited == null && !isDone(process);
  }

  private ParsedEvent place(int process) {
    ParsedEvent event = next(process);
    placed[process]++;
    int id = builder.event(process, event.name);
    for (Arrival arrival : event.arrivals) {
      builder.message(ids.getOrDefault(arrival.send(), Execution.NONE), id, arrival.label());
    }
    for (Undelivered message : event.undelivered) {
      builder.undelivered(id, message.to(), message.label());
    }
    ids.put(event, id);
    ordered.add(event);
    return event;
  }

  /**
   * Describes a cycle. Each process with events left waits for a send of another such process, so
   * going from each to the one that it waits for must come back to a process already seen.
   */
  private BadInput cycle(List<String> processes) {
    int process = IntStream.range(0, placed.length).filter(p -> !isDone(p)).min().orElseThrow();
    List<Integer> visited = new ArrayList<>();
    while (!visited.contains(process)) {
      visited.add(process);
      process = processes.indexOf(Objects.requireNonNull(awaitedBy(process)).send().process);
    }
    List<String> links = new ArrayList<>();
    int lastLine = 0;
    for (int stuck : visited.subList(visited.indexOf(process), visited.size())) {
      Arrival arrival = Objects.requireNonNull(awaitedBy(stuck));
      String place = source.shortPlace(arrival.line());
      links.add(0, arrival.send().name + " -> " + next(stuck).name + " (" + place + ")");
      lastLine = Math.max(lastLine, arrival.line());
    }
    String told = String.join(", ", links.subList(0, Math.min(links.size(), MOST_LINKS_TOLD)));
    return source.error(
        lastLine,
        "these messages and the order within each process form a cycle, so an event would happen"
            + (" before itself: " + told + (links.size() > MOST_LINKS_TOLD ? ", …" : "")));
  }

  private @Nullable Arrival awaitedBy(int process) {
    for (Arrival arrival : isDone(process) ? List.<Arrival>of() : next(process).arrivals) {
      if (!ids.containsKey(arrival.send())) {
        return arrival;
      }
    }
    return null;
  }

  private boolean isDone(int process) {
    return placed[process] == histories.get(process).size();
  }

  private ParsedEvent next(int process) {
    return histories.get(process).get(placed[process]);
  }
}
