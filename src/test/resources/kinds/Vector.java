import java.util.Arrays;
import lamport.model.*;

public class Vector implements LogicalClock<int[]> {
  private final int self;
  private final int[] time;

  public Vector(int self, int processes) {
    this.self = self;
    time = new int[processes];
  }

  public int[] tick() {
    time[self]++;
    return time.clone();
  }

  public int[] receive(int from, int[] stamp) {
    for (int p = 0; p < time.length; p++) {
      time[p] = Math.max(time[p], stamp[p]);
    }
    return tick();
  }

  public boolean isBefore(int[] a, int[] b) {
    for (int p = 0; p < a.length; p++) {
      if (a[p] > b[p]) {
        return false;
      }
    }
    return !Arrays.equals(a, b);
  }
}
