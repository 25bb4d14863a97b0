package lamport.simulate;

import java.util.SplittableRandom;

/** The actors that have something to do, in a heap by whose turn comes first. */
final class Scheduler {
  private static final double SLOWEST = Math.log(1000);

  private final Schedule schedule;
  private final SplittableRandom random;
  private final double demotionChance;

  /** Per actor: its mean delay, or its priority; 0 until it is first needed. */
  private final double[] traits;

  private final boolean[] listed;
  private final int[] actors;
  private final double[] turns;
  private int size;
  private double now;

  Scheduler(int actorCount, Schedule schedule, SplittableRandom random) {
    this.schedule = schedule;
    this.random = random;
    demotionChance = Math.pow(0.5, 2 + random.nextInt(8));
    traits = new double[actorCount];
    listed = new boolean[actorCount];
    actors = new int[actorCount];
    turns = new double[actorCount];
  }

  boolean isEmpty() {
    return size == 0;
  }

  void add(int actor) {
    if (listed[actor]) {
      return;
    }
    listed[actor] = true;
    double turn = nextTurn(actor);
    int at = size++;
    for (; at > 0 && turns[(at - 1) / 2] > turn; at = (at - 1) / 2) {
      place(at, actors[(at - 1) / 2], turns[(at - 1) / 2]);
    }
    place(at, actor, turn);
  }

  int take() {
    int first = actors[0];
    listed[first] = false;
    now = Math.max(now, turns[0]);
    int last = actors[--size];
    double turn = turns[size];
    int at = 0;
    for (int child = 1; child < size; at = child, child = 2 * at + 1) {
      child += child + 1 < size && turns[child + 1] < turns[child] ? 1 : 0;
      if (turns[child] >= turn) {
        break;
      }
      place(at, actors[child], turns[child]);
    }
    place(at, last, turn);
    if (schedule == Schedule.PRIORITY && random.nextDouble() < demotionChance) {
      traits[first] = now + 1 + random.nextDouble();
    }
    return first;
  }

  /** A race of exponential delays picks each actor in proportion to its speed. */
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

  private void place(int at, int actor, double turn) {
    actors[at] = actor;
    turns[at] = turn;
  }
}
