// options: none; holds. A vector clock in an array.
import lamport.model.*;

@Promises({"clock", "exact"})
public class ArrayVector implements LogicalClock<int[]> {
  private final int self;
  private final int[] vector;

  public ArrayVector(int self, int processes) {
    this.self = self;
    vector = new int[processes];
  }

  public int[] tick() {
    vector[self]++;
    return vector.clone();
  }

  public int[] receive(int from, int[] stamp) {
    for (int i = 0; i < vector.length; i++) {
      vector[i] = Math.max(vector[i], stamp[i]);
    }
    return tick();
  }

  public boolean isBefore(int[] a, int[] b) {
    boolean smaller = false;
    for (int i = 0; i < a.length; i++) {
      if (a[i] > b[i]) {
        return false;
      }
      smaller = smaller || a[i] < b[i];
    }
    return smaller;
  }
}
