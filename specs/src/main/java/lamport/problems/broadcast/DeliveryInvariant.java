package lamport.problems.broadcast;

import java.util.Arrays;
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
    for (int p = 0; p < state.processes(); p++) {
      Violation violation = checkFrom(state, p, 0);
      if (violation != null) {
        return violation;
      }
    }
    return null;
  }

  @Override
  protected final Monitor monitor(Scope scope) {
    return new NewDeliveries(new int[scope.processes()], true);
  }

  private @Nullable Violation checkFrom(State state, int process, int firstPlace) {
    int deliveries = DeliveryLog.of(state, process).deliveries();
    for (int place = firstPlace; place < deliveries; place++) {
      Violation violation = check(state, process, place);
      if (violation != null) {
        return violation;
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
      int process = event.process;
      if (event.isStart) {
        return null;
      } else if (!isFinal) {
        return judgeAll(world);
      }
      int deliveries = DeliveryLog.of(world, process).deliveries();
      if (judged[process] == deliveries) {
        return null;
      }
      Violation violation = checkFrom(world, process, judged[process]);
      judged[process] = deliveries;
      if (Broadcaster.of(world, process).isAheadOf(world)) {
        isFinal = false;
        Arrays.fill(judged, 0);
      }
      return violation;
    }

    private @Nullable Violation judgeAll(World world) {
      isFinal = true;
      for (int p = 0; p < judged.length; p++) {
        isFinal &= !Broadcaster.of(world, p).isAheadOf(world);
      }
      for (int p = 0; isFinal && p < judged.length; p++) {
        judged[p] = DeliveryLog.of(world, p).deliveries();
      }
      return check(world);
    }

    @Override
    public Monitor copy() {
      return new NewDeliveries(judged.clone(), isFinal);
    }
  }
}
