package lamport.checker.search;

/** One thread's share of a level: expands states into a batch, and queues those that are new. */
final class Worker {
  /**
   * Batches are large, because storing one evicts the space's tables from the processor's caches.
   */
  private static final int BATCH = 1 << 17;

  final Batch batch = new Batch();

  /** For each slot, the bitwise OR of all values that this worker has written to it. */
  final int[] seen;

  final Frontier frontier;

  // These are written only when they change, to avoid false sharing with another worker.
  int stateLabels;
  int stepLabels;

  private final StateSpace space;
  private final Control control;
  private StateLayout layout;

  Worker(StateSpace space, StateLayout layout, Pages pages, Control control) {
    this.space = space;
    this.layout = layout;
    this.control = control;
    seen = new int[layout.masks.length];
    frontier = new Frontier(layout, pages);
  }

  /** Puts the initial state in the batch. It must be in normal form, and fit the layout. */
  void seed(int[] initial) {
    Successors successors = new Successors(layout);
    successors.startFrom(initial);
    successors.add(0, 0);
    batch.add(successors, 0);
  }

  /** Works until the level is empty or paused, or the search is stopped. */
  void fillBatch(Level level, StateLayout latest, boolean expands) {
    layout = latest;
    // The buffers are allocated here, by the thread that uses them, to avoid false sharing.
    Successors successors = new Successors(layout);
    int[] state = new int[seen.length];
    for (Level.Slice slice = level.draw(); slice != null; slice = level.draw()) {
      level.finish(slice, visit(slice, state, successors, level, expands));
    }
    for (int slot = 0; slot < seen.length; slot++) {
      seen[slot] |= successors.seen[slot];
    }
  }

  /** Queues the new states. Call it after the store has marked them in the batch. */
  void queueNew() {
    batch.queueNew(layout, frontier);
    batch.clear();
  }

  /**
   * Expands the states of a slice, and returns the offset that it got to. It stops at a state with
   * a target that does not fit the layout, which is expanded again once the layout has been
   * widened.
   */
  private int visit(
      Level.Slice slice, int[] state, Successors successors, Level level, boolean expands) {
    Chunk chunk = slice.chunk();
    int at = slice.from();
    while (at < slice.to() && mayGoOn(level) && visit(chunk, at, state, successors, expands)) {
      at += chunk.layout.stride;
    }
    return at;
  }

  private boolean visit(Chunk chunk, int at, int[] state, Successors successors, boolean expands) {
    chunk.layout.unpack(chunk.page, at, state);
    int labels = space.inspect(state);
    if ((labels & ~stateLabels) != 0) {
      stateLabels |= labels;
    }
    if (!expands) {
      return true;
    }
    successors.startFrom(state, chunk.layout, chunk.page, at);
    space.expand(state, successors);
    return collectTargets(successors);
  }

  private boolean mayGoOn(Level level) {
    return batch.count < BATCH && !level.paused && !control.isStopped();
  }

  /** Adds the targets to the batch, and returns whether they all fit the layout. */
  private boolean collectTargets(Successors successors) {
    for (int i = 0; i < successors.count && !successors.overflowed; i++) {
      if ((successors.labels(i) & ~stepLabels) != 0) {
        stepLabels |= successors.labels(i);
      }
      if (successors.hasTarget(i)) {
        successors.select(i);
        space.normalize(successors);
        if (!successors.overflowed) {
          batch.add(successors, i);
        }
      }
    }
    return !successors.overflowed;
  }
}
