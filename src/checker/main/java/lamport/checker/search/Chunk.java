package lamport.checker.search;

/** A page of packed states that wait to be expanded. Threads take work one chunk at a time. */
final class Chunk {
  final StateLayout layout;
  final int[] page;
  int used;

  /** How many ints at the start of the page have been processed. */
  int done;

  Chunk(StateLayout layout, int[] page) {
    this.layout = layout;
    this.page = page;
  }
}
