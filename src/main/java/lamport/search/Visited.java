package lamport.search;

import java.util.Arrays;

/** The store after the search, with a number for each state. For one thread. */
final class Visited {
  private final StateSpace space;
  private final StateStore store;

  private final int[] firstOfShard = new int[StateStore.SHARDS + 1];
  private final Successors normal;
  private final int[] key;

  Visited(StateSpace space, StateStore store) {
    this.space = space;
    this.store = store;
    normal = new Successors(store.width);
    key = new int[store.width + 1];
    for (int shard = 0; shard < StateStore.SHARDS; shard++) {
      long next = (long) firstOfShard[shard] + store.shards[shard].table.capacity();
      if (next >= Integer.MAX_VALUE - 8) {
        throw new IdSpaceFull("states");
      }
      firstOfShard[shard + 1] = (int) next;
    }
  }

  /** States have numbers below this. Not every number has a state. */
  int numbers() {
    return firstOfShard[StateStore.SHARDS];
  }

  int width() {
    return store.width;
  }

  /** The number of a step's target, or {@link StateTable#ABSENT}. */
  int numberOfTarget(Successors successors, int index) {
    return successors.hasTarget(index) ? numberOf(successors.target(index)) : StateTable.ABSENT;
  }

  int numberOf(int[] state) {
    int[] vector = normal.normalOf(space, state).target(0);
    int shard = StateStore.shardOf(normal.hashes[0]);
    StateTable table = store.shards[shard].table;
    if (!table.layout.fits(vector, 0)) {
      return StateTable.ABSENT;
    }
    table.layout.pack(vector, key, 0);
    int position = table.probe(table.home(key, 0), key, 0);
    return table.peek(position) == 0
        ? StateTable.ABSENT
        : firstOfShard[shard] + table.entryAt(position);
  }

  /**
   * The length of the shortest run to a state, or {@link StateTable#ABSENT} if there is no state.
   */
  int depth(int number) {
    int shard = shardOf(number);
    return store.shards[shard].table.depth(number - firstOfShard[shard]);
  }

  void read(int number, int[] vector) {
    int shard = shardOf(number);
    store.shards[shard].table.read(number - firstOfShard[shard], vector);
  }

  private int shardOf(int number) {
    int found = Arrays.binarySearch(firstOfShard, number);
    return found >= 0 ? found : -found - 2;
  }
}
