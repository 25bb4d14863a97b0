import java.util.Arrays;
import lamport.model.GlobalState;
import lamport.model.Invariant;
import lamport.model.LogicalClock;
import lamport.model.Promises;

/**
 * A worked example: a matrix clock. A process's own row is its vector clock, and row q is the latest
 * vector of q that it has heard of. So it knows what the others know.
 */
@Promises({"clock", "exact"})
public class Starter implements LogicalClock<Starter.Stamp> {
  record Stamp(int process, long[][] rows) {
    long[] vector() {
      return rows[process];
    }

    @Override
    public String toString() {
      return Arrays.deepToString(rows);
    }
  }

  private final int self;
  private final long[][] rows;

  public Starter(int self, int processes) {
    this.self = self;
    rows = new long[processes][processes];
  }

  @Override
  public Stamp tick() {
    rows[self][self]++;
    long[][] copy = new long[rows.length][];
    for (int q = 0; q < rows.length; q++) {
      copy[q] = rows[q].clone();
    }
    return new Stamp(self, copy);
  }

  @Override
  public Stamp receive(int from, Stamp stamp) {
    for (int q = 0; q < rows.length; q++) {
      merge(rows[q], stamp.rows()[q]); // What the sender knew of q's knowledge.
    }
    merge(rows[self], stamp.vector()); // What the sender knew itself.
    return tick();
  }

  @Override
  public boolean isBefore(Stamp a, Stamp b) {
    return isAtMost(a.vector(), b.vector()) && !isAtMost(b.vector(), a.vector());
  }

  /** How many of p's events every process is known to know of. A log can drop those. */
  long knownToAll(int p) {
    long least = Long.MAX_VALUE;
    for (long[] row : rows) {
      least = Math.min(least, row[p]);
    }
    return least;
  }

  /** Nobody drops what another process has yet to hear of. */
  @Invariant
  static boolean safeToDrop(GlobalState<Starter, Stamp> s) {
    for (int p = 0; p < s.processes(); p++) {
      for (int dropper = 0; dropper < s.processes(); dropper++) {
        for (int q = 0; q < s.processes(); q++) {
          if (s.process(dropper).knownToAll(p) > s.process(q).rows[q][p]) {
            return false;
          }
        }
      }
    }
    return true;
  }

  private static void merge(long[] into, long[] other) {
    for (int p = 0; p < into.length; p++) {
      into[p] = Math.max(into[p], other[p]);
    }
  }

  private static boolean isAtMost(long[] a, long[] b) {
    for (int p = 0; p < a.length; p++) {
      if (a[p] > b[p]) {
        return false;
      }
    }
    return true;
  }
}
