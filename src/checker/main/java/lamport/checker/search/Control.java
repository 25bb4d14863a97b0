package lamport.checker.search;

import org.checkerframework.checker.nullness.qual.Nullable;

/** Lets other threads set a search's limits, follow its progress and stop it. */
public final class Control {
  /**
   * Referenced here so that its class is loaded early, since that is impossible once memory is
   * full.
   */
  private static final Limit NO_MEMORY = Limit.MEMORY;

  public final int threads;
  public final long maxStates;
  public final long maxLocalSteps;
  public final int maxDepth;

  private volatile @Nullable Limit reached;
  private volatile long states;
  private volatile int depth;
  private volatile boolean hasDeadline;

  public Control(int threads, long maxStates, long maxLocalSteps, int maxDepth) {
    this.threads = threads;
    this.maxLocalSteps = maxLocalSteps;
    this.maxStates = maxStates;
    this.maxDepth = maxDepth;
  }

  /** Says that a time limit may stop the search. */
  public void expectDeadline() {
    hasDeadline = true;
  }

  /** Whether the states, the local steps or the time are limited. */
  public boolean hasBudget() {
    return maxStates < Long.MAX_VALUE || maxLocalSteps < Long.MAX_VALUE || hasDeadline;
  }

  /** Asks the search to end. The first reason is kept. */
  public synchronized void stop(Limit limit) {
    if (reached == null) {
      reached = limit;
    }
  }

  /** Like {@link #stop}, but safe to call when memory has run out. */
  public void stopForMemory() {
    stop(NO_MEMORY);
  }

  public @Nullable Limit reached() {
    return reached;
  }

  public boolean isStopped() {
    return reached != null;
  }

  public void report(long statesSoFar, int depthSoFar) {
    states = statesSoFar;
    depth = depthSoFar;
  }

  public long states() {
    return states;
  }

  public int depth() {
    return depth;
  }
}
