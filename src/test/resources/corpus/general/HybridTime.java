// options: none; holds. A hybrid logical clock, on the time of day.
import lamport.model.*;

@Promises({"clock"})
public class HybridTime implements LogicalClock<HybridTime.Stamp> {
  record Stamp(long wall, long count) {}

  private long wall;
  private long count;

  public HybridTime(int self, int processes) {}

  public Stamp tick() {
    long now = System.currentTimeMillis();
    if (now > wall) {
      wall = now;
      count = 0;
    } else {
      count++;
    }
    return new Stamp(wall, count);
  }

  public Stamp receive(int from, Stamp stamp) {
    if (stamp.wall() > wall) {
      wall = stamp.wall();
      count = stamp.count();
    } else if (stamp.wall() == wall) {
      count = Math.max(count, stamp.count());
    }
    return tick();
  }

  public boolean isBefore(Stamp a, Stamp b) {
    return a.wall() < b.wall() || (a.wall() == b.wall() && a.count() < b.count());
  }
}
