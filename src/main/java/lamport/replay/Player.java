package lamport.replay;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import lamport.guard.GuardedProcess;
import lamport.guard.GuardedProtocol;
import lamport.guard.SealedMessage;
import lamport.specs.Envelope;
import lamport.specs.Event;
import lamport.specs.OvertakingMonitor;
import lamport.specs.Phase;
import lamport.specs.ProgressMonitor;
import lamport.specs.Property;
import lamport.specs.Replicated;
import lamport.specs.Step;
import lamport.specs.Violation;
import lamport.specs.World;
import org.checkerframework.checker.nullness.qual.Nullable;

/** Takes steps on the plain world under all the monitors, and writes down what happens. */
final class Player implements Playback {
  private static final int MOST_FRAMES = 12;

  /** A message may stay in transit for some trips, and only one entry counts in that time. */
  private static final int MOST_TRIPS = 10 * OvertakingMonitor.LIMIT;

  private final GuardedProtocol protocol;
  private final World world;
  private final OvertakingMonitor overtaking;
  private final int folded;
  private final List<TracedStep> starts = new ArrayList<>();
  private final List<TracedStep> moments = new ArrayList<>();
  private final List<Step> steps = new ArrayList<>();
  private final IdentityHashMap<Envelope, TracedMessage> transits = new IdentityHashMap<>();
  private final Map<Property, Breach> breaches = new EnumMap<>(Property.class);
  private final Map<Integer, Integer> appliedSoFar = new HashMap<>();
  private List<Step> enabled = List.of();
  private int loopStart = Run.NO_LOOP;
  private @Nullable String misfit;
  private boolean wasCut;

  private Player(GuardedProtocol protocol, Run run) {
    this.protocol = protocol;
    world = new World(protocol.keepingPrinted(), run.scope(), EnumSet.allOf(Property.class));
    overtaking = new OvertakingMonitor(world);
    folded = run.folded();
  }

  /** Plays as much of a run as fits the protocol. */
  static Player play(GuardedProtocol protocol, Run run) {
    Player player = playAsItComes(protocol, run);
    if (player.wasCut) {
      // A step that was cut has spoilt the world, so that is rebuilt up to the step before.
      Player before = playAsItComes(protocol, run.firstSteps(player.steps.size()));
      before.misfit = player.misfit;
      return before;
    }
    return player;
  }

  private static Player playAsItComes(GuardedProtocol protocol, Run run) {
    Player player = new Player(protocol, run);
    player.start();
    int leadIn = run.loops() ? run.loopStart() : run.steps().size();
    boolean fits = true;
    for (int i = 0; fits && i < leadIn; i++) {
      fits = player.take(run.steps().get(i));
    }
    if (fits && run.loops()) {
      player.goRound(run.steps().subList(leadIn, run.steps().size()));
    }
    return player;
  }

  @Override
  public List<Step> enabled() {
    return enabled;
  }

  @Override
  public @Nullable String misfit() {
    return misfit;
  }

  @Override
  public String describe(Step step) {
    TracedMessage message =
        step.kind.takesMessage()
            ? transits.get(world.channels().between(step.peer, step.process).get(step.position))
            : null;
    return step + (message == null ? "" : "  # " + message.text());
  }

  @Override
  public Trace trace() {
    return new Trace(
        new Run(world.scope(), List.copyOf(steps), loopStart).folding(folded),
        protocol.isClocked(),
        List.copyOf(starts),
        List.copyOf(moments),
        List.copyOf(breaches.values()));
  }

  private void start() {
    List<Event> events = world.start();
    for (Event event : events) {
      starts.add(record(event, 0));
    }
    events.forEach(this::judge);
    lookAhead(events.get(events.size() - 1));
  }

  private boolean take(Step step) {
    if (!enabled.contains(step)) {
      misfit = IMPOSSIBLE;
      return false;
    }
    process(step.process).takePrinted();
    Event event = world.take(step);
    if (event.isCut()) {
      misfit = "it leads outside the scope";
      wasCut = true;
      return false;
    }
    steps.add(step);
    moments.add(record(event, steps.size()));
    judge(event);
    note(event.thrown() == null ? overtaking.observe(event) : null);
    lookAhead(event);
    return true;
  }

  private void goRound(List<Step> loop) {
    if (breaches.containsKey(Property.EXCEPTION)) {
      misfit = IMPOSSIBLE;
      return;
    }
    List<Object> before = WorldSnapshot.of(world);
    int first = steps.size();
    ProgressMonitor monitor = ProgressMonitor.atLoopStart(world, WorldSnapshot::contentOf);
    for (Step step : loop) {
      if (enabled.contains(step)) {
        monitor.beforeStep(step);
      }
      if (!take(step) || breaches.containsKey(Property.EXCEPTION)) {
        return;
      }
    }
    boolean returns = WorldSnapshot.of(world).equals(before);
    Violation violation = returns ? monitor.atLoopEnd() : repeatUntilOvertaken(loop);
    if (returns || violation != null) {
      loopStart = first;
      note(violation);
    }
  }

  /** A loop that leads to a new state is run for as long as it takes to show starvation. */
  private @Nullable Violation repeatUntilOvertaken(List<Step> loop) {
    misfit = "the loop does not lead back to the state that it starts in";
    if (!overtakesAWaiter(loop)) {
      return null;
    }
    for (int taken = 0; taken / loop.size() < MOST_TRIPS; taken++) {
      Step step = loop.get(taken % loop.size());
      process(step.process).takePrinted();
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

  private boolean overtakesAWaiter(List<Step> loop) {
    return loop.stream().anyMatch(step -> step.kind == Step.Kind.ENTER)
        && IntStream.range(0, world.processes())
            .filter(p -> world.phase(p) == Phase.WAITING)
            .anyMatch(p -> !loop.contains(new Step(Step.Kind.ENTER, p)));
  }

  private void lookAhead(Event last) {
    enabled = last.thrown() == null ? world.enabled() : List.of();
    if (last.thrown() == null) {
      note(ProgressMonitor.deadlock(world, enabled));
    }
  }

  private void judge(Event event) {
    event.violations.forEach(this::note);
  }

  private void note(@Nullable Violation violation) {
    if (violation != null && !breaches.containsKey(violation.property())) {
      breaches.put(violation.property(), new Explanation(trace()).of(violation));
    }
  }

  private TracedStep record(Event event, int number) {
    Envelope taken = event.taken();
    Throwable thrown = event.thrown();
    List<TracedMessage> sent = new ArrayList<>();
    for (Event.Send send : thrown == null ? event.sends : List.<Event.Send>of()) {
      sent.add(transit(send.envelope, number));
    }
    boolean exists = event.process < world.created();
    return new TracedStep(
        number,
        event.process,
        event.step,
        taken == null ? null : transits.get(taken),
        sent,
        thrown == null ? event.timeAfter() : event.timeBefore(),
        world.phase(event.process),
        exists ? process(event.process).takePrinted() : "",
        exists ? process(event.process).describeFields() : Map.of(),
        inTransit(),
        thrown == null ? List.of() : stackOf(thrown),
        exists ? newlyApplied(event.process) : List.of());
  }

  private List<String> newlyApplied(int id) {
    if (!(process(id) instanceof Replicated replica)) {
      return List.of();
    }
    int[] view = replica.view();
    int shown = appliedSoFar.getOrDefault(id, Replicated.LOG);
    appliedSoFar.put(id, view.length);
    return IntStream.range(shown, view.length)
        .mapToObj(at -> "applies " + Replicated.nameOf(view[at]))
        .toList();
  }

  private TracedMessage transit(Envelope envelope, int number) {
    String text =
        envelope.message instanceof SealedMessage sealed
            ? protocol.describe(sealed)
            : protocol.isClocked() ? "app(" + envelope.applicationStamp + ")" : "app";
    TracedMessage transit =
        new TracedMessage(
            transits.size(),
            envelope.from,
            envelope.to,
            text,
            envelope.application,
            envelope.sendStamp(),
            number);
    transits.put(envelope, transit);
    return transit;
  }

  private List<TracedMessage> inTransit() {
    List<TracedMessage> all = new ArrayList<>();
    for (Envelope envelope : world.channels().inTransit()) {
      TracedMessage transit = transits.get(envelope);
      if (transit != null) {
        all.add(transit);
      }
    }
    return all;
  }

  private List<String> stackOf(Throwable thrown) {
    Throwable cause = thrown.getCause();
    if (thrown instanceof LinkageError && cause != null) {
      return stackOf(cause); // A static initializer threw, and that is the news.
    }
    List<String> lines = new ArrayList<>(List.of(protocol.describe(thrown)));
    for (StackTraceElement frame : GuardedProtocol.framesOf(thrown)) {
      if (lines.size() <= MOST_FRAMES) {
        String place = frame.getFileName() + ":" + frame.getLineNumber();
        lines.add("at " + frame.getClassName() + "." + frame.getMethodName() + "(" + place + ")");
      }
    }
    return lines;
  }

  private GuardedProcess process(int id) {
    return (GuardedProcess) world.process(id);
  }
}
