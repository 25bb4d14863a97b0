package lamport.checker.simulate;

import java.util.PriorityQueue;
import java.util.Queue;
import java.util.SplittableRandom;
import org.checkerframework.checker.nullness.qual.Nullable;

/** A priority queue of the actors (processes and channels) that have a step to take. */
final class Scheduler {
  private static final double SLOWEST = Math.log(1000);

  private static final class Actor implements Comparable<Actor> {
    final int number;

    /** Its mean delay, or its priority; 0 until it is first needed. */
    double trait;

    double nextTurn;
    boolean isListed;

    Actor(int number) {
      this.number = number;
    }

    @Override
    public int compareTo(Actor other) {
      return Double.compare(nextTurn, other.nextTurn);
    }
  }

  private final Schedule schedule;
  private final SplittableRandom random;
  private final double demotionChance;
  private final @Nullable Actor[] actors;
  private final Queue<Actor> turns = new PriorityQueue<>();
  private double now;

  Scheduler(int actorCount, Schedule schedule, SplittableRandom random) {
    this.schedule = schedule;
    this.random = random;
    demotionChance = 1.0 / (4 << random.nextInt(8));
    actors = new Actor[actorCount];
  }

  boolean isEmpty() {
    return turns.isEmpty();
  }

  void add(int number) {
    Actor actor = actors[number];
    if (actor == null) {
      actor = new Actor(number);
      actors[number] = actor;
    }
    if (!actor.isListed) {
      actor.isListed = true;
      actor.nextTurn = nextTurn(actor);
      turns.add(actor);
    }
  }

  int take() {
    Actor first = turns.remove();
    first.isListed = false;
    now = Math.max(now, first.nextTurn);
    if (schedule == Schedule.PRIORITY && random.nextDouble() < demotionChance) {
      first.trait = now + 1 + random.nextDouble();
    }
    return first.number;
  }

  /**
   * Returns when an actor is next scheduled. With exponentially distributed delays, each actor is
   * picked in proportion to its speed.
   */
  private double nextTurn(Actor actor) {
    if (schedule == Schedule.DELAYED) {
      return random.nextDouble();
    } else if (actor.trait == 0) {
      actor.trait = schedule == Schedule.UNIFORM ? 1 : Math.exp(SLOWEST * random.nextDouble());
    }
    return schedule == Schedule.PRIORITY
        ? actor.trait
        : now + actor.trait * Draw.exponential(random);
  }
}
