package lamport.semantics;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.function.IntPredicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import lamport.semantics.Action.NetworkEffect;
import org.checkerframework.checker.nullness.qual.Nullable;

/** A run so far, for explaining a violation. Steps are numbered from 1, and every start is 0. */
public final class History {
  /** One process's part in a step. A phone call has two: the caller's and the peer's. */
  private static final class LocalStep {
    final int step;
    final int previous;
    final List<Integer> sources;

    LocalStep(int step, int previous, List<Integer> sources) {
      this.step = step;
      this.previous = previous;
      this.sources = sources;
    }
  }

  /** The state at the end of the run. */
  public final State state;

  private final Problem problem;
  private final Function<@Nullable Object, String> wording;
  private final List<Event> events = new ArrayList<>();
  private final List<List<String>> facts = new ArrayList<>();
  private final List<LocalStep> points = new ArrayList<>();
  private final List<Integer> pointOfStep = new ArrayList<>();
  private final Map<Integer, Integer> lastPoint = new HashMap<>();
  private final Map<Integer, Integer> linesLogged = new HashMap<>();
  private final IdentityHashMap<MessageInTransit, Integer> sentAt = new IdentityHashMap<>();
  private final Map<Requirement, Integer> pendingSince = new HashMap<>();
  private final List<Liveness> awaited;
  private int loopStart = -1;

  /** The function puts a message or an exception into words. */
  public History(World world, Function<@Nullable Object, String> wording) {
    state = world;
    problem = world.problem();
    awaited = world.awaited();
    this.wording = wording;
  }

  /**
   * Appends the world's latest event, and returns the lines that it added to the processes' logs.
   */
  public List<String> add(Event event) {
    int number = event.isStart ? 0 : events.size() + 1;
    MessageInTransit received = event.received();
    int point =
        addPoint(event.process, number, received == null ? List.of() : List.of(pointOf(received)));
    List.of(event.sends()).forEach(send -> sentAt.put(send.message, point));
    List<String> lines =
        new ArrayList<>(event.thrown() == null ? newLines(event.process) : List.of());
    if (event.step.action.kind == NetworkEffect.CALL) {
      addPoint(event.step.peer, number, List.of(point));
      lines.addAll(newLines(event.step.peer));
    }
    for (Liveness one : awaited) {
      if (one instanceof Eventuality && one.waits(state, 0)) {
        pendingSince.putIfAbsent(one, number);
      } else {
        pendingSince.remove(one);
      }
    }
    if (!event.isStart) {
      events.add(event);
      facts.add(lines);
      pointOfStep.add(point);
    }
    return lines;
  }

  /** Marks the run as a loop: all steps after the given number repeat for ever. */
  public void loopAfter(int steps) {
    loopStart = steps;
  }

  public boolean loops() {
    return loopStart >= 0;
  }

  /** The steps that repeat, in words. */
  public String loop() {
    int first = loopStart + 1;
    return first == length() ? "step " + first : "steps " + first + " to " + length();
  }

  public int length() {
    return events.size();
  }

  public Event event(int step) {
    return events.get(step - 1);
  }

  /** What a step added to its process's log. */
  public List<String> facts(int step) {
    return facts.get(step - 1);
  }

  /** The numbers of the steps that pass a test. */
  public List<Integer> steps(IntPredicate test) {
    return IntStream.rangeClosed(1, length()).filter(test).boxed().collect(Collectors.toList());
  }

  /** The last step of a process that passes a test, or 0. */
  public int latest(int process, IntPredicate test) {
    List<Integer> all = steps(step -> event(step).process == process && test.test(step));
    return all.isEmpty() ? 0 : all.get(all.size() - 1);
  }

  /** The last step that brought a process into a phase, or 0. */
  public int since(int process, Phase phase) {
    return latest(process, step -> event(step).enters(phase));
  }

  /** The step since which an eventuality has been pending. */
  int pendingSince(Eventuality eventuality) {
    return pendingSince.getOrDefault(eventuality, 0);
  }

  public int sendOf(MessageInTransit message) {
    return points.get(pointOf(message)).step;
  }

  public String describe(@Nullable Object messageOrException) {
    return wording.apply(messageOrException);
  }

  /**
   * Returns the receipts and phone calls on a shortest causal chain from one step to a later one.
   */
  public List<Integer> receiptsBetween(int step, int later) {
    List<Integer> chain =
        CausalChain.between(
            pointOfStep.get(step - 1),
            pointOfStep.get(later - 1),
            point -> points.get(point).previous,
            point -> points.get(point).sources);
    return IntStream.range(1, chain.size())
        .filter(link -> points.get(chain.get(link)).sources.contains(chain.get(link - 1)))
        .mapToObj(link -> points.get(chain.get(link)).step)
        .collect(Collectors.toList());
  }

  public List<Integer> inPhase(Phase phase) {
    return IntStream.range(0, state.processes())
        .filter(process -> state.phase(process) == phase)
        .boxed()
        .collect(Collectors.toList());
  }

  /** Returns text such as "P1 crashed, ", or an empty string if nobody has crashed. */
  public String crashes() {
    List<Integer> crashed = inPhase(Phase.CRASHED);
    return crashed.isEmpty() ? "" : names(crashed) + " crashed, ";
  }

  /** Returns text such as "P0, P1 and P2". The list must not be empty. */
  public static String names(List<Integer> processes) {
    int last = processes.size() - 1;
    String others =
        processes.stream().limit(last).map(p -> "P" + p).collect(Collectors.joining(", "));
    return others + (last == 0 ? "P" : " and P") + processes.get(last);
  }

  private int addPoint(int process, int step, List<Integer> sources) {
    points.add(new LocalStep(step, lastPoint.getOrDefault(process, CausalChain.NONE), sources));
    lastPoint.put(process, points.size() - 1);
    return points.size() - 1;
  }

  private int pointOf(MessageInTransit message) {
    return Objects.requireNonNull(sentAt.get(message));
  }

  private List<String> newLines(int process) {
    int known = linesLogged.getOrDefault(process, 0);
    List<String> lines = problem.log(state.process(process), known, wording);
    linesLogged.put(process, known + lines.size());
    return lines;
  }
}
