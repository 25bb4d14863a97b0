package lamport.checker.search;

/** A page of packed states that wait to be expanded. */
final class Chunk {
  final StateLayout layout;
  final int[] page;
  int used;

  /** How many ints of the page have been processed. */
  int done;

  /** In a {@link Sweep}, the least depth of its states. */
  int leastDepth = Integer.MAX_VALUE;

  Chunk(StateLayout layout, int[] page) {
    this.layout = layout;
    this.page = page;
  }
}
