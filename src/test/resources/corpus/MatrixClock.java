// options: none; holds. A matrix clock: row p is the latest vector known of p.
import java.util.*;
import lamport.model.*;

@Promises({"clock", "exact"})
public class MatrixClock implements LogicalClock<MatrixClock.Stamp> {
  record Stamp(int owner, int[][] rows) {
    int knownOf(int process) {
      return rows[owner][process];
    }
  }

  private final int self;
  private final int[][] rows;

  public MatrixClock(int self, int processes) {
    this.self = self;
    rows = new int[processes][processes];
  }

  public Stamp tick() {
    rows[self][self] += 1;
    return new Stamp(self, Arrays.stream(rows).map(int[]::clone).toArray(int[][]::new));
  }

  public Stamp receive(int from, Stamp stamp) {
    for (int process = 0; process < rows.length; process++) {
      merge(rows[process], stamp.rows()[process]);
    }
    merge(rows[self], stamp.rows()[from]);
    return tick();
  }

  private static void merge(int[] row, int[] other) {
    Arrays.setAll(row, column -> Math.max(row[column], other[column]));
  }

  public boolean isBefore(Stamp a, Stamp b) {
    int own = a.knownOf(a.owner());
    return a.owner() == b.owner() ? own < b.knownOf(a.owner()) : own <= b.knownOf(a.owner());
  }
}
