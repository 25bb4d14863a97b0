package lamport.checker.search;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import org.checkerframework.checker.nullness.qual.Nullable;

/** The states at one depth that are still to be dealt with. All threads draw on it. */
final class Level {
  /** Set when one thread can go no further in this round, so that none has to wait for another. */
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

  /** Call it before any is drawn. Chunks of an earlier layout stay as they are. */
  synchronized void sort(StateLayout layout, Pages pages) {
    List<Chunk> same = chunks.stream().filter(chunk -> chunk.layout == layout).toList();
    chunks.removeIf(chunk -> chunk.layout == layout);
    chunks.addAll(LevelSort.of(same, layout, pages));
  }

  synchronized void clear() {
    chunks.clear();
  }
}
