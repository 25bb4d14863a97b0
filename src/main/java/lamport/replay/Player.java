package lamport.replay;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import lamport.guard.GuardedProtocol;
import lamport.load.Subject;
import lamport.semantics.Event;
import lamport.semantics.Explanation;
import lamport.semantics.Problem;
import lamport.semantics.Requirement;
import lamport.semantics.Step;
import lamport.semantics.Violation;
import lamport.semantics.WeakFairness;
import lamport.semantics.World;
import lamport.specs.OvertakingMonitor;
import org.checkerframework.checker.nullness.qual.Nullable;

/**
 * Plays as much of a run as fits, on the plain world under all the monitors, and writes it down.
 */
public final class Player {
  private static final String IMPOSSIBLE = "it is not possible there";

  /** A message may stay in transit for some trips, and only one entry counts in that time. */
  private static final int MOST_TRIPS = 10 * OvertakingMonitor.LIMIT;

  /** Noting lines doubles a step's cost. Of a fold only the messages left in transit are shown. */
  private static final int FOLDED_STEPS_WITH_LINES = 1_000;

  private final World world;
  private final Recorder recorder;
  private final OvertakingMonitor overtaking;
  private final Run offered;
  private final List<Step> steps = new ArrayList<>();
  private final Map<Requirement, Explanation> violations;
  private List<Step> enabled = List.of();
  private int loopStart = Run.NO_LOOP;
  private @Nullable String misfit;
  private boolean wasCut;

  private Player(Subject subject, Run run, List<Requirement> asked) {
    boolean hasPredicates = !subject.specification().requirements().isEmpty();
    GuardedProtocol protocol = hasPredicates ? subject.protocol() : subject.protocol().withProbes();
    Problem problem = protocol.problem;
    List<Requirement> watched =
        subject.requirements().stream()
            .filter(one -> problem.requirements.contains(one) || asked.contains(one))
            .toList();
    world = new World(protocol.keepingPrinted(), problem.fit(run.scope()), watched);
    recorder = new Recorder(protocol, world);
    overtaking = new OvertakingMonitor(world);
    offered = run;
    violations = new TreeMap<>(subject.reportOrder());
  }

  /**
   * It watches all of the problem's requirements, and those of the user's own that are asked for.
   */
  public static Player play(Subject subject, Run run, List<Requirement> asked) {
    Player player = new Player(subject, run, asked);
    player.playAll();
    if (player.wasCut) {
      // A step that was cut has spoilt the world, so that is rebuilt up to the step before.
      Player before = play(subject, run.firstSteps(player.steps.size()), asked);
      before.misfit = player.misfit;
      return before;
    }
    return player;
  }

  /** The steps that can come next; none after an exception. */
  public List<Step> enabled() {
    return enabled;
  }

  /** All that decides what can happen next, as a value. */
  public List<Object> state() {
    return WorldSnapshot.of(world);
  }

  /** Why the last step offered was not taken, or why the loop is none. */
  public @Nullable String misfit() {
    return misfit;
  }

  /** An enabled step in words, with the message that it would take. */
  public String describe(Step step) {
    return step.action.kind.takesMessage()
        ? step
            + "  # "
            + recorder.traced(world.channels().get(step.peer, step.process, step.position)).text()
        : step.toString();
  }

  public Trace trace() {
    List<Explanation> broken = List.copyOf(violations.values());
    return recorder.trace(
        new Run(offered.scope(), List.copyOf(steps), loopStart).folding(offered.folded()), broken);
  }

  private void playAll() {
    List<Event> starts = world.start();
    starts.forEach(recorder::record);
    starts.forEach(event -> event.violations().forEach(this::note));
    lookAhead(starts.get(starts.size() - 1));
    int leadIn = offered.loops() ? offered.loopStart() : offered.steps().size();
    boolean fits = true;
    for (int i = 0; fits && i < leadIn; i++) {
      fits = take(offered.steps().get(i), step -> {});
    }
    if (fits && offered.loops()) {
      goRound(offered.steps().subList(leadIn, offered.steps().size()));
    }
  }

  /** A step from a file has the action of whichever problem first had its verb. */
  private boolean take(Step asWritten, Consumer<Step> beforehand) {
    int index =
        IntStream.range(0, enabled.size())
            .filter(at -> isMeant(asWritten, enabled.get(at)))
            .findFirst()
            .orElse(-1);
    if (index < 0) {
      misfit = IMPOSSIBLE;
      return false;
    }
    Step step = enabled.get(index);
    beforehand.accept(step);
    recorder.begin(step, steps.size() >= offered.folded() - FOLDED_STEPS_WITH_LINES);
    Event event = world.take(step);
    if (event.isCut()) {
      misfit = "it leads outside the scope";
      wasCut = true;
      return false;
    }
    steps.add(step);
    recorder.record(event);
    event.violations().forEach(this::note);
    note(event.thrown() == null ? overtaking.observe(event) : null);
    lookAhead(event);
    return true;
  }

  /** A broadcast is a request, and files of format 1 call it so. */
  private static boolean isMeant(Step asWritten, Step step) {
    return asWritten.equals(step)
        || (asWritten.action.startsRound
            && step.action.startsRound
            && asWritten.process == step.process);
  }

  private void goRound(List<Step> loop) {
    if (hasThrown()) {
      misfit = IMPOSSIBLE;
      return;
    }
    List<Object> before = WorldSnapshot.of(world);
    int first = steps.size();
    WeakFairness fairness = WeakFairness.atLoopStart(world);
    for (Step step : loop) {
      if (!take(step, fairness::beforeStep) || hasThrown()) {
        return;
      }
    }
    boolean returns = WorldSnapshot.of(world).equals(before);
    Violation violation =
        returns ? fairness.atLoopEnd() : repeatUntilOvertaken(steps.subList(first, steps.size()));
    if (returns || violation != null) {
      loopStart = first;
      recorder.history.loopAfter(first);
      note(violation);
    }
  }

  /** A loop that leads to a new state is run for as long as it takes to show starvation. */
  private @Nullable Violation repeatUntilOvertaken(List<Step> loop) {
    misfit = "the loop does not lead back to the state that it starts in";
    List<Integer> entrants =
        loop.stream().filter(step -> step.action.grants()).map(step -> step.process).toList();
    if (entrants.isEmpty()
        || IntStream.range(0, world.processes())
            .noneMatch(p -> world.waits(p) && !entrants.contains(p))) {
      return null;
    }
    for (int taken = 0; taken / loop.size() < MOST_TRIPS; taken++) {
      Step step = loop.get(taken % loop.size());
      recorder.begin(step, /* withLines= */ false);
      Event event = world.isEnabled(step) ? world.take(step) : null;
      if (event == null || event.isCut() || event.thrown() != null) {
        misfit += ", and in trip " + (taken / loop.size() + 2) + " '" + step + "' fails";
        return null;
      }
      Violation violation = overtaking.observe(event);
      if (violation != null) {
        misfit = null;
        return violation;
      }
    }
    misfit += ", and repeating it shows no fair starvation";
    return null;
  }

  private void lookAhead(Event last) {
    enabled = last.thrown() == null ? world.enabled() : List.of();
    note(last.thrown() == null ? world.deadlock(enabled) : null);
  }

  private boolean hasThrown() {
    return violations.containsKey(Requirement.NO_EXCEPTION);
  }

  private void note(@Nullable Violation violation) {
    if (violation != null && !violations.containsKey(violation.requirement)) {
      violations.put(violation.requirement, violation.explain(recorder.history));
    }
  }
}
