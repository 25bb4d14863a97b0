package lamport.execution;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Deque;
import java.util.List;
import lamport.execution.Execution.Message;
import lamport.model.clocks.Relation;
import org.checkerframework.checker.nullness.qual.Nullable;

/**
 * Happened-before as the paper defines it: reachability along processes and messages. It uses no
 * clock, so it is the truth that clocks are judged by.
 */
public final class HappenedBefore {
  private final Execution execution;
  private final @Nullable BitSet[] pasts;

  public HappenedBefore(Execution execution) {
    this.execution = execution;
    pasts = new BitSet[execution.size()];
  }

  /** Whether a → b. The past of each b asked about is kept, at one bit per event. */
  public boolean holds(int a, int b) {
    BitSet past = pasts[b];
    if (past == null) {
      past = pastOf(b);
      pasts[b] = past;
    }
    return past.get(a);
  }

  public Relation between(int a, int b) {
    if (a == b) {
      return Relation.EQUAL;
    } else if (a < b) {
      return holds(a, b) ? Relation.BEFORE : Relation.CONCURRENT;
    }
    return holds(b, a) ? Relation.AFTER : Relation.CONCURRENT;
  }

  /** A path from a to b with the fewest messages, both ends included; empty unless a → b. */
  public List<Integer> chain(int a, int b) {
    if (a >= b) {
      return List.of();
    }
    int unreached = Integer.MAX_VALUE;
    int[] hops = new int[b + 1];
    int[] cameFrom = new int[b + 1];
    Arrays.fill(hops, unreached);
    hops[a] = 0;
    for (int event = a + 1; event <= b; event++) {
      int previous = execution.event(event).previous();
      if (previous != Execution.NONE) {
        hops[event] = hops[previous];
        cameFrom[event] = previous;
      }
      for (Message message : execution.receivedBy(event)) {
        // On a tie the message wins, as it is the more direct way here.
        if (hops[message.send()] < hops[event]) {
          hops[event] = hops[message.send()] + 1;
          cameFrom[event] = message.send();
        }
      }
    }
    if (hops[b] == unreached) {
      return List.of();
    }
    Deque<Integer> path = new ArrayDeque<>(List.of(b));
    for (int event = b; event != a; event = cameFrom[event]) {
      path.addFirst(cameFrom[event]);
    }
    return new ArrayList<>(path);
  }

  private BitSet pastOf(int last) {
    BitSet past = new BitSet();
    for (int event = last; event >= 0; event = past.previousSetBit(event - 1)) {
      int previous = execution.event(event).previous();
      if (previous != Execution.NONE) {
        past.set(previous);
      }
      for (Message message : execution.receivedBy(event)) {
        past.set(message.send());
      }
    }
    return past;
  }
}
