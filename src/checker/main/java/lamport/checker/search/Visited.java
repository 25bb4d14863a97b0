package lamport.checker.search;

/** A view of the store after the search, which gives each state a number. It is not thread-safe. */
final class Visited {
  private final StateSpace space;
  private final StateStore store;

  private final int[] firstOfShard = new int[StateStore.SHARDS + 1];
  private final Successors normal;
  private final Successors packed;
  private final Successors unpacked;
  private final int[] key;

  Visited(StateSpace space, StateStore store) {
    this.space = space;
    this.store = store;
    normal = new Successors(store.width);
    packed = new Successors(store.layout());
    unpacked = new Successors(store.width);
    key = new int[store.width + 1];
    for (int shard = 0; shard < StateStore.SHARDS; shard++) {
      long next = (long) firstOfShard[shard] + store.shards[shard].table.log.size;
      if (next >= Integer.MAX_VALUE - 8) {
        throw new IdSpaceFull("states");
      }
      firstOfShard[shard + 1] = (int) next;
    }
  }

  /** How many states there are. They are numbered from 0. */
  int numbers() {
    return firstOfShard[StateStore.SHARDS];
  }

  int width() {
    return store.width;
  }

  /**
   * The steps from a stored state, in a buffer that the next call reuses. Their targets are packed
   * as in the store if they all fit, which makes them much faster to look up.
   */
  Successors expand(int[] state) {
    packed.overflowed = false;
    packed.of(space, state);
    for (int i = 0; i < packed.count; i++) {
      if (packed.hasTarget(i)) {
        packed.select(i);
        space.normalize(packed);
      }
    }
    return packed.overflowed ? unpacked.of(space, state) : packed;
  }

  /** The number of a step's target, or {@link StateTable#ABSENT}. */
  int numberOfTarget(Successors successors, int index) {
    if (!successors.hasTarget(index)) {
      return StateTable.ABSENT;
    }
    int shard = StateStore.shardOf(successors.hashes[index]);
    return successors == packed && store.shards[shard].table.log.layout == packed.layout
        ? numberIn(shard, packed.keys, packed.keyOf(index))
        : numberOf(successors.target(index));
  }

  int numberOf(int[] state) {
    int[] vector = normal.normalOf(space, state).target(0);
    int shard = StateStore.shardOf(normal.hashes[0]);
    StateTable table = store.shards[shard].table;
    if (!table.log.layout.fits(vector, 0)) {
      return StateTable.ABSENT;
    }
    table.log.layout.pack(vector, key, 0);
    return numberIn(shard, key, 0);
  }

  private int numberIn(int shard, int[] keys, int at) {
    StateTable table = store.shards[shard].table;
    int position = table.find(keys, at);
    return position == StateTable.ABSENT
        ? position
        : firstOfShard[shard] + table.log.numberAt(position);
  }

  /** The length of the shortest run to a state. */
  int depth(int number) {
    int shard = shardOf(number);
    KeyLog log = store.shards[shard].table.log;
    return log.depthAt((int) log.positionOf(number - firstOfShard[shard]));
  }

  void read(int number, int[] vector) {
    int shard = shardOf(number);
    KeyLog log = store.shards[shard].table.log;
    log.read((int) log.positionOf(number - firstOfShard[shard]), vector);
  }

  private int shardOf(int number) {
    int shard = 0;
    for (int step = StateStore.SHARDS / 2; step > 0; step /= 2) {
      shard += firstOfShard[shard + step] <= number ? step : 0;
    }
    return shard;
  }
}
