package lamport.simulate;

import java.util.Set;
import java.util.function.Predicate;
import java.util.function.Supplier;
import lamport.guard.GuardedProtocol;
import lamport.specs.Event;
import lamport.specs.OvertakingMonitor;
import lamport.specs.Phase;
import lamport.specs.Property;
import lamport.specs.Protocol;
import lamport.specs.Scope;
import lamport.specs.Step;
import lamport.specs.Violation;
import lamport.specs.World;
import org.checkerframework.checker.nullness.qual.Nullable;

/**
 * A plain world for long runs. It notices a deadlock by counting the owed steps as they come and
 * go, since listing them would cost more than all the rest.
 */
final class SimulationState {
  /** With more messages in transit than this for each channel, a run is given up. */
  private static final int FLOOD = 500;

  final World world;

  /** How many steps, and entries among them, were taken; and the largest clock after any. */
  long steps;

  long entries;
  long largestStamp;

  /** The steps up to here only lead to the part of the run that matters. */
  long checkpoint;

  /** Set by a scheduler that has waited in vain for a grant. */
  boolean isStalled;

  private final GuardedProtocol protocol;
  private final boolean guarded;
  private final Set<Property> properties;
  private final Predicate<Event> listener;
  private final boolean[] owesOwnStep;
  private final boolean[] waits;
  private final long[] times;
  private @Nullable OvertakingMonitor overtaking;
  private int owing;
  private long inTransit;
  private boolean ended;
  private @Nullable Violation violation;
  private @Nullable Property broken;

  /**
   * Call {@link #start} next.
   *
   * @param processes the protocol itself, for every step to be audited as in a search, or a bare
   *     form of it, which is many times faster
   * @param listener sees each step, and ends the run by returning false
   */
  SimulationState(
      GuardedProtocol protocol,
      Protocol processes,
      Scope scope,
      Set<Property> properties,
      Predicate<Event> listener) {
    this.protocol = protocol;
    guarded = processes instanceof GuardedProtocol;
    this.properties = properties;
    this.listener = listener;
    world = new World(processes, scope, properties);
    owesOwnStep = new boolean[scope.processes()];
    waits = new boolean[scope.processes()];
    times = new long[scope.processes()];
  }

  void start() {
    for (Event event : call(world::start)) {
      call(() -> account(event));
    }
  }

  /** From here on endless overtaking counts too. That costs time, and takes endless requests. */
  void watchOvertaking() {
    overtaking = checksProgress() ? new OvertakingMonitor(world) : null;
  }

  boolean checksProgress() {
    return Property.livenessIn(properties) != null;
  }

  /** The first property that the run broke. */
  @Nullable Property broken() {
    return broken;
  }

  boolean isStarved() {
    return violation != null && violation.cause == Violation.Cause.ENDLESS_OVERTAKING;
  }

  /** Whether the run can go no further: it broke something, left the scope, or was given up. */
  boolean hasEnded() {
    return ended;
  }

  long time(int process) {
    return times[process];
  }

  long inTransit() {
    return inTransit;
  }

  boolean someoneWaits() {
    return world.created() == world.processes() && world.firstWaiter() != Step.NOBODY;
  }

  boolean owesOwnStep(int process) {
    return owesOwnStep[process];
  }

  boolean isEnabled(Step step) {
    boolean isOwn = step.peer == Step.NOBODY && step.kind != Step.Kind.CRASH;
    return isOwn ? step.equals(ownStep(step.process)) : world.isEnabled(step);
  }

  /** The process's request, entry or release, if one is enabled. */
  @Nullable Step ownStep(int process) {
    if (waits[process]) {
      return owesOwnStep[process] ? new Step(Step.Kind.ENTER, process) : null;
    }
    return world.ownStep(process);
  }

  /** Takes a step if the run goes on and the step is enabled, and says whether it did. */
  boolean offer(Step step) {
    boolean possible = !ended && isEnabled(step);
    if (possible) {
      take(step);
    }
    return possible;
  }

  Event take(Step step) {
    if (step.kind == Step.Kind.CRASH) {
      for (int from = 0; from < world.processes(); from++) {
        inTransit -= world.channels().size(from, step.process);
      }
    }
    inTransit -= step.kind == Step.Kind.DELIVER || step.kind == Step.Kind.LOSE ? 1 : 0;
    Event event = call(() -> account(world.take(step)));
    steps++;
    entries += step.kind == Step.Kind.ENTER ? 1 : 0;
    if (!ended && owing == 0 && inTransit == 0 && someoneWaits()) {
      broken = Property.livenessIn(properties);
    }
    boolean floods = inTransit > (long) FLOOD * world.processes() * world.processes();
    ended |= !listener.test(event) || broken != null || floods;
    return event;
  }

  private Event account(Event event) {
    if (!event.violations.isEmpty()) {
      note(event.violations.get(0));
    }
    ended |= event.isCut();
    if (ended) {
      return event;
    }
    largestStamp = Math.max(largestStamp, event.timeAfter());
    for (Event.Send send : event.sends) {
      inTransit += world.phase(send.envelope.to) == Phase.CRASHED ? 0 : 1;
    }
    int p = event.process;
    times[p] = event.timeAfter();
    waits[p] = world.phase(p) == Phase.WAITING;
    boolean owes = waits[p] ? world.ownStep(p) != null : world.phase(p) == Phase.HOLDING;
    owing += (owes ? 1 : 0) - (owesOwnStep[p] ? 1 : 0);
    owesOwnStep[p] = owes;
    note(overtaking == null ? null : overtaking.observe(event));
    return event;
  }

  private void note(@Nullable Violation found) {
    if (found != null && broken == null) {
      violation = found;
      broken = found.property();
      ended = true;
    }
  }

  private <T> T call(Supplier<T> code) {
    return guarded ? code.get() : protocol.watch(code);
  }
}
