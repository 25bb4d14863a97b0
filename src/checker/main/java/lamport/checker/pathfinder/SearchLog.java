package lamport.checker.pathfinder;

import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.NoSuchElementException;
import java.util.Scanner;
import java.util.Set;
import lamport.checker.engine.Query;
import lamport.jpf.Host;
import lamport.semantics.Action;
import lamport.semantics.Step;
import org.checkerframework.checker.nullness.qual.Nullable;

/**
 * Turns the lines that JPF prints as it searches into a graph. They are the notes of {@link Host},
 * and those of JPF's ExecTracker, such as "--- [3] forward: 17 end", with a depth and a state.
 */
final class SearchLog {
  private static final String NOTE = "#lamport ";
  private static final String MOVE = "--- [";

  private static final int MOST_THROWN = 3;

  /** Descriptions of the first few distinct exceptions. */
  final Set<String> thrown = new LinkedHashSet<>();

  /** Whether JPF ended a transition in the middle of a step, which spoils the graph. */
  boolean hasUnfinishedStep;

  /** What JPF could not run, if the harness has reported that, and the user's line if it knew. */
  @Nullable String gap;

  @Nullable String gapPlace;

  private final List<Action> actions;
  private final ReportedGraph graph;

  /** Caches the parsed notes on steps, since the same few occur again and again. */
  private final Map<String, Integer> stepKinds = new HashMap<>();

  private int state = ReportedGraph.NONE;
  private int stepKind = ReportedGraph.NONE;

  SearchLog(Query query, ReportedGraph graph) {
    actions = query.subject().problem().actions;
    this.graph = graph;
  }

  /**
   * Reads a line of JPF's output, and returns whether it belongs to this log. The line may start
   * with something that the protocol printed.
   */
  boolean read(String line) {
    int move = line.indexOf(MOVE);
    int note = move < 0 ? line.indexOf(NOTE) : -1;
    try {
      if (move >= 0) {
        return readMove(line, line.indexOf("] ", move) + 2);
      }
      if (note >= 0) {
        readNote(line.substring(note));
      }
      return note >= 0;
    } catch (NumberFormatException | IndexOutOfBoundsException | NoSuchElementException e) {
      return false; // The protocol printed it, or JPF was stopped in the middle of it.
    }
  }

  private boolean readMove(String line, int verb) {
    int first = line.indexOf(": ", verb) + 2;
    int blank = line.indexOf(' ', first);
    int id = Integer.parseInt(line, first, blank < 0 ? line.length() : blank, 10);
    if (line.startsWith("forward", verb)) {
      arrive(id, line.endsWith(" end"));
    } else if (line.startsWith("done", verb)) {
      graph.finish(id);
    } else if (!line.startsWith("backtrack", verb) && !line.startsWith("restored", verb)) {
      return false;
    }
    state = id;
    return true;
  }

  private void arrive(int target, boolean isEnd) {
    if (stepKind != ReportedGraph.NONE) {
      graph.addEdge(state, stepKind, isEnd ? ReportedGraph.NONE : target);
    } else if (state == ReportedGraph.NONE ? graph.states() == 0 : !isEnd) {
      hasUnfinishedStep = true;
    }
    stepKind = ReportedGraph.NONE;
  }

  private void readNote(String note) {
    if (note.startsWith(Host.STEP)) {
      stepKind = stepKinds.computeIfAbsent(note, this::readStep);
    } else if (note.startsWith(Host.STATE)) {
      String[] numbers = note.substring(Host.STATE.length()).split(" ", -1);
      graph.setWaiters(state, Integer.parseInt(numbers[0]), Integer.parseInt(numbers[1]));
    } else if (note.startsWith(Host.START)) {
      graph.start(Integer.parseInt(note.substring(Host.START.length())));
    } else if (note.startsWith(Host.GAP)) {
      gap = note.substring(Host.GAP.length());
    } else if (note.startsWith(Host.GAP_PLACE)) {
      gapPlace = note.substring(Host.GAP_PLACE.length());
    } else if (note.startsWith(Host.THREW) && thrown.size() < MOST_THROWN) {
      thrown.add(note.substring(Host.THREW.length()));
    }
  }

  private int readStep(String note) {
    Scanner words = new Scanner(note.substring(Host.STEP.length())).useLocale(Locale.ROOT);
    int outcome = words.nextInt();
    int rounds = words.nextInt();
    int process = words.nextInt();
    int peer = words.nextInt();
    int position = words.nextInt();
    String verb = words.nextLine().strip();
    Action action = actions.stream().filter(one -> one.verb.equals(verb)).findFirst().orElseThrow();
    return graph.addStepKind(new Step(action, process, peer, position), outcome, rounds);
  }
}
