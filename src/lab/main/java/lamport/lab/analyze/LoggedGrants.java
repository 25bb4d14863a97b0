package lamport.lab.analyze;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;
import lamport.checker.check.Verdict;
import lamport.io.Text;
import lamport.views.execution.Execution;
import lamport.views.execution.VectorStamps;
import org.checkerframework.checker.nullness.qual.Nullable;

/**
 * The requests, entries and exits in a program's output, and conditions I and II on them. They are
 * judged by happened-before, so two holders are found even if they did not overlap in time.
 */
final class LoggedGrants {
  static final LoggedGrants NONE = new LoggedGrants(new NumberedLines(""), false);

  /** The verdict on a condition, and the events to point at. */
  record Judgement(String name, Verdict verdict, String sentence, List<Integer> events) {}

  /**
   * A point in a process's history. An entry or an exit need not be an event, and then lies between
   * two.
   *
   * @param past the number of the process's events up to and including this point
   */
  private record Moment(int process, int past, boolean isEvent, int line) {}

  /** One use of the resource, as far as the log shows it. */
  private static final class Use {
    @Nullable Moment request;
    @Nullable Moment entry;
    @Nullable Moment exit;

    /** Where it says that it leaves, if that is after its RELEASE. */
    @Nullable Moment lateExit;
  }

  private final NumberedLines source;
  private final List<Use> uses = new ArrayList<>();
  private final Map<Integer, Use> current = new HashMap<>();

  /** Why a missing order may be the log's fault; empty if there is no reason to think so. */
  private String gap = "";

  /** Why a holder may have been overlooked; empty if there is no reason to think so. */
  private String missedEntry = "";

  private final boolean mentionsTheSection;

  /** The processes that have received a message since their last exit. */
  private final Set<Integer> haveReceived = new HashSet<>();

  /** Each process's latest use, if it has sent its RELEASE but has not yet said that it leaves. */
  private final Map<Integer, Use> released = new HashMap<>();

  LoggedGrants(NumberedLines source, boolean mentionsTheSection) {
    this.mentionsTheSection = mentionsTheSection;
    this.source = source;
  }

  /** Takes the lines of each process in their order. */
  void note(PrintedLine line, int process, int past, boolean isEvent) {
    Moment now = new Moment(process, past, isEvent, line.number);
    Use use = current.get(process);
    boolean ends = line.leaves || line.sendsRelease;
    // An exit may be told twice. But one that follows a later receipt is of another grant.
    boolean isAnotherExit =
        line.leaves && line.transfers.isEmpty() && haveReceived.contains(process);
    if (line.receives()) {
      haveReceived.add(process);
    } else if (ends) {
      haveReceived.remove(process);
    }
    if (line.leaves || line.requests || line.enters) {
      Optional.ofNullable(released.remove(process))
          .filter(any -> line.leaves)
          .ifPresent(last -> last.lateExit = now);
    }
    if (use != null && use.entry != null && (ends || line.requests)) {
      gap =
          ends
              ? gap
              : "no line says that "
                  + line.process
                  + " leaves before "
                  + source.shortPlace(line.number);
      if (!line.leaves) {
        released.put(process, use);
      }
      use.exit = now;
      current.remove(process);
      use = null;
    } else if (((use != null && ends) || isAnotherExit) && !line.enters && !line.requests) {
      missedEntry =
          line.process
              + " leaves on "
              + source.shortPlace(line.number)
              + ", but no line says that it enters";
    }
    if (use == null && (line.requests || line.enters)) {
      use = new Use();
      uses.add(use);
      current.put(process, use);
    }
    // "wants the resource" may come some time before the request is made.
    if (use != null
        && line.requests
        && (use.request == null || (isEvent && !use.request.isEvent))) {
      use.request = now;
    }
    if (use != null && line.enters && use.entry == null) {
      use.entry = now;
    }
  }

  void noteUnread(PrintedLine line) {
    missedEntry =
        "%s may enter on %s, whose words are not understood"
            .formatted(line.process, source.shortPlace(line.number));
  }

  void noteUnreceived(String message) {
    gap = "no line receives " + (message.isEmpty() ? "a message" : "any " + message);
  }

  /** Returns nothing if no process requests or enters. */
  List<Judgement> judge(Execution execution, VectorStamps vectors) {
    Judge judge = new Judge(execution, vectors);
    // This order extends happened-before, so it is enough to compare neighbours.
    List<Use> granted =
        uses.stream()
            .filter(use -> use.entry != null)
            .sorted(
                Comparator.comparingInt(use -> judge.eventAt(Objects.requireNonNull(use.entry))))
            .toList();
    if (granted.isEmpty()) {
      String why =
          "Conditions I and II are not judged, since no process says of itself that it 'enters the critical section'.";
      Verdict verdict = mentionsTheSection ? Verdict.UNKNOWN : Verdict.NOT_APPLICABLE;
      return uses.isEmpty() && !mentionsTheSection
          ? List.of()
          : List.of(new Judgement("I", verdict, why, List.of()));
    }
    Judgement exclusion = judge.exclusion(granted);
    if (uses.stream().allMatch(use -> use.request == null)) {
      String why =
          "Condition II is not judged, since no line requests the critical section or sends a REQUEST.";
      return List.of(exclusion, new Judgement("II", Verdict.NOT_APPLICABLE, why, List.of()));
    }
    return List.of(
        exclusion,
        exclusion.verdict == Verdict.HOLDS
            ? judge.order(granted)
            : new Judgement(
                "II",
                Verdict.UNKNOWN,
                "Condition II is not judged, since it needs the order of the entries.",
                List.of()));
  }

  private final class Judge {
    private final Execution execution;
    private final VectorStamps vectors;
    private final List<List<Integer>> ids;

    Judge(Execution execution, VectorStamps vectors) {
      this.execution = execution;
      this.vectors = vectors;
      ids =
          Stream.<List<Integer>>generate(ArrayList::new)
              .limit(execution.processes().size())
              .toList();
      execution.events().forEach(event -> ids.get(event.process()).add(event.id()));
    }

    Judgement exclusion(List<Use> granted) {
      for (int at = 1; at < granted.size(); at++) {
        Use first = granted.get(at - 1);
        Moment earlier = Objects.requireNonNull(first.entry);
        Moment later = Objects.requireNonNull(granted.get(at).entry);
        if (first.exit == null || !isBefore(first.exit, later)) {
          String cause =
              !gap.isEmpty()
                  ? gap
                  : execution.messages().stream().noneMatch(Execution.ExecutionMessage::arrives)
                      ? "no line receives a message"
                      : granted.stream().allMatch(use -> use.exit == null)
                          ? "no line says that a process leaves"
                          : "";
          String fact =
              "%s and %s, and neither left before the other entered, by happened-before."
                  .formatted(told(earlier, "enters"), told(later, "enters"));
          return cause.isEmpty()
              ? new Judgement(
                  "I", Verdict.VIOLATED, "Condition I is violated: " + fact, marked(earlier, later))
              : new Judgement(
                  "I",
                  Verdict.UNKNOWN,
                  "Condition I is unknown: "
                      + fact
                      + " But "
                      + cause
                      + ", so the log may be incomplete.",
                  marked(earlier, later));
        }
      }
      for (int at = 1; at < granted.size(); at++) {
        Moment late = granted.get(at - 1).lateExit;
        if (late != null && !isBefore(late, Objects.requireNonNull(granted.get(at).entry))) {
          String why =
              told(late, "leaves")
                  + " only after its RELEASE, which lets another in. If it has really left by then, print that first.";
          return new Judgement("I", Verdict.UNKNOWN, "Condition I is unknown: " + why, List.of());
        }
      }
      if (!missedEntry.isEmpty()) {
        return new Judgement(
            "I",
            Verdict.UNKNOWN,
            "Condition I is unknown: "
                + missedEntry
                + ". Print that as 'enters the critical section'.",
            List.of());
      }
      return new Judgement(
          "I",
          Verdict.HOLDS,
          "Condition I holds in this run: each holder left before the next entered ("
              + Text.count(granted.size(), "grant")
              + ").",
          List.of());
    }

    /** Goes backwards, and keeps each process's earliest request that is granted later or never. */
    Judgement order(List<Use> granted) {
      Map<Integer, Moment> waiting = new TreeMap<>();
      uses.stream()
          .filter(use -> use.entry == null)
          .map(use -> Objects.requireNonNull(use.request))
          .forEach(request -> waiting.put(request.process, request));
      for (int at = granted.size() - 1; at >= 0; at--) {
        Moment request = granted.get(at).request;
        if (request == null) {
          continue;
        }
        for (Moment earlier : waiting.values()) {
          if (isBefore(earlier, request)) {
            String fact =
                "%s, which happened before %s, but %s first."
                    .formatted(
                        told(earlier, "requests"),
                        told(request, "requests"),
                        told(Objects.requireNonNull(granted.get(at).entry), "enters"));
            return new Judgement(
                "II",
                Verdict.VIOLATED,
                "Condition II is violated: " + fact,
                marked(earlier, request));
          }
        }
        waiting.put(request.process, request);
      }
      return new Judgement(
          "II",
          Verdict.HOLDS,
          "Condition II holds in this run: grants follow the happened-before order of requests.",
          List.of());
    }

    /** The latest event at or before a moment, or {@link Execution#NONE}. */
    int eventAt(Moment moment) {
      return moment.past == 0 ? Execution.NONE : ids.get(moment.process).get(moment.past - 1);
    }

    /** A moment between events reaches another process only through the event after it. */
    private boolean isBefore(Moment a, Moment b) {
      if (a.process == b.process) {
        return a.line <= b.line;
      }
      return b.past > 0 && vectors.entry(eventAt(b), a.process) >= a.past + (a.isEvent ? 0 : 1);
    }

    private String told(Moment moment, String verb) {
      return execution.processes().get(moment.process)
          + " "
          + verb
          + " ("
          + source.shortPlace(moment.line)
          + ")";
    }

    private List<Integer> marked(Moment a, Moment b) {
      return Stream.of(a, b).map(this::eventAt).filter(event -> event != Execution.NONE).toList();
    }
  }
}
