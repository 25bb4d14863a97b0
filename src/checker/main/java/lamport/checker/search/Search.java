package lamport.checker.search;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collections;
import java.util.List;
import java.util.function.Consumer;
import org.checkerframework.checker.nullness.qual.Nullable;

/**
 * A parallel breadth-first search, and its results. Each level is processed in rounds of three
 * phases: the threads expand states into batches, store the batches shard by shard, and queue the
 * states that were new.
 *
 * <p>In a reduced graph a target may lie several steps away. It is then queued for a later level,
 * as in Dial's shortest-path algorithm. If a shorter path to it turns up, it is queued again, and
 * the second expansion finds nothing new.
 */
public final class Search implements AutoCloseable {
  private static final int NOT_FOUND = -1;

  /** Up to this size a graph is searched to its end, whatever is found. That takes a moment. */
  private static final long MOST_STATES_AFTER_A_VIOLATION = 500_000;

  private static final int RESERVE_PAGES = 128;

  /** The reserve grows with the store, so that a small search need not allocate it. */
  private static final int STATES_A_RESERVE_PAGE = 4096;

  /**
   * Rebuilding a run needs one bit for each state, so one reserved page covers this many states.
   */
  private static final int STATES_A_PAGE = Pages.INTS * Integer.SIZE;

  private final StateSpace space;
  private final Control control;
  private final int endingLabels;
  private final Pages pages = Pages.open();
  private final StateStore store;
  private final List<Worker> workers = new ArrayList<>();
  private final Level level = new Level(pages);
  private final WorkerPool pool;
  private final int[] shortest = new int[Integer.SIZE];

  /**
   * Memory that is released when the search ends, so that its findings can be shown even if it ran
   * out of memory.
   */
  private final List<int[]> reserve = new ArrayList<>();

  private int found;
  private int foundOnSteps;
  private int labelsAtBound;
  private long states;
  private int depth;
  private boolean complete;
  private @Nullable Limit limit;
  private @Nullable BitSet onCycles;

  private Search(StateSpace space, int width, int endingLabels, Control control) {
    this.space = space;
    this.endingLabels = endingLabels;
    this.control = control;
    pool = new WorkerPool(control);
    store = new StateStore(width, pages);
    Arrays.fill(shortest, NOT_FOUND);
  }

  /**
   * Searches until no state is left, every wanted label is found, or a limit is reached.
   *
   * @param maxSteps states at this depth are inspected but not expanded. A space that uses {@link
   *     Successors#passThrough} must not be given such a bound.
   */
  public static Search of(StateSpace space, int wantedLabels, int maxSteps, Control control) {
    return of(space, wantedLabels, 0, maxSteps, control);
  }

  /** The same, but in a large graph it also stops once any of the ending labels is found. */
  public static Search of(
      StateSpace space, int wantedLabels, int endingLabels, int maxSteps, Control control) {
    int[] initial = space.initial();
    Search search = new Search(space, initial.length, endingLabels, control);
    try {
      search.run(initial, wantedLabels, maxSteps);
    } catch (OutOfMemoryError e) {
      control.stopForMemory();
    } catch (IdSpaceFull e) {
      control.stop(Limit.ID_SPACE);
    } finally {
      search.release();
    }
    return search;
  }

  /** Whether every state was searched. */
  public boolean isComplete() {
    return complete;
  }

  /** What ended the search early, if it was not that all wanted labels were found. */
  public @Nullable Limit limit() {
    return limit != null || complete ? limit : control.reached();
  }

  /** How many states there are up to {@link #depth}. */
  public long states() {
    return states;
  }

  /** Every run of up to this many steps has been checked. */
  public int depth() {
    return depth;
  }

  public boolean found(int label) {
    return (found & label) != 0;
  }

  /** Whether a state at the bound on steps has the label. */
  public boolean foundAtBound(int label) {
    return (labelsAtBound & label) != 0;
  }

  /** A shortest run to a label. Of several, it is the first in the space's order of steps. */
  public List<Long> runTo(int label) {
    int length = shortest[Integer.numberOfTrailingZeros(label)];
    Tracer tracer = new Tracer(space, new Visited(space, store));
    return (foundOnSteps & label) != 0
        ? tracer.toStep(label, length)
        : tracer.toState(state -> (space.inspect(state) & label) != 0, length).steps();
  }

  /**
   * Looks for a fair cycle within {@link #depth}, on which one of the waits with these bits lasts.
   * It gives up when the control is stopped.
   */
  public @Nullable Lasso fairCycle(FairSpace fairSpace, int waits) {
    return cyclesOf(fairSpace).find(waits);
  }

  /**
   * Like {@link #fairCycle}, but finds one cycle in each strongly connected component, and at most
   * {@code most} for each process.
   */
  public List<Lasso> fairCycles(FairSpace fairSpace, int waits, int most) {
    return cyclesOf(fairSpace).findEach(waits, most);
  }

  /** Gives up the stored states. No run or cycle can be asked for afterwards. */
  @Override
  public void close() {
    if (!control.isStopped()) {
      store.giveBack();
      pages.close();
    }
  }

  private FairCycles cyclesOf(FairSpace fairSpace) {
    Visited visited = new Visited(space, store);
    BitSet known =
        onCycles != null ? onCycles : FairCycles.statesOnCycles(fairSpace, visited, depth, control);
    onCycles = known;
    return new FairCycles(fairSpace, visited, depth, control, known);
  }

  private void run(int[] initial, int wantedLabels, int maxSteps) {
    int[] normal = new Successors(store.width).normalOf(space, initial).target(0);
    store.widenFor(normal, 0);
    workers(1).get(0).seed(normal);
    storeBatches(workers, -1);
    for (int next = 0; !control.isStopped(); next++) {
      complete = states == store.size();
      if (complete || (wantedLabels != 0 && (found & wantedLabels) == wantedLabels)) {
        return;
      }
      long stored = states + store.sizeAt(next);
      limit = limitAt(next, stored);
      if (limit != null) {
        return;
      }
      searchLevel(next, next < maxSteps);
      if (!control.isStopped()) {
        states = stored;
        depth = next;
      }
    }
  }

  private @Nullable Limit limitAt(int at, long stored) {
    // Once this limit is passed nothing more is stored, so the number of states means nothing.
    if (space.localSteps() > control.maxLocalSteps) {
      return Limit.LOCAL_STEPS;
    } else if (found(endingLabels) && stored > MOST_STATES_AFTER_A_VIOLATION) {
      return Limit.VIOLATION;
    } else if (stored > control.maxStates || space.isTooLarge(stored, stored - states)) {
      return Limit.STATES;
    }
    return at > control.maxDepth ? Limit.DEPTH : null;
  }

  private void searchLevel(int at, boolean expands) {
    List<Chunk> chunks = new ArrayList<>();
    workers.forEach(worker -> worker.frontier.moveOn(chunks));
    level.fill(
        space.longestWay() > 1 ? LevelSort.of(chunks, store.layout(), pages) : chunks,
        control.threads);
    chunks.clear();
    long stored = store.size();
    while (reserve.size()
        < Math.min(RESERVE_PAGES, stored / STATES_A_RESERVE_PAGE) + stored / STATES_A_PAGE) {
      reserve.add(pages.take());
    }
    try {
      while (level.slices() > 0 && !control.isStopped()) {
        workers.forEach(worker -> store.widenFor(worker.seen, at + space.longestWay()));
        List<Worker> active = workers(Math.min(control.threads, level.slices()));
        level.paused = false;
        together(active, worker -> worker.fillBatch(level, store.layout(), expands));
        storeBatches(active, at);
      }
    } finally {
      for (int i = 0; i < workers.size(); i++) {
        collectLabels(workers.get(i), at, expands);
      }
    }
  }

  private List<Worker> workers(int count) {
    while (workers.size() < count) {
      workers.add(new Worker(space.forOneThread(), store.layout(), pages, control));
    }
    return workers.subList(0, count);
  }

  /** Stores the workers' batches, which were generated from the level at depth {@code at}. */
  private void storeBatches(List<Worker> active, int at) {
    // Once a limit is passed, nothing more is stored. The level is still checked to its
    // end, so that the findings do not depend on thread timing.
    long expanded = states + store.sizeAt(at);
    boolean isKnownToGoOn = store.size() > expanded;
    if (expanded + store.sizeAt(at + 1) > control.maxStates
        || (isKnownToGoOn && space.localSteps() > control.maxLocalSteps)) {
      active.forEach(worker -> worker.batch.clear());
      return;
    }
    List<Batch> batches = active.stream().map(worker -> worker.batch).toList();
    pool.runAll(Collections.nCopies(active.size(), store.storing(batches, at, control)));
    if (!control.isStopped()) {
      together(active, Worker::queueNew);
      control.report(store.size(), at + 1);
    }
  }

  private void together(List<Worker> active, Consumer<Worker> job) {
    pool.runAll(active.stream().<Runnable>map(worker -> () -> job.accept(worker)).toList());
  }

  private void collectLabels(Worker worker, int at, boolean expanded) {
    for (int fresh = (worker.stateLabels | worker.stepLabels) & ~found;
        fresh != 0;
        fresh &= fresh - 1) {
      int label = Integer.lowestOneBit(fresh);
      shortest[Integer.numberOfTrailingZeros(label)] =
          (worker.stepLabels & label) != 0 ? at + 1 : at;
    }
    found |= worker.stateLabels | worker.stepLabels;
    foundOnSteps |= worker.stepLabels;
    labelsAtBound |= expanded ? 0 : worker.stateLabels;
    worker.stateLabels = 0;
    worker.stepLabels = 0;
  }

  private void release() {
    pool.close();
    if (control.isStopped()) {
      pages.dropFree(); // Memory may be short.
    } else {
      pages.trim();
    }
    reserve.clear();
    workers.clear();
    level.clear();
  }
}
