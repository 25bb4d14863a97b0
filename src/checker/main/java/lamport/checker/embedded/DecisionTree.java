package lamport.checker.embedded;

/**
 * Remembers a function's values, which are not negative, by what it read. The function is
 * deterministic, so its next question depends only on the answers so far: each node is a question,
 * and each edge an answer.
 */
final class DecisionTree {
  static final int UNKNOWN = -1;

  /** A larger tree no longer fits the processor's cache, and asking the function is as fast. */
  private static final int MOST_NODES = 1 << 17;

  /** The key of the edge into the root, whose number is 1. */
  private static final long ENTRY = 1;

  private final VectorReader reader;

  /** From a node's number and an answer to a node: its number, and its question or value. */
  private final Memo edges = new Memo();

  private int nodes;
  private volatile boolean isFull;

  DecisionTree(VectorReader reader) {
    this.reader = reader;
  }

  /** Once it is, it is of no more use, since a search moves on to other states. */
  boolean isFull() {
    return isFull;
  }

  int valueOn(int[] state) {
    long node = edges.get(ENTRY);
    while (node != Memo.UNKNOWN && (int) node >= 0) {
      node = edges.get(edge(node, state));
    }
    return node == Memo.UNKNOWN ? UNKNOWN : ~(int) node;
  }

  /** Returns false if the function has done otherwise on the same answers before. */
  synchronized boolean add(int[] questions, int[] state, int value) {
    long key = ENTRY;
    for (int i = 0; i <= questions.length; i++) {
      int label = i < questions.length ? questions[i] : ~value;
      long node = edges.get(key);
      if (node == Memo.UNKNOWN) {
        node = ((long) ++nodes << Integer.SIZE) | Integer.toUnsignedLong(label);
        edges.put(key, node);
      } else if ((int) node != label) {
        return false;
      }
      key = label < 0 ? key : edge(node, state);
    }
    isFull = nodes >= MOST_NODES;
    return true;
  }

  private long edge(long node, int[] state) {
    return (node & (-1L << Integer.SIZE)) | reader.answer((int) node, state);
  }
}
