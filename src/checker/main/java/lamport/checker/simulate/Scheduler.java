package lamport.checker.simulate;

import java.util.PriorityQueue;
import java.util.Queue;
import java.util.SplittableRandom;

/** A priority queue of the actors (processes and channels) that have a step to take. */
final class Scheduler {
  private static final double SLOWEST = Math.log(1000);

  private record ScheduledTurn(double time, int actor) {}

  private final Schedule schedule;
  private final SplittableRandom random;
  private final double demotionChance;

  /** Per actor: its mean delay, or its priority; 0 until it is first needed. */
  private final double[] traits;

  private final boolean[] listed;
  private final Queue<ScheduledTurn> turns =
      new PriorityQueue<>((a, b) -> Double.compare(a.time, b.time));
  private double now;

  Scheduler(int actorCount, Schedule schedule, SplittableRandom random) {
    this.schedule = schedule;
    this.random = random;
    demotionChance = Math.pow(0.5, 2 + random.nextInt(8));
    traits = new double[actorCount];
    listed = new boolean[actorCount];
  }

  boolean isEmpty() {
    return turns.isEmpty();
  }

  void add(int actor) {
    if (!listed[actor]) {
      listed[actor] = true;
      turns.add(new ScheduledTurn(nextTurn(actor), actor));
    }
  }

  int take() {
    ScheduledTurn first = turns.remove();
    listed[first.actor] = false;
    now = Math.max(now, first.time);
    if (schedule == Schedule.PRIORITY && random.nextDouble() < demotionChance) {
      traits[first.actor] = now + 1 + random.nextDouble();
    }
    return first.actor;
  }

  /**
   * Returns when an actor is next scheduled. With exponentially distributed delays, each actor is
   * picked in proportion to its speed.
   */
  private double nextTurn(int actor) {
    if (schedule == Schedule.DELAYED) {
      return random.nextDouble();
    } else if (traits[actor] == 0) {
      traits[actor] = schedule == Schedule.UNIFORM ? 1 : Math.exp(SLOWEST * random.nextDouble());
    }
    return schedule == Schedule.PRIORITY
        ? traits[actor]
        : now + traits[actor] * Draw.exponential(random);
  }
}
