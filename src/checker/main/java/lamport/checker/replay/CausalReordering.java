package lamport.checker.replay;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import lamport.semantics.Action.NetworkEffect;
import lamport.semantics.Step;

/**
 * Puts a run's steps in an order that reads as a story: where it can, a message's receipt follows
 * its send. Each process keeps its own order, so the steps mean the same. A fold, the last step and
 * a loop stay where they are.
 */
final class CausalReordering {
  private static final int NONE = -1;

  /** Nobody reads a longer run as a story, and the work grows with the square of its length. */
  private static final int MOST_STEPS = 2000;

  private final List<TracedStep> steps;

  /** Per step, by index: the steps that must come before it. The send of its message is last. */
  private final List<List<Integer>> causes = new ArrayList<>();

  private CausalReordering(List<TracedStep> steps, int processes) {
    this.steps = steps;
    int[] latest = new int[processes];
    Arrays.fill(latest, NONE);
    for (int i = 0; i < steps.size(); i++) {
      List<Integer> before = new ArrayList<>();
      for (int p : involved(steps.get(i), processes)) {
        before.add(latest[p]);
        latest[p] = i;
      }
      before.add(sendOf(steps, i));
      causes.add(before.stream().filter(cause -> cause != NONE).toList());
    }
  }

  static Run of(Trace trace) {
    Run run = trace.run();
    List<Step> shown = run.steps().subList(run.folded(), run.steps().size());
    if (shown.size() > MOST_STEPS) {
      return run;
    }
    int movable = run.loops() ? run.loopStart() - run.folded() : Math.max(0, shown.size() - 1);
    CausalReordering reordering = new CausalReordering(trace.shown(), trace.processes());
    List<Integer> best =
        List.of(
                IntStream.range(0, movable).boxed().toList(),
                reordering.eagerly(movable),
                reordering.lazily(movable))
            .stream()
            .min(Comparator.comparingLong(reordering::distance))
            .orElseThrow();
    List<Step> reordered = new ArrayList<>(run.steps().subList(0, run.folded()));
    best.forEach(index -> reordered.add(shown.get(index)));
    reordered.addAll(shown.subList(movable, shown.size()));
    return new Run(run.scope(), reordered, run.loopStart(), run.folded());
  }

  /** After each step come, as soon as they can, the steps that it made possible. */
  private List<Integer> eagerly(int count) {
    List<Integer> order = new ArrayList<>();
    int[] place = new int[count];
    Arrays.fill(place, NONE);
    while (order.size() < count) {
      int next = NONE;
      int freshest = Integer.MIN_VALUE;
      for (int i = 0; i < count; i++) {
        if (place[i] == NONE && causes.get(i).stream().allMatch(cause -> place[cause] != NONE)) {
          int send = sendOf(steps, i);
          int latestCause = causes.get(i).stream().mapToInt(c -> place[c]).max().orElse(NONE);
          int freshness = 2 * latestCause + (send != NONE && place[send] == latestCause ? 1 : 0);
          next = freshness > freshest ? i : next;
          freshest = Math.max(freshest, freshness);
        }
      }
      place[next] = order.size();
      order.add(next);
    }
    return order;
  }

  /** Each step comes only when a later one needs it, so a send waits for its receipt. */
  private List<Integer> lazily(int count) {
    Set<Integer> order = new LinkedHashSet<>();
    for (int i = steps.size() - 1; i >= 0; i--) {
      place(i, order);
    }
    return order.stream().filter(step -> step < count).toList();
  }

  private void place(int step, Set<Integer> order) {
    if (!order.contains(step)) {
      causes.get(step).forEach(cause -> place(cause, order));
      order.add(step);
    }
  }

  /** First how many receipts are apart from their sends, then by how much. */
  private long distance(List<Integer> order) {
    int[] place = IntStream.range(0, steps.size()).toArray();
    for (int i = 0; i < order.size(); i++) {
      place[order.get(i)] = i;
    }
    long cost = 0;
    for (int i = 0; i < steps.size(); i++) {
      int send = sendOf(steps, i);
      int gap = send == NONE ? 0 : place[i] - place[send] - 1;
      cost += gap == 0 ? 0 : (1L << 32) + gap;
    }
    return cost;
  }

  private static int sendOf(List<TracedStep> steps, int index) {
    TracedMessage taken = steps.get(index).taken();
    return taken == null ? NONE : Math.max(NONE, taken.sentIn() - steps.get(0).number());
  }

  /** A crash changes what everyone's sends do, so nothing moves across it. */
  private static int[] involved(TracedStep traced, int processes) {
    Step step = traced.step();
    if (traced.is(NetworkEffect.CRASH)) {
      return IntStream.range(0, processes).toArray();
    }
    return step != null && step.is(NetworkEffect.CALL)
        ? new int[] {step.process, step.peer}
        : new int[] {traced.process()};
  }
}
