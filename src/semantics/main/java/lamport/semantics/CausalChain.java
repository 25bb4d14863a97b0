package lamport.semantics;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;
import java.util.function.IntFunction;
import java.util.function.IntUnaryOperator;

/** Finds the chain of events and messages by which one event happened before another. */
public final class CausalChain {
  /** Stands for the previous event of a process's first event. */
  public static final int NONE = -1;

  private static final int UNREACHED = Integer.MAX_VALUE;

  private CausalChain() {}

  /**
   * A path from a to b with the fewest messages, both ends included; empty unless a → b. Events are
   * numbered so that each comes after all that happened before it.
   *
   * @param previous gives the event before one in its process
   * @param sends gives the events whose messages one receives
   */
  public static List<Integer> between(
      int a, int b, IntUnaryOperator previous, IntFunction<List<Integer>> sends) {
    if (a >= b) {
      return List.of();
    }
    int[] hops = new int[b + 1];
    int[] cameFrom = new int[b + 1];
    Arrays.fill(hops, UNREACHED);
    hops[a] = 0;
    for (int event = a + 1; event <= b; event++) {
      cameFrom[event] = previous.applyAsInt(event);
      hops[event] = cameFrom[event] == NONE ? UNREACHED : hops[cameFrom[event]];
      for (int send : sends.apply(event)) {
        // On a tie the message wins, as it is the more direct way here.
        if (hops[send] < hops[event]) {
          hops[event] = hops[send] + 1;
          cameFrom[event] = send;
        }
      }
    }
    if (hops[b] == UNREACHED) {
      return List.of();
    }
    Deque<Integer> path = new ArrayDeque<>(List.of(b));
    for (int event = b; event != a; event = cameFrom[event]) {
      path.addFirst(cameFrom[event]);
    }
    return new ArrayList<>(path);
  }
}
