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
 * Reorders the steps of a run to make it easier to read: where possible, a message is received
 * right after it is sent. The steps of each process keep their order, so the run means the same.
 * Folded steps, the last step and a loop are not moved.
 */
final class CausalReordering {
  private static final int NONE = -1;

  /** Longer runs are left as they are, because reordering takes quadratic time. */
  private static final int MOST_STEPS = 2000;

  private final List<TracedStep> steps;

  /**
   * For each step, the indices of the steps that must precede it. The step that sent its message
   * comes last in the list.
   */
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

  /**
   * Returns an order in which each step is followed as soon as possible by the steps that it
   * enables.
   */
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

  /** Returns an order in which each step is delayed until a later step needs it. */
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

  /**
   * Scores an order, where lower is better. It counts first the receipts that do not directly
   * follow their sends, and then the steps in between.
   */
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

  /**
   * Returns the processes that a step involves. A crash affects everyone's sends, so it involves
   * all processes and no step moves across it.
   */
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
