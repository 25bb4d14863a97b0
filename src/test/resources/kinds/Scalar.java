import lamport.model.*;

public class Scalar implements LogicalClock<Long> {
  private long time;

  public Scalar(int self, int processes) {}

  public Long tick() {
    return ++time;
  }

  public Long receive(int from, Long stamp) {
    time = Math.max(time, stamp);
    return tick();
  }

  public boolean isBefore(Long a, Long b) {
    return a < b;
  }
}
