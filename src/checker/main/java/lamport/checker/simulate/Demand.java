package lamport.checker.simulate;

import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;

/**
 * The load that one run puts on the protocol. Some mistakes need a full queue, and others a nearly
 * empty one, so it is chosen at random for each run.
 *
 * @param active the processes that request; the others only answer
 * @param rounds the most requests of each of them
 * @param idleSteps for how many steps a process stays idle before a request, on average
 * @param holdSteps the same for holding
 */
record Demand(
    List<Integer> active, int rounds, int appMessages, double idleSteps, double holdSteps) {
  static Demand random(
      int processes, int activeCount, int rounds, int appMessages, SplittableRandom random) {
    List<Integer> ids = new ArrayList<>(processes);
    for (int id = 0; id < processes; id++) {
      ids.add(id);
    }
    Draw.shuffle(ids, random);
    // The paper's algorithm takes about this many steps per request.
    int use = 3 * processes;
    double idle = random.nextInt(3) == 0 ? 0 : Draw.logUniform(1, 3 * use * activeCount, random);
    double hold = random.nextBoolean() ? 0 : Draw.logUniform(1, 2 * use, random);
    return new Demand(ids.subList(0, activeCount), rounds, appMessages, idle, hold);
  }

  /** Picks the processes that take part in a run. */
  static List<Integer> randomActive(int processes, SplittableRandom random) {
    return random(processes, activeAmong(processes, random), 0, 0, random).active();
  }

  /**
   * Picks how many processes are active: all of them half of the time, and otherwise usually few.
   */
  static int activeAmong(int processes, SplittableRandom random) {
    return random.nextBoolean() ? processes : Draw.logUniform(2, processes, random);
  }
}
