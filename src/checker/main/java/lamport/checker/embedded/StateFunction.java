package lamport.checker.embedded;

import java.util.Arrays;
import java.util.function.Function;
import java.util.function.ToIntFunction;
import lamport.semantics.State;

/**
 * A function of the global state, such as an invariant, whose results are cached by the parts of
 * the state that it read. Its results must not be negative.
 *
 * <p>Most functions read only the phases of the processes, so those results go into a plain array.
 * All others go into a decision tree. The function is deterministic, so what it reads next depends
 * only on what it has read so far. Each inner node is therefore a {@link VectorReader} question,
 * each edge an answer, and each leaf a result.
 *
 * <p>Threads read both caches without a lock. A thread that misses a recent entry sees 0 in its
 * place, and simply evaluates the function again.
 */
final class StateFunction {
  /** The result of one evaluation, and the view that recorded what it read. */
  record ResultAndReads(int result, VectorState view) {}

  /** A larger tree no longer fits the processor's cache, and evaluating the function is as fast. */
  private static final int MOST_NODES = 1 << 17;

  private static final int ROOT = 0;

  private final VectorReader reader;
  private final Function<int[], ResultAndReads> evaluator;
  private final Runnable failAsNotDeterministic;

  /** For each combination of phases, {@code ~result}, or 0 if it is not known. */
  private final int[] byPhases;

  /** Maps a node, and the answer to its question, to the next node. */
  private final RowMemo edges = new RowMemo();

  /** For each node, {@code question + 1}, or {@code ~result} at a leaf, or 0 if it is not known. */
  private int[] nodes = new int[64];

  private int nodeCount = 1;

  /** A full tree is no longer consulted, since the search soon moves on to other states. */
  private volatile boolean isFull;

  private volatile boolean hasReadOnlyPhases = true;

  /** The last argument is run, and must throw, if the function proves not to be deterministic. */
  StateFunction(
      VectorReader reader,
      Function<int[], ResultAndReads> evaluator,
      Runnable failAsNotDeterministic) {
    this.reader = reader;
    this.evaluator = evaluator;
    this.failAsNotDeterministic = failAsNotDeterministic;
    byPhases = new int[1 << (StepCache.PHASE_BITS * reader.caches.length)];
  }

  /** The tool's own functions are trusted not to write, so all threads share the objects read. */
  static StateFunction builtIn(VectorReader reader, ToIntFunction<State> function) {
    return new StateFunction(
        reader,
        state -> {
          VectorState view = new VectorState(reader, reader).of(state);
          return new ResultAndReads(function.applyAsInt(view), view);
        },
        () -> {
          throw new IllegalStateException("a requirement has given two answers on one state");
        });
  }

  /** Whether every evaluation so far has read nothing but phases. */
  boolean hasReadOnlyPhases() {
    return hasReadOnlyPhases;
  }

  /** Whether the result is known to be the same in all states with these phases. */
  boolean dependsOnlyOn(int phases) {
    return byPhases[phases] != 0;
  }

  /** The second argument is {@link VectorReader#phasesOf} the state. */
  int of(int[] state, int phases) {
    int known = byPhases[phases];
    if (known == 0 && !isFull) {
      known = leafFor(state);
    }
    return known != 0 ? ~known : evaluate(state, phases);
  }

  private int leafFor(int[] state) {
    int[] known = nodes;
    int content = known[ROOT];
    for (int node = ROOT; content > 0; ) {
      node = edges.get(node, reader.answer(content - 1, state));
      content = node > ROOT && node < known.length ? known[node] : 0;
    }
    return content;
  }

  private int evaluate(int[] state, int phases) {
    ResultAndReads done = evaluator.apply(state);
    if (done.view.hasReadOnlyPhases()) {
      byPhases[phases] = ~done.result;
      return done.result;
    }
    if (hasReadOnlyPhases) {
      hasReadOnlyPhases = false;
    }
    if (!isFull && !addPath(done.view.questions(), state, done.result)) {
      failAsNotDeterministic.run();
    }
    return done.result;
  }

  /** Returns false if an earlier evaluation got the same answers but went on differently. */
  private synchronized boolean addPath(int[] questions, int[] state, int result) {
    int node = ROOT;
    for (int question : questions) {
      if (!setOrMatch(node, question + 1)) {
        return false;
      }
      int answer = reader.answer(question, state);
      if (edges.get(node, answer) == RowMemo.UNKNOWN) {
        edges.put(node, answer, nodeCount++);
      }
      node = edges.get(node, answer);
    }
    isFull = nodeCount >= MOST_NODES;
    return setOrMatch(node, ~result);
  }

  private boolean setOrMatch(int node, int content) {
    if (node >= nodes.length) {
      nodes = Arrays.copyOf(nodes, 2 * node);
    }
    if (nodes[node] == 0) {
      nodes[node] = content;
    }
    return nodes[node] == content;
  }
}
