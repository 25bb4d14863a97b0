package lamport.checker.search;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.Consumer;
import java.util.function.LongPredicate;
import java.util.function.ToIntFunction;

/**
 * A reusable buffer of steps and their targets. A target starts as a packed copy of the state that
 * is being expanded, and the space changes the few slots that its step touches.
 *
 * <p>A space may {@linkplain #passThrough pass through} a target instead of having it stored. A
 * stored target then lies several steps away.
 */
public final class Successors {
  /** The most steps from a state to a stored target. */
  public static final int LONGEST = 15;

  private static final int DEAD_END = Integer.MIN_VALUE;

  /** Used instead of a target's index to mean the state that is being expanded. */
  private static final int ROOT = -1;

  /** For each slot, the bitwise OR of all values that were written to it. */
  final int[] seen;

  final StateLayout layout;
  int count;

  /** The key of the state that is being expanded, followed by the keys of the targets. */
  int[] keys;

  /**
   * The hash of each target: the sum of its slots, each times a random factor. It does not depend
   * on the layout, and one multiplication updates it when a slot changes.
   */
  long[] hashes = new long[16];

  /** Whether a value did not fit the layout. All targets added since then are invalid. */
  boolean overflowed;

  private final boolean isHashed;
  private final long[] factors;
  private long[] steps = new long[16];
  private int[] labels = new int[16];

  /** For each step, the index of the target that it starts from, or {@link #ROOT}. */
  private int[] sources = new int[16];

  private final int stride;
  private long rootHash;

  /** Where the next step leaves from: the root, or a target that is being passed through. */
  private int origin = ROOT;

  private long originHash;

  private int originSleepSet;
  private int largestSleepSet;
  private int current;
  private int currentKey;

  /** A buffer in which every value fits. */
  Successors(int width) {
    this(StateLayout.widest(width));
  }

  Successors(StateLayout layout) {
    this(layout, true);
  }

  /** A sweep needs no {@link #hashes}. */
  Successors(StateLayout layout, boolean isHashed) {
    this.isHashed = isHashed;
    int width = layout.masks.length;
    this.layout = layout;
    seen = new int[width];
    stride = layout.stride;
    keys = new int[17 * stride + 1];
    factors = new long[width];
    SplittableRandom random = new SplittableRandom(1978);
    for (int slot = 0; slot < width; slot++) {
      factors[slot] = random.nextLong() | 1;
    }
  }

  /** The target of the first step from a state that passes a test. */
  public static int[] after(StateSpace space, int[] state, LongPredicate isTheStep) {
    Successors successors = new Successors(state.length).of(space, state);
    for (int i = 0; i < successors.count; i++) {
      if (successors.hasTarget(i) && isTheStep.test(successors.steps[i])) {
        return successors.target(i);
      }
    }
    throw new IllegalArgumentException("the step is not enabled");
  }

  /** Builds a vector by applying changes to one that is all zeros. */
  public static int[] build(int width, Consumer<Successors> changes) {
    Successors successors = new Successors(width);
    successors.add(0, 0);
    changes.accept(successors);
    return successors.target(0);
  }

  /** Adds a step. {@link #get} and {@link #set} then act on its target. */
  public void add(long step, int stepLabels) {
    open(step, stepLabels);
    Keys.copy(keys, keyOf(origin), keys, currentKey, stride);
    hashes[current] = originHash;
  }

  /** Adds a step that is enabled but has no target. */
  public void addDeadEnd(long step, int stepLabels) {
    open(step, stepLabels | DEAD_END);
  }

  /** Makes the steps that are added next leave from the current target, which is not stored. */
  public void passThrough() {
    labels[current] = DEAD_END;
    origin = current;
    originHash = hashes[current];
  }

  /** Undoes the last {@link #passThrough}. */
  public void goBack() {
    origin = sources[origin];
    originHash = origin == ROOT ? rootHash : hashes[origin];
  }

  /** Marks the target that is being passed through to be stored after all. */
  public void storeOrigin() {
    if (origin != ROOT) {
      labels[origin] = 0;
    }
  }

  /**
   * The sleep set left by the step that first reached the state being expanded, or 0. It lets the
   * space skip steps whose targets are sure to be reached by another path of the same length.
   */
  public int sleepSet() {
    return originSleepSet;
  }

  /**
   * Attaches a sleep set to the current target, if it fits. Call it at most once for each target.
   */
  public void leaveSleepSet(int sleepSet) {
    keys[currentKey] |= sleepSet <= largestSleepSet ? sleepSet : 0;
  }

  /** Makes {@link #leaveSleepSet} do nothing for the remaining steps from this state. */
  public void dropSleepSets() {
    largestSleepSet = 0;
  }

  /** The step that leads to the current target. */
  public long step() {
    return steps[current];
  }

  public int get(int slot) {
    return layout.get(keys, currentKey, slot);
  }

  public void set(int slot, int value) {
    change(slot, get(slot), value);
  }

  /** The same as {@link #set}, for a caller that knows what the slot holds. */
  public void change(int slot, int old, int value) {
    seen[slot] |= value;
    if (value > layout.masks[slot]) {
      overflowed = true;
    } else {
      layout.flip(keys, currentKey, slot, old ^ value);
      if (isHashed) {
        hashes[current] += (value - old) * factors[slot];
      }
    }
  }

  /** Sets one slot of each target, to a function of that whole target. */
  public void setInTargets(int slot, ToIntFunction<int[]> value) {
    int[] target = new int[seen.length];
    for (int i = 0; i < count && !overflowed; i++) {
      if (hasTarget(i)) {
        layout.unpack(keys, keyOf(i), target);
        select(i);
        set(slot, value.applyAsInt(target));
      }
    }
  }

  /** Replaces the contents by a state in its normal form. */
  Successors normalOf(StateSpace space, int[] state) {
    startFrom(state);
    add(0, 0);
    space.normalize(this);
    return this;
  }

  /** Replaces the contents by the steps from one state. */
  Successors of(StateSpace space, int[] state) {
    startFrom(state);
    space.expand(state, this);
    return this;
  }

  /** Empties the buffer. The state must fit the layout. */
  void startFrom(int[] state) {
    layout.pack(state, keys, 0);
    begin(state, 0);
  }

  /**
   * The same for a queued state. It also reads the sleep set, and reuses the packed key if the
   * layouts match.
   */
  void startFrom(int[] state, StateLayout itsLayout, int[] packed, int at) {
    if (itsLayout == layout) {
      Keys.copy(packed, at, keys, 0, stride);
      keys[0] &= ~layout.depthMask;
    } else {
      layout.pack(state, keys, 0);
    }
    begin(state, packed[at] & itsLayout.depthMask);
  }

  void select(int index) {
    current = index;
    currentKey = keyOf(index);
  }

  int keyOf(int index) {
    return (index + 1) * stride;
  }

  boolean hasTarget(int index) {
    return labels[index] >= 0;
  }

  int labels(int index) {
    return labels[index] & ~DEAD_END;
  }

  long step(int index) {
    return steps[index];
  }

  /** How many steps lead to a target. */
  int length(int index) {
    int length = 1;
    for (int at = sources[index]; at != ROOT; at = sources[at]) {
      length++;
    }
    return length;
  }

  /** The steps to a target, in order. */
  List<Long> stepsTo(int index) {
    List<Long> all = sources[index] == ROOT ? new ArrayList<>() : stepsTo(sources[index]);
    all.add(steps[index]);
    return all;
  }

  int[] target(int index) {
    int[] vector = new int[seen.length];
    layout.unpack(keys, keyOf(index), vector);
    return vector;
  }

  private void begin(int[] state, int sleepSet) {
    count = 0;

    origin = ROOT;
    rootHash = isHashed ? hashOf(state) : 0;
    originHash = rootHash;
    originSleepSet = sleepSet;
    largestSleepSet = layout.depthMask;
  }

  private long hashOf(int[] state) {
    long hash = 0;
    for (int slot = 0; slot < state.length; slot++) {
      hash += state[slot] * factors[slot];
    }
    return hash;
  }

  private void open(long step, int stepLabels) {
    if (count == steps.length) {
      grow();
    }
    steps[count] = step;
    sources[count] = origin;
    labels[count] = stepLabels;
    if ((stepLabels & ~DEAD_END) != 0 && origin != ROOT) {
      // The step's source is stored instead, so the label is found when that state is expanded,
      // which is at its true depth.
      storeOrigin();
      labels[count] &= DEAD_END;
    }
    select(count++);
  }

  private void grow() {
    keys = Arrays.copyOf(keys, keyOf(2 * count) + 1);
    hashes = Arrays.copyOf(hashes, 2 * count);
    labels = Arrays.copyOf(labels, 2 * count);
    steps = Arrays.copyOf(steps, 2 * count);
    sources = Arrays.copyOf(sources, 2 * count);
  }
}
