// options: none; holds. Lamport's scalar clock.
import lamport.model.*;

@Promises({"clock"})
public class ScalarClock implements LogicalClock<Long> {
  private long time;

  public ScalarClock(int self, int processes) {}

  public Long tick() {
    time++;
    return time;
  }

  public Long receive(int from, Long stamp) {
    time = Math.max(time, stamp) + 1;
    return time;
  }

  public boolean isBefore(Long a, Long b) {
    return a < b;
  }
}
