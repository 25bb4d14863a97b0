package lamport.problems.broadcast;

import lamport.semantics.Event;
import lamport.semantics.Monitor;
import lamport.semantics.Scope;
import lamport.semantics.State;
import lamport.semantics.StateInvariant;
import lamport.semantics.Violation;
import lamport.semantics.World;
import org.checkerframework.checker.nullness.qual.Nullable;

/** A requirement on each delivery. Along one run, only the new deliveries are judged. */
abstract class DeliveryInvariant extends StateInvariant {
  DeliveryInvariant(String name, String title, String meaning) {
    super(name, title, meaning);
  }

  /** Judges the delivery at a place in a process's log. */
  abstract @Nullable Violation check(State state, int process, int place);

  @Override
  public final @Nullable Violation check(State state) {
    return checkFrom(state, new int[state.processes()]);
  }

  @Override
  protected final Monitor monitor(Scope scope) {
    return new NewDeliveries(new int[scope.processes()], true);
  }

  private @Nullable Violation checkFrom(State state, int[] firstPlaces) {
    for (int p = 0; p < firstPlaces.length; p++) {
      int deliveries = DeliveryLog.of(state, p).deliveries();
      for (int place = firstPlaces[p]; place < deliveries; place++) {
        Violation violation = check(state, p, place);
        if (violation != null) {
          return violation;
        }
      }
    }
    return null;
  }

  private final class NewDeliveries implements Monitor {
    /**
     * For each process, how many deliveries need not be checked again. This is a function of the
     * world's state, so it adds no states.
     */
    private final int[] judged;

    /** False while a command is invented. It may be issued later, and is then judged again. */
    private boolean isFinal;

    NewDeliveries(int[] judged, boolean isFinal) {
      this.judged = judged;
      this.isFinal = isFinal;
    }

    @Override
    public @Nullable Violation observe(Event event, World world) {
      if (event.isStart
          || (isFinal
              && judged[event.process] == DeliveryLog.of(world, event.process).deliveries())) {
        return null;
      }
      Violation violation = checkFrom(world, judged);

      boolean wasFinal = isFinal;
      isFinal = true;
      for (int p = 0; p < judged.length; p++) {
        isFinal &= (wasFinal && p != event.process) || !Broadcaster.of(world, p).isAheadOf(world);
      }
      for (int p = 0; p < judged.length; p++) {
        judged[p] = isFinal ? DeliveryLog.of(world, p).deliveries() : 0;
      }
      return violation;
    }

    @Override
    public Monitor copy() {
      return new NewDeliveries(judged.clone(), isFinal);
    }
  }
}
