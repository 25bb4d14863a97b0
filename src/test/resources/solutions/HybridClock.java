import lamport.model.LogicalClock;

/**
 * A solution: a hybrid logical clock. A stamp has the latest time of day that its event knows of, and
 * a count that orders the events which know the same time.
 */
public class HybridClock implements LogicalClock<HybridClock.Stamp> {
  record Stamp(long wall, long count) {}

  /** The two parts of the latest stamp. */
  private long wall;

  private long count;

  /** The time of day at the latest event. Another process's may be ahead of it, or behind. */
  private long now;

  public HybridClock(int self, int processes) {}

  @Override
  public Stamp tick() {
    now = System.currentTimeMillis();
    onEvent();
    return new Stamp(wall, count);
  }

  @Override
  public Stamp receive(int from, Stamp stamp) {
    now = System.currentTimeMillis();
    onReceipt(stamp);
    return new Stamp(wall, count);
  }

  @Override
  public boolean isBefore(Stamp a, Stamp b) {
    return a.wall() != b.wall() ? a.wall() < b.wall() : a.count() < b.count();
  }

  void onEvent() {
    count = now > wall ? 0 : count + 1;
    wall = Math.max(wall, now);
  }

  void onReceipt(Stamp stamp) {
    long latest = Math.max(now, Math.max(wall, stamp.wall()));
    count = 1 + Math.max(wall == latest ? count : -1, stamp.wall() == latest ? stamp.count() : -1);
    wall = latest;
  }
}
