package lamport.checker.embedded;

import java.util.List;
import lamport.checker.engine.Grants;
import lamport.checker.engine.LabelledSpace;
import lamport.checker.engine.Labels;
import lamport.checker.search.StateSpace;
import lamport.checker.search.Successors;
import lamport.semantics.Step;
import org.checkerframework.checker.nullness.qual.Nullable;

/** A protocol's graph as one search takes it: whole, whole while it is small, or reduced. */
final class SpaceView implements LabelledSpace {
  /** Graphs are about this many times as large as their widest level, or larger. */
  private static final int FEWEST_LEVELS = 5;

  private final ProtocolSpace space;
  private final @Nullable LazyDelivery reduction;
  private final long mostStates;
  private boolean hasGivenWay;

  private SpaceView(ProtocolSpace space, @Nullable LazyDelivery reduction, long mostStates) {
    this.space = space;
    this.reduction = reduction;
    this.mostStates = mostStates;
  }

  /** Its search stops past so many states, if the graph can be reduced. */
  static SpaceView whileSmall(ProtocolSpace space, long mostStates) {
    return new SpaceView(space, null, mostStates);
  }

  /** For one thread, but a search gives each of its workers another. */
  static SpaceView reduced(ProtocolSpace space) {
    return new SpaceView(space, space.lazyDelivery(), Long.MAX_VALUE);
  }

  @Override
  public StateSpace forOneThread() {
    return reduction == null ? this : reduced(space);
  }

  /** Whether a search was stopped in favour of a reduced one. */
  boolean hasGivenWay() {
    return hasGivenWay;
  }

  @Override
  public boolean isTooLarge(long states, long inNextLevel) {
    hasGivenWay = Math.max(states, FEWEST_LEVELS * inNextLevel) > mostStates && space.isReducible();
    return hasGivenWay;
  }

  @Override
  public void expand(int[] state, Successors successors) {
    if (reduction == null) {
      space.expand(state, successors);
    } else {
      reduction.expand(state, successors);
    }
  }

  @Override
  public int longestWay() {
    return reduction == null ? 1 : Successors.LONGEST;
  }

  /** No cycle is sought in a reduced graph. The engine drops its result if there may be one. */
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
  public Grants.Count grants() {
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
  public int waiters(int[] state) {
    return space.waiters(state);
  }

  @Override
  public long fairnessClass(long step) {
    return space.fairnessClass(step);
  }
}
