package lamport.checker.search;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import org.checkerframework.checker.nullness.qual.Nullable;

/** The states at one depth that still have to be expanded. All threads take their work from it. */
final class Level {
  /** The states of a chunk between two offsets. Threads take work one slice at a time. */
  record Slice(Chunk chunk, int from, int to) {}

  /** With this many slices for each thread, none has to wait long for the others at the end. */
  private static final int SLICES_PER_THREAD = 16;

  private static final int FEWEST_IN_A_SLICE = 32;

  /**
   * Set when one thread has to end the round, for example because its batch is full. The others
   * then stop too, so that it does not wait for them.
   */
  volatile boolean paused;

  private final Pages pages;
  private final Deque<Slice> slices = new ArrayDeque<>();

  Level(Pages pages) {
    this.pages = pages;
  }

  /** Begins a level with the states in these chunks. */
  synchronized void fill(List<Chunk> chunks, int threads) {
    long states = 0;
    for (Chunk chunk : chunks) {
      states += chunk.used / chunk.layout.stride;
    }
    long each = Math.max(FEWEST_IN_A_SLICE, states / threads / SLICES_PER_THREAD);
    for (Chunk chunk : chunks) {
      int length = (int) Math.min(each * chunk.layout.stride, chunk.used);
      for (int from = 0; from < chunk.used; from += length) {
        slices.addLast(new Slice(chunk, from, Math.min(from + length, chunk.used)));
      }
    }
  }

  synchronized int slices() {
    return slices.size();
  }

  synchronized @Nullable Slice draw() {
    return paused ? null : slices.pollFirst();
  }

  /** Notes that a slice is done up to an offset. If that is not its end, the level is paused. */
  synchronized void finish(Slice slice, int end) {
    Chunk chunk = slice.chunk;
    chunk.done += end - slice.from;
    if (end < slice.to) {
      paused = true;
      slices.addFirst(new Slice(chunk, end, slice.to));
    } else if (chunk.done == chunk.used) {
      pages.giveBack(chunk.page);
    }
  }

  synchronized void clear() {
    slices.clear();
  }
}
