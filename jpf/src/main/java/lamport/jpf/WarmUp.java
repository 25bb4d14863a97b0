package lamport.jpf;

import java.util.List;
import lamport.semantics.Event;
import lamport.semantics.Step;
import lamport.semantics.World;

/**
 * JPF counts the set of loaded classes as part of a state. Some random runs before the first choice
 * load them, so that equal worlds are equal states. A class that they miss only adds states.
 */
final class WarmUp {
  private static final int STEPS = 1000;
  private static final int STEPS_A_RUN = 60;

  /**
   * The multiplier of the Park-Miller generator. {@code java.util.Random} would make JPF branch.
   */
  private static final int MULTIPLIER = 48_271;

  private long random = 1978;
  private int steps;

  private WarmUp() {}

  static void run(HarnessOptions options) {
    // The harnesses print, and a StringBuilder loads a class when it first grows.
    new StringBuilder(0).append(-1);
    WarmUp warmUp = new WarmUp();
    while (warmUp.steps++ < STEPS) {
      warmUp.walk(options.newWorld());
    }
  }

  private void walk(World world) {
    List<Event> starts = world.start();
    Event last = starts.get(starts.size() - 1);
    for (int i = 0; i < STEPS_A_RUN && last.thrown() == null && !last.isCut(); i++, steps++) {
      List<Step> enabled = world.enabled();
      if (enabled.isEmpty()) {
        return;
      }
      random = random * MULTIPLIER % Integer.MAX_VALUE;
      last = world.take(enabled.get((int) (random % enabled.size())));
    }
  }
}
