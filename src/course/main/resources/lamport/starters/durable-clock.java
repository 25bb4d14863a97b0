import lamport.model.Durable;
import lamport.model.LogicalClock;

/**
 * Exercise: a Lamport clock that survives a restart. A write to disk is slow, so the clock does not
 * store each stamp. It reserves a block of stamps, and after a restart it goes on behind that block.
 */
public class Starter implements LogicalClock<Long> {
  static final long BLOCK = 3;

  /** On disk: no stamp above this was ever given out. It is the only field that is. */
  @Durable private long reserved;

  /** In memory: the latest stamp, or 0 after a restart. */
  private long time;

  /** For the given code and the check: how many ticks in a row have written to disk. */
  private int writesInARow;

  public Starter(int self, int processes) {}

  @Override
  public Long tick() {
    long before = reserved;
    onEvent();
    writesInARow = reserved == before ? 0 : writesInARow + 1;
    return time;
  }

  @Override
  public Long receive(int from, Long stamp) {
    onReceipt(stamp);
    writesInARow = 0;
    return time;
  }

  @Override
  public boolean isBefore(Long a, Long b) {
    return a < b;
  }

  void onEvent() {
    if (time == 0) {
      time = reserved;
    }
    time++;
    if (time > reserved) {
      reserved += BLOCK;
    }
  }

  void onReceipt(long stamp) {
    time = Math.max(time, stamp);
    onEvent();
  }
}
