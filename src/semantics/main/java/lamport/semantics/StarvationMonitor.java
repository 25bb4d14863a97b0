package lamport.semantics;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import lamport.semantics.Action.NetworkEffect;
import org.checkerframework.checker.nullness.qual.Nullable;

/**
 * Judges {@link Liveness} where no state repeats, as with a rising counter. A process starves if it
 * waits for one thing through {@link #LIMIT} turns of everyone with no grant, or is overtaken in as
 * many.
 *
 * <p>A slow message can delay anyone for any number of steps. That is why this counts {@linkplain
 * Turn turns}, in which nothing is held back.
 */
public final class StarvationMonitor {
  public static final int LIMIT = 1000;

  /**
   * A timer that sends makes each turn longer than the last. So where timers fire, a tenth of the
   * turns will do once they have taken this many steps.
   */
  private static final int STEPS_WITH_TIMERS = 100_000;

  /** One process's wait for one thing. When it waits for that again, it is another wait. */
  public static final class Wait {
    private final int process;
    private final int awaited;
    private final Count withoutGrant = new Count();
    private final Count overtaken = new Count();

    private Wait(int process, int awaited) {
      this.process = process;
      this.awaited = awaited;
    }
  }

  /** Turns in a row, and how many steps the run had after the first of them. */
  private static final class Count {
    int turns;
    long firstStep;
  }

  private final World world;
  private final Liveness liveness;
  private final double margin;
  private final Turn turn;

  /** This one begins with an entry, and the first entry after its end is the next that counts. */
  private final Turn sinceEntry;

  /** The oldest comes first. */
  private final Map<List<Integer>, Wait> waits = new LinkedHashMap<>();

  private long steps;
  private long turns;
  private long lastTimeout = -1;

  /**
   * Starts at the world's present state.
   *
   * @param margin multiplies the limits. Above 1, a monitor that has seen the whole run finds what
   *     this one does, wherever its turns begin.
   */
  public StarvationMonitor(World world, Liveness liveness, double margin) {
    this.world = world;
    this.liveness = liveness;
    this.margin = margin;
    turn = new Turn(world);
    sinceEntry = new Turn(world);
  }

  /** Sees each step that neither threw nor was cut, once the world has taken it. */
  public @Nullable Violation observe(Event event) {
    steps++;
    lastTimeout = event.step.is(NetworkEffect.TIMEOUT) ? steps : lastTimeout;
    turn.observe(event);
    sinceEntry.observe(event);
    // A wait ends with a grant, or with a chance to request that need not be taken.
    waits.values().removeIf(wait -> wait.process == event.process && !world.waits(wait.process));

    Violation violation = null;
    if (event.step.action.grants()) {
      waits.values().forEach(wait -> wait.withoutGrant.turns = 0);
      violation = sinceEntry.isOver() ? countEntry() : null;
    }
    return violation == null && turn.isOver() ? countTurn() : violation;
  }

  /** Those of the present state. */
  public List<Wait> waits() {
    Set<List<Integer>> present = new HashSet<>();
    for (int p = 0; p < world.processes(); p++) {
      for (int awaited : liveness.awaitedBy(world, p)) {
        List<Integer> key = List.of(p, awaited);
        present.add(key);
        waits.putIfAbsent(key, new Wait(p, awaited));
      }
    }
    waits.keySet().retainAll(present);
    return new ArrayList<>(waits.values());
  }

  /** Whether any of some earlier waits goes on. */
  public boolean goOn(List<Wait> earlier) {
    return !Collections.disjoint(earlier, waits());
  }

  /** How many turns of everyone have begun. */
  public long turns() {
    return turns;
  }

  /** The steps that the present turn still lacks. */
  public List<Step> restOfTurn() {
    return turn.rest();
  }

  private @Nullable Violation countEntry() {
    sinceEntry.begin();
    Wait starved = countUp(wait -> wait.overtaken);
    if (starved == null) {
      return null;
    }
    int times = starved.overtaken.turns;
    return new Violation(
        liveness, history -> liveness.explainOvertaking(history, starved.process, times));
  }

  private @Nullable Violation countTurn() {
    turn.begin();
    turns++;
    Wait starved = countUp(wait -> wait.withoutGrant);
    if (starved == null) {
      return null;
    }
    int count = starved.withoutGrant.turns;
    return new Violation(
        liveness,
        history -> liveness.explainStall(history, starved.process, starved.awaited, count));
  }

  /** Adds a turn to one count of each wait, and returns the first wait that reaches the limit. */
  private @Nullable Wait countUp(Function<Wait, Count> which) {
    Wait starved = null;
    for (Wait wait : waits()) {
      Count count = which.apply(wait);
      count.firstStep = count.turns++ == 0 ? steps : count.firstStep;
      boolean isSlow =
          lastTimeout > count.firstStep && steps - count.firstStep >= margin * STEPS_WITH_TIMERS;
      if (starved == null && count.turns >= margin * (isSlow ? LIMIT / 10 : LIMIT)) {
        starved = wait;
      }
    }
    return starved;
  }
}
