import java.util.Arrays;
import java.util.stream.IntStream;
import lamport.model.LogicalClock;

/** A solution to the exercise "vector": merge every entry, and compare every entry. */
public class ExactVector implements LogicalClock<long[]> {
  private final int self;
  private final long[] time;

  public ExactVector(int self, int processes) {
    this.self = self;
    time = new long[processes];
  }

  public long[] tick() {
    time[self]++;
    return time.clone();
  }

  public long[] receive(int from, long[] stamp) {
    Arrays.setAll(time, p -> Math.max(time[p], stamp[p]));
    return tick();
  }

  public boolean isBefore(long[] a, long[] b) {
    return !Arrays.equals(a, b) && IntStream.range(0, a.length).allMatch(p -> a[p] <= b[p]);
  }
}
