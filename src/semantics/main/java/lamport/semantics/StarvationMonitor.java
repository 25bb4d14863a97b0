package lamport.semantics;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import lamport.semantics.Action.NetworkEffect;
import org.checkerframework.checker.nullness.qual.Nullable;

/**
 * Checks {@link Liveness} in runs where no state repeats, such as those with a rising counter. A
 * process starves if it waits for one thing through {@link #LIMIT} {@linkplain Turn turns} in which
 * nothing is granted, or if it is overtaken in that many turns.
 *
 * <p>Steps would be the wrong unit, since one slow message can delay a process for any number of
 * them. In a turn, every message and every process makes progress.
 */
public final class StarvationMonitor {
  public static final int LIMIT = 1000;

  /**
   * A timer that sends messages makes each turn longer than the last. So if timers fire, a tenth of
   * {@link #LIMIT} is enough, provided that those turns took this many steps.
   */
  private static final int STEPS_WITH_TIMERS = 100_000;

  /** The bits of a key below this tell the requirement and the process. */
  private static final int KEY_SHIFT = 16;

  /** One process's wait for one thing. When it waits for that again, it is another wait. */
  public static final class Wait {
    private final Liveness liveness;
    private final int process;
    private final int awaited;
    private final TurnCount withoutGrant = new TurnCount();
    private final TurnCount overtaken = new TurnCount();
    private long lastSurvey;

    private Wait(Liveness liveness, int process, int awaited) {
      this.liveness = liveness;
      this.process = process;
      this.awaited = awaited;
    }
  }

  /** A number of consecutive turns, and the length of the run when the first was counted. */
  private static final class TurnCount {
    int turns;
    long firstStep;
  }

  private final World world;

  /** A requirement is dropped once it is violated, so that it hides no other. */
  private final List<Liveness> watched;

  private final List<Liveness> everWatched;
  private final double margin;
  private final Turn turn;

  /**
   * The turn that began at the last counted entry. The next entry counts as overtaking only if this
   * turn is over, so that the waiter has had its chance in between.
   */
  private final Turn sinceEntry;

  /**
   * The current waits, oldest first. A key packs a requirement, a process and what it waits for.
   */
  private final Map<Long, Wait> waits = new LinkedHashMap<>();

  private long steps;
  private long turns;

  /** How often the waits have been listed. */
  private long surveys;

  private long lastTimeout = -1;

  /**
   * Starts at the world's present state.
   *
   * @param margin a factor for the limits. With a factor above 1, a monitor that watches the whole
   *     run also finds what this one finds, although its turns begin at other steps.
   */
  public StarvationMonitor(World world, List<Liveness> watched, double margin) {
    this.world = world;
    this.watched = new ArrayList<>(watched);
    everWatched = watched;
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
    // A wait ends when the process is granted, or when it could request again, even if it does not.
    for (Iterator<Wait> all = waits.values().iterator(); all.hasNext(); ) {
      Wait wait = all.next();
      if ((wait.process == event.process || wait.liveness instanceof Eventuality)
          && !wait.liveness.waits(world, wait.process)) {
        all.remove();
      }
    }

    Violation violation = null;
    if (event.step.action.grants()) {
      waits.values().forEach(wait -> wait.withoutGrant.turns = 0);
      violation = sinceEntry.isOver() ? countEntry() : null;
    }
    return violation == null && turn.isOver() ? countTurn() : violation;
  }

  /** Returns the waits of the present state. */
  public List<Wait> waits() {
    surveys++;
    for (Liveness liveness : watched) {
      long first = (long) everWatched.indexOf(liveness) * world.processes();
      for (int p = 0; p < world.processes(); p++) {
        List<Integer> awaited = liveness.awaitedBy(world, p);
        for (int at = 0; at < awaited.size(); at++) {
          Long key = ((long) awaited.get(at) << KEY_SHIFT) + first + p;
          Wait wait = waits.get(key);
          if (wait == null) {
            wait = new Wait(liveness, p, awaited.get(at));
            waits.put(key, wait);
          }
          wait.lastSurvey = surveys;
        }
      }
    }
    waits.values().removeIf(wait -> wait.lastSurvey != surveys);
    return new ArrayList<>(waits.values());
  }

  /** Whether any of the given waits is still going on. */
  public boolean goOn(List<Wait> earlier) {
    waits();
    for (Wait wait : earlier) {
      if (wait.lastSurvey == surveys) {
        return true;
      }
    }
    return false;
  }

  /** Returns how many turns have begun. */
  public long turns() {
    return turns;
  }

  /** Returns the steps that would complete the present turn. */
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
        starved.liveness,
        history -> starved.liveness.explainOvertaking(history, starved.process, times));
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
        starved.liveness,
        history -> starved.liveness.explainStall(history, starved.process, starved.awaited, count));
  }

  /** Adds a turn to one count of each wait, and returns the first wait that reaches the limit. */
  private @Nullable Wait countUp(Function<Wait, TurnCount> which) {
    Wait starved = null;
    for (Wait wait : waits()) {
      TurnCount count = which.apply(wait);
      count.firstStep = count.turns++ == 0 ? steps : count.firstStep;
      boolean isSlow =
          lastTimeout > count.firstStep && steps - count.firstStep >= margin * STEPS_WITH_TIMERS;
      int limit = wait.liveness.patience(world.processes());
      if (starved == null && count.turns >= margin * (isSlow ? limit / 10 : limit)) {
        starved = wait;
      }
    }
    if (starved != null) {
      watched.remove(starved.liveness);
    }
    return starved;
  }
}
