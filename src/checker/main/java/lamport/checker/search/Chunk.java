package lamport.checker.search;

/** A page of packed states that wait to be expanded: the unit of work. */
final class Chunk {
  final StateLayout layout;
  final int[] page;
  int used;

  /** The ints whose states have been dealt with. */
  int done;

  Chunk(StateLayout layout, int[] page) {
    this.layout = layout;
    this.page = page;
  }
}
