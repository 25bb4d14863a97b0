package lamport.checker.replay;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Consumer;
import lamport.checker.guard.GuardedProcess;
import lamport.checker.guard.GuardedProtocol;
import lamport.checker.load.Subject;
import lamport.semantics.Action;
import lamport.semantics.Event;
import lamport.semantics.Explanation;
import lamport.semantics.Problem;
import lamport.semantics.Refusal;
import lamport.semantics.Requirement;
import lamport.semantics.StarvationMonitor;
import lamport.semantics.Step;
import lamport.semantics.Violation;
import lamport.semantics.WeakFairness;
import lamport.semantics.World;
import org.checkerframework.checker.nullness.qual.Nullable;

/**
 * Replays a run step by step in a {@link World}, checks the requirements, and records a {@link
 * Trace}. It stops at the first step that cannot be taken.
 */
public final class Player {
  private static final String IMPOSSIBLE = "it is not possible there";

  /**
   * A run with more folded steps is played without the audits of {@link GuardedProcess}, which are
   * slow because they read the process's whole state.
   */
  private static final int LONGEST_AUDITED_FOLD = 5000;

  private final World world;
  private final Recorder recorder;
  private final @Nullable StarvationMonitor starvation;
  private final StepDetail detail;
  private final Run offered;
  private final List<Step> steps = new ArrayList<>();
  private final Map<Requirement, Explanation> violations;

  /** The steps enabled after the run, each with the text of its message or an empty string. */
  private final Map<Step, String> next = new LinkedHashMap<>();

  private boolean hasLookedAhead;
  private int loopStart = Run.NO_LOOP;
  private @Nullable String misfit;
  private boolean wasCut;

  private Player(Subject subject, Run run, List<Requirement> asked, List<Integer> ends) {
    boolean hasPredicates = !subject.specification().requirements().isEmpty();
    GuardedProtocol protocol = hasPredicates ? subject.protocol() : subject.protocol().withProbes();
    Problem problem = protocol.problem;
    List<Requirement> watched =
        subject.requirements().stream()
            .filter(one -> problem.requirements.contains(one) || asked.contains(one))
            .toList();
    world = new World(protocol.keepingPrinted(), problem.fit(run.scope()), watched);
    recorder = new Recorder(protocol, world);
    starvation =
        world.awaited().isEmpty() ? null : new StarvationMonitor(world, world.awaited(), 1);
    detail = new StepDetail(run, ends);
    offered = run;
    violations = new TreeMap<>(subject.reportOrder());
  }

  /**
   * Plays a run. It checks all of the problem's requirements, and those of the user's own
   * requirements that are in {@code asked}.
   */
  public static Player play(Subject subject, Run run, List<Requirement> asked) {
    Player player = new Player(subject, run, asked, List.of());
    player.playAll();

    List<Integer> ends = new ArrayList<>(List.of(player.steps.size()));
    player.violations.values().stream()
        .filter(violation -> asked.contains(violation.requirement))
        .forEach(violation -> ends.add(violation.length));
    if (ends.stream().anyMatch(player.detail::endsInTheFold)) {
      player = new Player(subject, run, asked, ends);
      player.playAll();
    }
    if (player.wasCut) {
      // The step that left the scope has already changed the world, so play again without it.
      Player before = play(subject, run.firstSteps(player.steps.size()), asked);
      before.misfit = player.misfit;
      return before;
    }
    return player;
  }

  /** The steps that can come next; none after an exception. */
  public List<Step> enabled() {
    return List.copyOf(next.keySet());
  }

  /**
   * Returns why a step could not be taken or the loop does not repeat, or null if the whole run was
   * played.
   */
  public @Nullable String misfit() {
    return misfit;
  }

  /** An enabled step in words, with the message that it would take. */
  public String describe(Step step) {
    return step.action.kind.takesMessage() ? step + "  # " + textOf(step) : step.toString();
  }

  /** The message that an enabled step would take, in the protocol's words. */
  public String textOf(Step step) {
    return String.valueOf(next.get(step));
  }

  public Trace trace() {
    List<Explanation> broken = List.copyOf(violations.values());
    return recorder.trace(
        new Run(offered.scope(), List.copyOf(steps), loopStart).folding(offered.folded()), broken);
  }

  private void playAll() {
    List<Event> starts = world.start();
    starts.forEach(event -> recorder.record(event, /* withState= */ true));
    if (!isAudited()) {
      stopAuditing();
    }
    starts.forEach(event -> event.violations().forEach(this::note));
    lookForDeadlock();
    int leadIn = offered.loops() ? offered.loopStart() : offered.steps().size();
    boolean fits = true;
    for (int i = 0; fits && i < leadIn; i++) {
      fits = take(offered.steps().get(i), step -> {});
    }
    if (fits && offered.loops()) {
      goRound(offered.steps().subList(leadIn, offered.steps().size()));
    }
    lookAhead();
  }

  private boolean take(Step asWritten, Consumer<Step> beforehand) {
    Step step = hasThrown() ? null : enabledStep(world, asWritten);
    if (step == null) {
      misfit = IMPOSSIBLE;
      return false;
    }
    beforehand.accept(step);
    int at = steps.size();
    recorder.begin(step, detail.hasLines(at));
    Event event = world.take(step);
    if (event.isCut()) {
      misfit = "it leads outside the scope";
      wasCut = true;
      return false;
    }
    steps.add(step);
    recorder.record(event, detail.hasState(at));
    event.violations().forEach(this::note);
    note(event.thrown() == null && starvation != null ? starvation.observe(event) : null);
    lookForDeadlock();
    return true;
  }

  /**
   * Returns the enabled step that a written step means, or null if there is none. The parser does
   * not know the problem, so it may have chosen another problem's action with the same verb. Run
   * files of format 1 also write a broadcast as a request.
   */
  public static @Nullable Step enabledStep(World world, Step asWritten) {
    for (Action action : world.problem().actions) {
      Step step = new Step(action, asWritten.process, asWritten.peer, asWritten.position);
      if ((action.verb.equalsIgnoreCase(asWritten.action.verb)
              || (action.startsRound
                  && asWritten.action.startsRound
                  && world.problem().hasPurpose()))
          && (asWritten.peer != Step.NOBODY)
              == (action.kind.takesMessage() || action.kind.contactsPeer())
          && Math.max(step.process, step.peer) < world.processes()
          && world.isEnabled(step)) {
        return step;
      }
    }
    return null;
  }

  private void goRound(List<Step> loop) {
    if (hasThrown()) {
      misfit = IMPOSSIBLE;
      return;
    }
    List<Object> before = snapshot();
    int inTransit = world.channels().size();
    int first = steps.size();
    WeakFairness fairness = WeakFairness.atLoopStart(world);
    for (Step step : loop) {
      if (!take(step, fairness::beforeStep) || hasThrown()) {
        return;
      }
    }
    boolean returns = !before.isEmpty() && snapshot().equals(before);
    List<Violation> found =
        returns ? fairness.atLoopEnd() : repeat(steps.subList(first, steps.size()), inTransit);
    if (returns || !found.isEmpty()) {
      loopStart = first;
      recorder.history.loopAfter(first);
      found.forEach(this::note);
    }
  }

  /**
   * Returns the world's state. In a very long run a process may be too large to compare, and the
   * result is then empty.
   */
  private List<Object> snapshot() {
    try {
      return WorldSnapshot.of(world);
    } catch (Refusal tooLarge) {
      if (isAudited()) {
        throw tooLarge;
      }
      return List.of();
    }
  }

  private List<Violation> repeat(List<Step> loop, int inTransit) {
    misfit = "the loop does not lead back to the state that it starts in";
    if (starvation == null) {
      return List.of();
    }

    lookAhead(); // The further trips are no part of the run.
    LoopRepetition repetition =
        new LoopRepetition(world, starvation, step -> recorder.begin(step, /* withLines= */ false));
    stopAuditing();
    List<Violation> found = repetition.confirm(loop, inTransit);
    misfit = found.isEmpty() ? misfit + repetition.objection() : null;
    return found;
  }

  private boolean isAudited() {
    return offered.folded() <= LONGEST_AUDITED_FOLD;
  }

  private void stopAuditing() {
    for (int p = 0; p < world.processes(); p++) {
      ((GuardedProcess) world.node(p)).stopAuditing();
    }
  }

  private void lookForDeadlock() {
    if (!hasThrown()) {
      world.deadlocks(world.enabled(/* onEvery= */ false)).forEach(this::note);
    }
  }

  private void lookAhead() {
    if (!hasLookedAhead && !hasThrown() && !wasCut) {
      for (Step step : world.enabled()) {
        next.put(step, step.action.kind.takesMessage() ? recorder.takenBy(step).text() : "");
      }
    }
    hasLookedAhead = true;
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
