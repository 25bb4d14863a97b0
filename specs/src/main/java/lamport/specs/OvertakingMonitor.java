package lamport.specs;

import java.util.HashSet;
import java.util.Set;
import lamport.specs.Step.Kind;
import org.checkerframework.checker.nullness.qual.Nullable;

/**
 * Condition III where no state repeats, as with a rising counter: a request that a fair run
 * overtakes {@link #LIMIT} times counts as starved.
 *
 * <p>A slow message can delay any request for any finite time. So an entry counts as overtaking
 * only if every step that was owed at the last counted entry has since been taken, or disabled.
 */
public final class OvertakingMonitor {
  public static final int LIMIT = 1000;

  private final World world;
  private final int[] timesOvertaken;

  // What was owed at the last counted entry, and still is.
  private final Set<Envelope> messagesDue = new HashSet<>();
  private final Set<Integer> processesDue = new HashSet<>();

  public OvertakingMonitor(World world) {
    this.world = world;
    timesOvertaken = new int[world.processes()];
  }

  /** Sees each step that neither threw nor was cut, once the world has taken it. */
  public @Nullable Violation observe(Event event) {
    int actor = event.process;
    Envelope taken = event.taken();
    if (taken != null && !event.is(Kind.DUPLICATE)) {
      messagesDue.remove(taken);
    } else if (event.is(Kind.CRASH)) {
      messagesDue.removeIf(envelope -> envelope.to == actor);
    }
    if (processesDue.contains(actor) && (event.is(Kind.ENTER) || !owesAStep(actor))) {
      processesDue.remove(actor);
    }
    if (!event.is(Kind.ENTER)) {
      return null;
    }
    timesOvertaken[actor] = 0;
    return messagesDue.isEmpty() && processesDue.isEmpty() ? countEntry(actor) : null;
  }

  private @Nullable Violation countEntry(int entrant) {
    Violation violation = null;
    messagesDue.addAll(world.channels().inTransit());
    for (int p = 0; p < timesOvertaken.length; p++) {
      if (owesAStep(p)) {
        processesDue.add(p);
      }
      if (world.phase(p) == Phase.WAITING && ++timesOvertaken[p] >= LIMIT && violation == null) {
        violation = new Violation(Violation.Cause.ENDLESS_OVERTAKING, p, entrant);
      }
    }
    return violation;
  }

  private boolean owesAStep(int process) {
    Step step = world.ownStep(process);
    return step != null && step.kind.isOwed();
  }
}
