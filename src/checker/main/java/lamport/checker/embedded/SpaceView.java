package lamport.checker.embedded;

import java.util.List;
import java.util.function.LongPredicate;
import lamport.checker.engine.Grants;
import lamport.checker.engine.LabelledSpace;
import lamport.checker.engine.Labels;
import lamport.checker.search.StateSpace;
import lamport.checker.search.Successors;
import lamport.semantics.Step;
import org.checkerframework.checker.nullness.qual.Nullable;

/** A protocol's graph as one search sees it: either unreduced up to some size, or reduced. */
final class SpaceView implements LabelledSpace {
  /**
   * A graph usually has at least this many times as many states as its widest level. That predicts
   * early that it will be too large.
   */
  private static final int FEWEST_LEVELS = 5;

  private final ProtocolSpace space;
  private final @Nullable LazyDelivery reduction;
  private final LongPredicate givesWayAt;
  private boolean hasGivenWay;

  private SpaceView(
      ProtocolSpace space, @Nullable LazyDelivery reduction, LongPredicate givesWayAt) {
    this.space = space;
    this.reduction = reduction;
    this.givesWayAt = givesWayAt;
  }

  /** The unreduced graph. Its search stops once the expected number of states passes a test. */
  static SpaceView whileSmall(ProtocolSpace space, LongPredicate givesWayAt) {
    return new SpaceView(space, null, givesWayAt);
  }

  /**
   * The reduced graph. It is not thread-safe, so each worker gets its own from {@link
   * #forOneThread}.
   */
  static SpaceView reduced(ProtocolSpace space) {
    return new SpaceView(space, space.lazyDelivery(), states -> false);
  }

  @Override
  public StateSpace forOneThread() {
    return reduction == null ? this : reduced(space);
  }

  /** Whether a search was stopped in favour of one that suits a large graph. */
  boolean hasGivenWay() {
    return hasGivenWay;
  }

  @Override
  public boolean isTooLarge(long states, long inNextLevel) {
    hasGivenWay = givesWayAt.test(Math.max(states, FEWEST_LEVELS * inNextLevel));
    return hasGivenWay;
  }

  @Override
  public void expand(int[] state, Successors successors) {
    if (reduction == null) {
      space.expand(state, successors);
      return;
    }
    if (space.remembersOrder()) {
      successors.dropSleepSets();
    }
    reduction.expand(state, successors);
  }

  @Override
  public int longestWay() {
    return reduction == null ? 1 : Successors.LONGEST;
  }

  /**
   * A reduced graph is never searched for cycles. The engine discards its result if the full graph
   * may have one.
   */
  @Override
  public boolean isAcyclic() {
    return reduction != null || space.isAcyclic();
  }

  @Override
  public Labels labels() {
    return space.labels();
  }

  @Override
  public List<Step> decode(List<Long> steps) {
    return space.decode(steps);
  }

  @Override
  public Grants.Totals grants() {
    return space.grants();
  }

  @Override
  public int[] initial() {
    return space.initial();
  }

  @Override
  public long localSteps() {
    return space.localSteps();
  }

  @Override
  public int inspect(int[] state) {
    return space.inspect(state);
  }

  @Override
  public void normalize(Successors successors) {
    space.normalize(successors);
  }

  @Override
  public long progress(int[] state, Successors successors) {
    return space.progress(state, successors);
  }

  @Override
  public int waiters(int[] state) {
    return space.waiters(state);
  }

  @Override
  public long fairnessClass(long step) {
    return space.fairnessClass(step);
  }
}
