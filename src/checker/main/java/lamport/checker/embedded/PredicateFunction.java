package lamport.checker.embedded;

import java.util.ArrayList;
import java.util.List;
import lamport.checker.guard.GuardedProtocol;
import lamport.semantics.Refusal;
import lamport.semantics.StateInvariant;
import org.checkerframework.checker.nullness.qual.Nullable;

/**
 * Evaluates an invariant on vectors, and runs the user's code in it only where what it reads is
 * new.
 */
final class PredicateFunction {
  /** What a thread evaluates with. The search starts new threads, which take these over. */
  private final class Evaluator {
    final ReadCopies copies = new ReadCopies(reader, protocol, predicate);
    final VectorState view = new VectorState(reader, copies);
    Thread owner = Thread.currentThread();
  }

  private final GuardedProtocol protocol;
  private final StateInvariant predicate;
  private final int label;
  private final VectorReader reader;
  private final DecisionTree tree;
  private final List<Evaluator> evaluators = new ArrayList<>();

  @SuppressWarnings("ThreadLocalUsage") // Each predicate needs processes of its own.
  private final ThreadLocal<@Nullable Evaluator> own = new ThreadLocal<>();

  PredicateFunction(
      GuardedProtocol protocol, StateInvariant predicate, int label, VectorReader reader) {
    this.protocol = protocol;
    this.predicate = predicate;
    this.label = label;
    this.reader = reader;
    tree = new DecisionTree(reader);
  }

  /** The predicate's label where an engine is to find a run, and else 0. */
  int of(int[] state) {
    int known = tree.isFull() ? DecisionTree.UNKNOWN : tree.valueOn(state);
    return known == DecisionTree.UNKNOWN ? learn(state) : known;
  }

  /** Refuses the predicate if it has written. Call it after the search. */
  synchronized void audit() {
    evaluators.forEach(evaluator -> evaluator.copies.auditAll());
  }

  private int learn(int[] state) {
    Evaluator evaluator = own.get();
    if (evaluator == null) {
      evaluator = claimEvaluator();
      own.set(evaluator);
    }
    VectorState view = evaluator.view.of(state);
    int verdict = protocol.exclusively(() -> protocol.check(predicate, view) == null ? 0 : label);
    evaluator.copies.auditDue();
    if (!tree.isFull() && !tree.add(evaluator.view.questions(), state, verdict)) {
      evaluator.copies.auditAll();
      throw new Refusal(
          predicate.calledMethod()
              + "() does not always do the same on the same state. It must depend on the state alone, and not on an object's identity.");
    }
    return verdict;
  }

  private synchronized Evaluator claimEvaluator() {
    for (Evaluator evaluator : evaluators) {
      if (!evaluator.owner.isAlive()) {
        evaluator.owner = Thread.currentThread();
        return evaluator;
      }
    }
    Evaluator fresh = new Evaluator();
    evaluators.add(fresh);
    return fresh;
  }
}
