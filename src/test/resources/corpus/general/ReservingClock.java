// options: --restarts 1; holds. A scalar clock that reserves its stamps on disk, three at a time.
import lamport.model.*;

@Promises({"clock"})
public class ReservingClock implements LogicalClock<Long> {
  @Durable private long reserved;
  private long time;
  private boolean resumed;

  public ReservingClock(int self, int processes) {}

  public Long tick() {
    return after(0);
  }

  public Long receive(int from, Long stamp) {
    return after(stamp);
  }

  private long after(long stamp) {
    if (!resumed) {
      time = reserved;
      resumed = true;
    }
    time = Math.max(time, stamp) + 1;
    if (time > reserved) {
      reserved = time + 2;
    }
    return time;
  }

  public boolean isBefore(Long a, Long b) {
    return a < b;
  }
}
