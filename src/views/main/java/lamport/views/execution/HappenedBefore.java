package lamport.views.execution;

import java.util.BitSet;
import java.util.List;
import lamport.model.clocks.Relation;
import lamport.semantics.CausalChain;
import lamport.views.execution.Execution.ExecutionMessage;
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

  /** Whether a → b. It caches the set of events before b, which takes one bit per event. */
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
    return CausalChain.between(
        a,
        b,
        event -> execution.event(event).previous(),
        event -> execution.receivedBy(event).stream().map(ExecutionMessage::send).toList());
  }

  private BitSet pastOf(int last) {
    BitSet past = new BitSet();
    for (int event = last; event >= 0; event = past.previousSetBit(event - 1)) {
      int previous = execution.event(event).previous();
      if (previous != Execution.NONE) {
        past.set(previous);
      }
      execution.receivedBy(event).forEach(message -> past.set(message.send()));
    }
    return past;
  }
}
