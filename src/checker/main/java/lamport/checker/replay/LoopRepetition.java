package lamport.checker.replay;

import java.util.List;
import java.util.function.Consumer;
import lamport.semantics.Event;
import lamport.semantics.StarvationMonitor;
import lamport.semantics.Step;
import lamport.semantics.Violation;
import lamport.semantics.World;
import org.checkerframework.checker.nullness.qual.Nullable;

/** Confirms a loop that leads to a new state, by repeating it until somebody starves. */
final class LoopRepetition {
  /** A message may stay in transit for some trips, and all of those are one turn. */
  private static final int MOST_TRIPS = 10 * StarvationMonitor.LIMIT;

  private final World world;
  private final StarvationMonitor monitor;
  private final Consumer<Step> beforeStep;

  private long steps;
  private @Nullable Violation violation;
  private @Nullable Step failed;
  private String objection = "";

  /** The world stands at the end of the loop's first trip. */
  LoopRepetition(World world, StarvationMonitor monitor, Consumer<Step> beforeStep) {
    this.world = world;
    this.monitor = monitor;
    this.beforeStep = beforeStep;
  }

  /**
   * Null if nobody starves.
   *
   * @param inTransit how many messages there were before the first trip
   */
  @Nullable Violation confirm(List<Step> loop, int inTransit) {
    List<StarvationMonitor.Wait> waits = monitor.waits();
    for (int trip = 2; monitor.goOn(waits); trip++) {
      // Messages pile up where a timer sends. A fair run delivers those too.
      boolean pileUp = world.channels().size() > inTransit;
      for (Step step : loop) {
        take(step, /* isOptional= */ pileUp);
      }
      for (Step step : pileUp ? monitor.restOfTurn() : List.<Step>of()) {
        take(step, /* isOptional= */ true);
      }

      if (violation != null) {
        return violation;
      } else if (failed != null) {
        objection = ", and in trip " + trip + " '" + failed + "' fails";
        break;
      } else if (trip > MOST_TRIPS || steps > Run.MOST_STEPS) {
        objection = ", and repeating it shows no fair starvation";
        break;
      }
    }
    return null;
  }

  /** Why it was not confirmed, as the end of a sentence; empty if nobody waits all along. */
  String objection() {
    return objection;
  }

  private void take(Step step, boolean isOptional) {
    if (violation != null || failed != null) {
      return;
    } else if (!world.isEnabled(step)) {
      failed = isOptional ? null : step;
      return;
    }

    beforeStep.accept(step);
    Event event = world.take(step);
    steps++;
    if (event.isCut() || event.thrown() != null) {
      failed = step;
    } else {
      violation = monitor.observe(event);
    }
  }
}
