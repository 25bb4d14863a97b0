package lamport.views.page;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import lamport.checker.guard.ProtocolSource;
import lamport.views.execution.Execution;
import lamport.views.execution.HappenedBefore;
import org.checkerframework.checker.nullness.qual.Nullable;

/** An execution, and what is to be said and pointed at in its picture. */
public final class Figure {
  static final int NO_LOOP = Integer.MAX_VALUE;

  final Execution execution;
  final String title;
  final String cause;
  final List<Note> notes;

  /** Lines of small print under the cause. */
  public final List<String> remarks = new ArrayList<>();

  final Map<Integer, Map<String, String>> initialFields = new HashMap<>();

  /** Per undelivered message that was lost: its step, which has no event. */
  final Map<Integer, Integer> lostInStep = new HashMap<>();

  /** The same for those that vanished because their addressee had crashed. */
  final Map<Integer, Integer> droppedInStep = new HashMap<>();

  /** What the legend calls the marked events. */
  String markMeaning = "the cause";

  /** Whether the events' stamps are no numbers, so that their labels show them. */
  boolean hasStampsInLabels;

  /** Where the lines that the notes name can be read, if a protocol has run. */
  @Nullable ProtocolSource source;

  /** Per message that stayed in the channel when another was delivered: that other. */
  final Map<Integer, Integer> originals = new HashMap<>();

  List<Integer> compared = List.of();
  List<Integer> chain = List.of();

  /** The steps from this one to the last repeat for ever. */
  int loopStep = NO_LOOP;

  /** So many steps came before the first that is drawn. Only the numbers shown count them. */
  int folded;

  /** Whether tick lines are on from the start, and whether the matrices of all pairs follow. */
  public boolean showsTicks;

  public boolean showsMatrices;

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

  /** Two events to compare from the start, with the causal chain between them if there is one. */
  public void compare(int a, int b) {
    compared = List.of(a, b);
    chain = new HappenedBefore(execution).chain(Math.min(a, b), Math.max(a, b));
  }
}
