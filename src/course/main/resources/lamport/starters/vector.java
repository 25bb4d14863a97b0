import lamport.model.LogicalClock;

/** Exercise: a vector clock with two mistakes. Find them with the checker, and repair them. */
public class Starter implements LogicalClock<long[]> {
  private final int self;

  /** Per process, how many of its events this one knows of. */
  private final long[] time;

  public Starter(int self, int processes) {
    this.self = self;
    time = new long[processes];
  }

  @Override
  public long[] tick() {
    time[self]++;
    return time.clone();
  }

  @Override
  public long[] receive(int from, long[] stamp) {
    time[from] = Math.max(time[from], stamp[from]);
    return tick();
  }

  @Override
  public boolean isBefore(long[] a, long[] b) {
    for (int p = 0; p < a.length; p++) {
      if (a[p] != b[p]) {
        return a[p] < b[p];
      }
    }
    return false;
  }
}
