package lamport.page;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import lamport.execution.Execution;

/** An execution, and what is to be said and pointed at in its picture. */
public final class Figure {
  static final int NO_LOOP = Integer.MAX_VALUE;

  final Execution execution;
  final String title;
  final String cause;
  final List<Note> notes;
  final List<String> remarks = new ArrayList<>();
  final Map<Integer, Map<String, String>> initialFields = new HashMap<>();
  final Map<Integer, Integer> lostInStep = new HashMap<>();
  final Map<Integer, Integer> originals = new HashMap<>();
  List<Integer> compared = List.of();
  List<Integer> chain = List.of();
  int loopStep = NO_LOOP;
  int folded;
  boolean showsTicks;
  boolean showsMatrices;

  /** The title is a word or two that tell it from the page's other figures. */
  public Figure(Execution execution, String title, String cause) {
    this.execution = execution;
    this.title = title;
    this.cause = cause;
    notes = execution.events().stream().map(e -> new Note(e.id() + 1, e.name())).toList();
  }

  public Note note(int event) {
    return notes.get(event);
  }

  /** A line of small print under the cause. */
  public Figure remark(String line) {
    remarks.add(line);
    return this;
  }

  public Figure startsWith(int process, Map<String, String> fields) {
    initialFields.put(process, fields);
    return this;
  }

  /** An undelivered message was lost, in a step that has no event. */
  public Figure lose(int message, int step) {
    lostInStep.put(message, step);
    return this;
  }

  /** A message is what stayed in the channel when another was delivered. */
  public Figure duplicate(int message, int original) {
    originals.put(message, original);
    return this;
  }

  /** So many steps came before the first that is drawn. Only the numbers shown count them. */
  public Figure fold(int steps) {
    folded = steps;
    return this;
  }

  /** The steps from this one to the last repeat for ever. */
  public Figure loopFrom(int step) {
    loopStep = step;
    return this;
  }

  /**
   * Two events to compare from the start.
   *
   * @param path from the earlier of them to the later; empty if they are concurrent
   */
  public Figure compare(int a, int b, List<Integer> path) {
    compared = List.of(a, b);
    chain = List.copyOf(path);
    return this;
  }

  /** Tick lines are on from the start. */
  public Figure withTicks() {
    showsTicks = true;
    return this;
  }

  /** Adds the matrices of all pairs: the truth, what the stamps claim, and where they differ. */
  public Figure withMatrices() {
    showsMatrices = true;
    return this;
  }
}
