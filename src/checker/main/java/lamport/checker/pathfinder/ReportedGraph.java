package lamport.checker.pathfinder;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import lamport.checker.engine.Grants;
import lamport.checker.engine.LabelledSpace;
import lamport.checker.engine.Labels;
import lamport.checker.engine.Query;
import lamport.checker.search.IntList;
import lamport.checker.search.Successors;
import lamport.io.BadInput;
import lamport.jpf.ReportingHarness;
import lamport.semantics.Action;
import lamport.semantics.Action.NetworkEffect;
import lamport.semantics.Requirement;
import lamport.semantics.Step;
import org.checkerframework.checker.nullness.qual.Nullable;

/** The states and steps that JPF reported, under JPF's own numbers. The first state is 0. */
final class ReportedGraph implements LabelledSpace {
  static final int NONE = -1;

  /** A step and its outcome. Many edges share each of these. */
  private record StepKind(Step step, int labels, boolean isCut, long fairnessClass) {}

  private final List<Requirement> requirements;
  private final Labels labels;

  private final boolean isDepthFirst;
  private final Grants grants = new Grants();
  private final List<StepKind> kinds = new ArrayList<>();
  private final Map<Step, Integer> fairnessClasses = new HashMap<>();

  private final @Nullable Action timeout;
  private final Map<Step, Integer> postponedKinds = new HashMap<>();

  // Indexed by state. A state's edges form a linked list, from the last to the first.
  private final IntList waiters = new IntList();
  private final IntList lastEdge = new IntList();
  private final BitSet reached = new BitSet();
  private final BitSet finished = new BitSet();

  // Indexed by edge.
  private final IntList previousEdge = new IntList();
  private final IntList kindOfEdge = new IntList();
  private final IntList targetOfEdge = new IntList();

  private int states;
  private int brokenAtStart;
  private boolean hasBackEdge;

  ReportedGraph(Query query, boolean isDepthFirst) {
    requirements = query.requirements();
    labels = new Labels(requirements, query.scope().processes());
    timeout = query.subject().problem().actionOf(NetworkEffect.TIMEOUT);

    this.isDepthFirst = isDepthFirst;
  }

  /**
   * Records the initial state. The outcome is a set of bits, as {@link ReportingHarness} reports
   * it.
   */
  void start(int outcome) {
    brokenAtStart = labelsOf(outcome);
    reach(0);
  }

  /** Records a step with its outcome, and returns the number that {@link #addEdge} takes for it. */
  int addStepKind(Step step, int outcome, int rounds) {
    boolean isCut = outcome == ReportingHarness.CUT;
    if (!isCut && (labelsOf(outcome) & Labels.THROWS) == 0) {
      grants.note(step.action, step.process, rounds);
    }
    // Only the delivery of a channel's oldest message needs to be fair. Even on a reordering
    // network, every message arrives eventually if the oldest always does.
    long fairnessClass =
        step.action.isFair && step.position == 0
            ? fairnessClasses.computeIfAbsent(step, unseen -> kinds.size())
            : UNFAIR;
    kinds.add(new StepKind(step, labelsOf(outcome) & ~brokenAtStart, isCut, fairnessClass));
    return kinds.size() - 1;
  }

  /** The target is {@link #NONE} if the step threw or was cut. */
  void addEdge(int source, int kind, int target) {
    previousEdge.push(lastEdge.get(source));
    kindOfEdge.push(kind);
    targetOfEdge.push(target);
    lastEdge.set(source, kindOfEdge.size() - 1);
    if (target != NONE) {
      hasBackEdge |= reached.get(target) && !finished.get(target);
      reach(target);
    }
  }

  void setWaiters(int state, int bits, int postponed) {
    waiters.set(state, bits);
    // A postponed timeout gets an edge without a target. It counts as enabled for fairness, but is
    // never taken.
    for (int timers = postponed; timers != 0; timers &= timers - 1) {
      Step step = new Step(Objects.requireNonNull(timeout), Integer.numberOfTrailingZeros(timers));
      addEdge(state, postponedKinds.computeIfAbsent(step, unseen -> addStepKind(step, 0, 0)), NONE);
    }
  }

  /** Records that all steps from a state have been reported. */
  void finish(int state) {
    if (state != NONE) {
      finished.set(state);
    }
  }

  int states() {
    return states;
  }

  boolean hasStarted() {
    return (brokenAtStart & Labels.THROWS) == 0;
  }

  @Override
  public int[] initial() {
    return new int[] {0};
  }

  @Override
  public int inspect(int[] state) {
    if (!finished.get(state[0])) {
      throw new BadInput(
          "Java PathFinder left a state unsearched, and did not say why. Use the default engine.");
    }
    boolean isUnderWay = false;
    for (int edge = lastEdge.get(state[0]); edge != NONE; edge = previousEdge.get(edge)) {
      isUnderWay |= kinds.get(kindOfEdge.get(edge)).step.action.isFair;
    }
    int waiting =
        waiters(state) == 0 ? 0 : isUnderWay ? Labels.UNDER_WAY : labels.ofDeadlock(waiters(state));
    return waiting | (state[0] == 0 ? brokenAtStart : 0);
  }

  @Override
  public void expand(int[] state, Successors out) {
    addUpTo(lastEdge.get(state[0]), waiters(state) != 0, out);
  }

  @Override
  public void normalize(Successors successors) {}

  @Override
  public int waiters(int[] state) {
    return waiters.get(state[0]);
  }

  @Override
  public long fairnessClass(long step) {
    return kinds.get((int) step).fairnessClass;
  }

  @Override
  public Labels labels() {
    return labels;
  }

  @Override
  public List<Step> decode(List<Long> steps) {
    return steps.stream().map(kind -> kinds.get(kind.intValue()).step).toList();
  }

  /** A depth-first search closes every cycle by an edge to a state that it has not finished. */
  @Override
  public boolean isAcyclic() {
    return isDepthFirst && !hasBackEdge;
  }

  @Override
  public Grants.Totals grants() {
    return grants.count();
  }

  /** Adds an edge after those that were reported before it. */
  private void addUpTo(int edge, boolean somebodyWaits, Successors out) {
    if (edge == NONE) {
      return;
    }
    addUpTo(previousEdge.get(edge), somebodyWaits, out);
    StepKind kind = kinds.get(kindOfEdge.get(edge));
    if (targetOfEdge.get(edge) != NONE) {
      out.add(kindOfEdge.get(edge), kind.labels);
      out.set(0, targetOfEdge.get(edge));
    } else {
      boolean isAwaited = kind.isCut && kind.step.action.isFair && somebodyWaits;
      out.addDeadEnd(kindOfEdge.get(edge), isAwaited ? Labels.FAIR_STEP_CUT : kind.labels);
    }
  }

  private void reach(int state) {
    states += reached.get(state) ? 0 : 1;
    reached.set(state);
    while (lastEdge.size() <= state) {
      lastEdge.push(NONE);
      waiters.push(0);
    }
  }

  private int labelsOf(int outcome) {
    int all = 0;
    for (Requirement one :
        Stream.concat(requirements.stream(), Stream.of(Requirement.NO_EXCEPTION)).toList()) {
      all |= (outcome & ReportingHarness.bitOf(one, requirements)) == 0 ? 0 : labels.of(one);
    }
    return all;
  }
}
