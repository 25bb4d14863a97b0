import lamport.model.LogicalClock;

/**
 * Exercise: a hybrid logical clock. A stamp has the latest time of day that its event knows of, and
 * a count that orders the events which know the same time.
 */
public class Starter implements LogicalClock<Starter.Stamp> {
  record Stamp(long wall, long count) {}

  /** The two parts of the latest stamp. */
  private long wall;

  private long count;

  // These two are for the given code and the check.
  private long lastReading;
  private boolean wasAhead;

  public Starter(int self, int processes) {}

  @Override
  public Stamp tick() {
    onEvent(readTime(wall));
    return new Stamp(wall, count);
  }

  @Override
  public Stamp receive(int from, Stamp stamp) {
    onReceipt(readTime(Math.max(wall, stamp.wall())), stamp);
    return new Stamp(wall, count);
  }

  @Override
  public boolean isBefore(Stamp a, Stamp b) {
    return a.wall() != b.wall() ? a.wall() < b.wall() : a.count() < b.count();
  }

  /** Another process's time of day may be ahead of this one's, or behind. */
  private long readTime(long latestKnown) {
    lastReading = System.currentTimeMillis();
    wasAhead = lastReading > latestKnown;
    return lastReading;
  }

  void onEvent(long now) {
    count = now > wall ? 0 : count + 1;
    wall = Math.max(wall, now);
  }

  void onReceipt(long now, Stamp stamp) {
    // TODO: this is right only if the sender's time of day is not ahead.
    count = Math.max(count, stamp.count()) + 1;
    wall = Math.max(wall, now);
  }
}
