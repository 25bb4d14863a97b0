package lamport.checker.replay;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import lamport.semantics.Event;
import lamport.semantics.StarvationMonitor;
import lamport.semantics.Step;
import lamport.semantics.Violation;
import lamport.semantics.World;
import org.checkerframework.checker.nullness.qual.Nullable;

/**
 * Confirms starvation in a loop that does not return to the same state, for example because a clock
 * advances. It repeats the loop until the {@link StarvationMonitor} decides. One pass through the
 * loop is called a trip.
 */
final class LoopRepetition {
  /**
   * This exceeds the monitor's limit, because the monitor counts all the trips during which a
   * message stays in transit as one turn.
   */
  private static final int MOST_TRIPS = 10 * StarvationMonitor.LIMIT;

  private final World world;
  private final StarvationMonitor monitor;
  private final Consumer<Step> beforeStep;

  private long steps;
  private final List<Violation> violations = new ArrayList<>();
  private @Nullable Step failed;
  private String objection = "";

  /** The world must be in the state after the loop's first trip. */
  LoopRepetition(World world, StarvationMonitor monitor, Consumer<Step> beforeStep) {
    this.world = world;
    this.monitor = monitor;
    this.beforeStep = beforeStep;
  }

  /**
   * Repeats the loop, and returns a violation for each requirement under which something starves.
   *
   * @param inTransit how many messages there were before the first trip
   */
  List<Violation> confirm(List<Step> loop, int inTransit) {
    List<StarvationMonitor.Wait> waits = monitor.waits();
    for (int trip = 2; monitor.goOn(waits); trip++) {
      // If a timer sends messages, they can pile up. A fair run has to deliver those as well.
      boolean pileUp = world.channels().size() > inTransit;
      for (Step step : loop) {
        take(step, /* isOptional= */ pileUp);
      }
      for (Step step : pileUp ? monitor.restOfTurn() : List.<Step>of()) {
        take(step, /* isOptional= */ true);
      }

      if (failed != null) {
        objection = ", and in trip " + trip + " '" + failed + "' fails";
        break;
      } else if (trip > MOST_TRIPS || steps > Run.MOST_STEPS) {
        objection = ", and repeating it shows no fair starvation";
        break;
      }
    }
    return violations;
  }

  /**
   * Returns why starvation was not confirmed, as a clause to append to a sentence. It is empty if
   * no process kept waiting.
   */
  String objection() {
    return objection;
  }

  private void take(Step step, boolean isOptional) {
    if (failed != null || (!violations.isEmpty() && monitor.waits().isEmpty())) {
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
      Optional.ofNullable(monitor.observe(event)).ifPresent(violations::add);
    }
  }
}
