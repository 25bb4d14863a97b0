package lamport.checker.search;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import org.checkerframework.checker.nullness.qual.Nullable;

/** The states at one depth that still have to be expanded. All threads take their work from it. */
final class Level {
  /**
   * Set when one thread has to end the round, for example because its batch is full. The others
   * then stop too, so that it does not wait for them.
   */
  volatile boolean paused;

  private final Deque<Chunk> chunks = new ArrayDeque<>();

  synchronized int size() {
    return chunks.size();
  }

  /** Moves the chunks from a list to here. */
  synchronized void takeOver(List<Chunk> found) {
    chunks.addAll(found);
    found.clear();
  }

  synchronized @Nullable Chunk draw() {
    return paused ? null : chunks.pollFirst();
  }

  synchronized void putBack(Chunk unfinished) {
    chunks.addFirst(unfinished);
  }

  /**
   * Sorts the level, which must not have been started. Chunks in an older layout are left unsorted.
   */
  synchronized void sort(StateLayout layout, Pages pages) {
    List<Chunk> same = chunks.stream().filter(chunk -> chunk.layout == layout).toList();
    chunks.removeIf(chunk -> chunk.layout == layout);
    chunks.addAll(LevelSort.of(same, layout, pages));
  }

  synchronized void clear() {
    chunks.clear();
  }
}
