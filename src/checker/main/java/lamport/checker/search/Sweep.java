package lamport.checker.search;

import java.util.ArrayList;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;

/**
 * A sweep-line search, which visits the same states as a {@link Search} but keeps only a few of
 * them at a time. It takes the {@linkplain Regions regions} of the graph in the order of their
 * progress. No step leads back to a region that is done, so its states can be forgotten. A region
 * is also small enough for the processor's cache.
 *
 * <p>It finds which labels there are, but no runs to them. It trusts nothing about the measure of
 * progress: if a step does lead back, it gives up.
 */
public final class Sweep {
  /** Only these bits of a {@linkplain StateSpace#progress group's number} count. */
  public static final int GROUP_MASK = 127;

  /** With more regions than this waiting, each is too small to be worth its memory. */
  private static final int MOST_REGIONS = 100_000;

  private final StateSpace space;
  private final Control control;
  private final Regions regions;
  private final Pages pages = Pages.open();
  private final List<RegionSearch> workers = new ArrayList<>();
  private long states;
  private int found;
  private int deepest;

  /** All states up to this depth have been expanded. */
  private int checkedDepth;

  private boolean isComplete;

  private Sweep(StateSpace space, int width, Control control) {
    this.space = space;
    this.control = control;
    regions = new Regions(width);
  }

  /**
   * Searches until no state is left, one of the given labels is found, the control is stopped, or
   * the graph proves unsuitable. Of the control's counted limits it heeds only that on depth, by
   * giving up.
   */
  public static Sweep of(StateSpace space, int endingLabels, Control control) {
    int[] initial = space.initial();
    Sweep sweep = new Sweep(space, initial.length, control);
    try (WorkerPool pool = new WorkerPool(control)) {
      sweep.run(initial, endingLabels, pool);
    } catch (OutOfMemoryError e) {
      control.stopForMemory();
    } catch (IdSpaceFull e) {
      control.stop(Limit.ID_SPACE);
    } finally {
      sweep.release();
    }
    return sweep;
  }

  /** Whether every state was searched, and none of the ending labels was found. */
  public boolean isComplete() {
    return isComplete;
  }

  /** How many states were searched. */
  public long states() {
    return states;
  }

  /** Every run of up to this many steps has been checked. */
  public int depth() {
    return isComplete ? deepest : checkedDepth;
  }

  public boolean found(int label) {
    return (found & label) != 0;
  }

  private void run(int[] initial, int endingLabels, WorkerPool pool) {
    int[] normal = new Successors(initial.length).normalOf(space, initial).target(0);
    regions.widenFor(normal);
    Successors start = new Successors(regions.layout()).normalOf(space, normal);
    new RegionWriter(regions).add(0, start, 0, 0);
    while (!regions.isEmpty()) {
      if (!searchAtOnce(regions.takeLeastAdvanced(), pool)
          || found(endingLabels)
          || regions.size() > MOST_REGIONS) {
        return;
      }
      control.report(states, deepest);
    }
    isComplete = true;
  }

  /** Searches regions that no step connects. Returns whether they were all searched to the end. */
  private boolean searchAtOnce(List<Regions.Region> independent, WorkerPool pool) {
    int threads = Math.min(control.threads, independent.size());
    while (workers.size() < threads) {
      workers.add(new RegionSearch(space.forOneThread(), regions, pages, control));
    }
    Queue<Regions.Region> queue = new ConcurrentLinkedQueue<>(independent);
    pool.runAll(
        workers.stream()
            .limit(threads)
            .<Runnable>map(one -> () -> one.searchAll(queue, states))
            .toList());
    states = workers.stream().mapToLong(worker -> worker.states).sum();
    for (RegionSearch worker : workers) {
      found |= worker.labels;
      deepest = Math.max(deepest, worker.deepest);
    }
    return !control.isStopped() && workers.stream().noneMatch(worker -> worker.hasGivenUp);
  }

  private void release() {
    workers.clear();
    checkedDepth = Math.max(0, regions.clear() - 1);
    if (!control.isStopped()) {
      pages.close();
    }
  }
}
