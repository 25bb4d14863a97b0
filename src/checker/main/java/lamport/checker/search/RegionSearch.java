package lamport.checker.search;

import java.util.Arrays;
import java.util.Queue;
import java.util.concurrent.Semaphore;

/**
 * One thread of a {@link Sweep}. It searches a region breadth-first from all the steps that lead
 * into it, so each state is expanded once, at its true depth.
 */
final class RegionSearch {
  /**
   * A region is given up once it has this many states, and more than all before it. It may be
   * endless, and would keep the other threads waiting.
   */
  private static final int MOST_STATES = 200_000;

  /** A table this large seldom has to grow, and its lookups probe little. */
  private static final double SLOTS_PER_ARRIVAL = 5;

  /** The bits of a key that hold its sleep set. There is a queue for each length of that. */
  private static final int SLEEP_SET = (1 << StateLayout.FEWEST_DEPTH_BITS) - 1;

  private static final int QUEUES_PER_DEPTH = StateLayout.FEWEST_DEPTH_BITS + 1;

  // The results of all the regions that this thread has searched.
  long states;
  int labels;
  int deepest;
  boolean hasGivenUp;

  private final StateSpace space;
  private final Regions regions;
  private final RegionWriter writer;
  private final Pages pages;
  private final Control control;

  /** The states of the present region that wait to be expanded, in the order of their turns. */
  private Batch.Pile[] queues = {};

  private int leastDepth;
  private long queued;
  private long mostStates;

  RegionSearch(StateSpace space, Regions regions, Pages pages, Control control) {
    this.space = space;
    this.regions = regions;
    this.pages = pages;
    this.control = control;
    writer = new RegionWriter(regions);
  }

  /** The second argument is how many states the sweep has searched before these regions. */
  void searchAll(Queue<Regions.Region> independent, long earlierStates) {
    mostStates = Math.max(MOST_STATES, earlierStates);
    for (Regions.Region region = independent.poll(); region != null; region = independent.poll()) {
      writer.closeUpTo(region.number);
      // If a target does not fit the layout, the region is searched again in a wider one. That only
      // repeats some arrivals in later regions.
      Successors successors;
      do {
        successors = new Successors(regions.layout(), /* isHashed= */ false);
        search(region, successors);
        regions.widenFor(successors.seen);
      } while (successors.overflowed);
      regions.giveBack(region);
    }
  }

  private void search(Regions.Region region, Successors successors) {
    StateLayout layout = successors.layout;
    int[] state = new int[regions.width()];
    queueArrivals(region, layout, state);
    Shard visited = new Shard(layout, pages, new Semaphore(1), SLOTS_PER_ARRIVAL * queued);
    for (int at = 0; queued > 0 && mayGoOn(successors); at++) {
      Batch.Pile pile = queues[at];
      if (pile.count > 0) {
        int depth = leastDepth + at / QUEUES_PER_DEPTH;
        visited.addAll(pile, layout, 0);
        hasGivenUp |= depth > control.maxDepth || visited.table.log.size > mostStates;
        expandNew(pile, depth, region.number, state, successors);
        queued -= pile.count;
        pile.count = 0;
      }
    }
    states += successors.overflowed ? 0 : visited.table.log.size;
    visited.giveBack();
  }

  private boolean mayGoOn(Successors successors) {
    return !successors.overflowed && !hasGivenUp && !control.isStopped();
  }

  private void queueArrivals(Regions.Region region, StateLayout layout, int[] state) {
    Arrays.stream(queues).forEach(pile -> pile.count = 0);
    queued = region.size();
    leastDepth = region.leastDepth();
    for (Chunk chunk : region.arrivals) {
      queueArrivals(chunk, layout, state);
    }
  }

  private void queueArrivals(Chunk chunk, StateLayout layout, int[] state) {
    int stride = chunk.layout.stride;
    int[] repacked = new int[layout.stride];
    for (int at = 0; at < chunk.used; at += stride + 1) {
      Batch.Pile pile = queueAt(chunk.page[at + stride], chunk.page[at]);
      if (chunk.layout == layout) {
        pile.add(chunk.page, at, stride, 1);
      } else {
        chunk.layout.unpack(chunk.page, at, state);
        layout.pack(state, repacked, 0);
        repacked[0] |= chunk.page[at] & chunk.layout.depthMask;
        pile.add(repacked, 0, layout.stride, 1);
      }
    }
  }

  /**
   * The queue for a key with this first int. Of two equally short ways to a state, the one with the
   * larger sleep set is taken first, since more steps can then be skipped.
   */
  private Batch.Pile queueAt(int depth, int word) {
    int rank =
        Integer.numberOfLeadingZeros(word & SLEEP_SET) - Integer.numberOfLeadingZeros(SLEEP_SET);
    int at = (depth - leastDepth) * QUEUES_PER_DEPTH + rank;
    if (at >= queues.length) {
      Batch.Pile[] old = queues;
      Batch.Pile[] longer = new Batch.Pile[2 * (at + 1)];
      Arrays.setAll(longer, one -> one < old.length ? old[one] : new Batch.Pile());
      queues = longer;
    }
    return queues[at];
  }

  private void expandNew(
      Batch.Pile pile, int depth, long region, int[] state, Successors successors) {
    StateLayout layout = successors.layout;
    for (int i = 0; i < pile.count && mayGoOn(successors); i++) {
      if (pile.lengths[i] != 0) {
        layout.unpack(pile.keys, i * layout.stride, state);
        successors.startFrom(state, layout, pile.keys, i * layout.stride);
        expand(state, depth, region, successors);
      }
    }
  }

  private void expand(int[] state, int depth, long region, Successors successors) {
    int found = space.inspect(state);
    space.expand(state, successors);
    for (int i = 0; i < successors.count && !successors.overflowed; i++) {
      found |= successors.labels(i);
      if (successors.hasTarget(i)) {
        successors.select(i);
        space.normalize(successors);
        if (!successors.overflowed) {
          queueTarget(state, successors, i, depth + successors.length(i), region);
        }
      }
    }
    // These are written only when they change, to avoid false sharing with another thread.
    if ((found & ~labels) != 0 || depth > deepest) {
      labels |= found;
      deepest = Math.max(deepest, depth);
    }
  }

  private void queueTarget(int[] state, Successors successors, int index, int depth, long from) {
    long progress = space.progress(state, successors);
    long to = Regions.after(from, progress);
    if (progress == 0) {
      int at = successors.keyOf(index);
      queueAt(depth, successors.keys[at]).add(successors.keys, at, successors.layout.stride, 1);
      queued++;
    } else if (to >> Integer.SIZE > from >> Integer.SIZE) {
      writer.add(to, successors, index, depth);
    } else {
      hasGivenUp = true;
    }
  }
}
