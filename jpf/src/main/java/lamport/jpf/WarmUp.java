package lamport.jpf;

import java.util.List;
import lamport.semantics.Event;
import lamport.semantics.Step;
import lamport.semantics.World;

/**
 * JPF counts the set of loaded classes as part of a state. A few runs before the first choice load
 * them, so that equal worlds are equal states.
 */
final class WarmUp {
  private static final int RUNS = 4;
  private static final int STEPS = 60;

  private WarmUp() {}

  static void run(HarnessOptions options) {
    for (int run = 0; run < RUNS; run++) {
      World world = options.newWorld();
      List<Event> starts = world.start();
      Event last = starts.get(starts.size() - 1);
      for (int i = 0; i < STEPS && last.thrown() == null && !last.isCut(); i++) {
        List<Step> enabled = world.enabled();
        world.deadlock(enabled);
        if (enabled.isEmpty()) {
          break;
        }
        last = world.take(enabled.get(i * run % enabled.size()));
      }
    }
  }
}
