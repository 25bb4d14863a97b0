// options: none; holds. A scalar clock whose ties are broken by the process id.
import java.util.*;
import java.util.concurrent.atomic.AtomicInteger;
import lamport.model.*;

@Promises({"clock"})
public class ScalarWithId implements LogicalClock<ScalarWithId.Stamp> {
  record Stamp(int time, int process) {}

  private static final Comparator<Stamp> ORDER =
      Comparator.comparingInt(Stamp::time).thenComparing(Stamp::process);

  private final int self;
  private final AtomicInteger time = new AtomicInteger();

  public ScalarWithId(int self, int processes) {
    this.self = self;
  }

  public Stamp tick() {
    return new Stamp(time.incrementAndGet(), self);
  }

  public Stamp receive(int from, Stamp stamp) {
    time.updateAndGet(now -> Math.max(now, stamp.time()));
    return tick();
  }

  public boolean isBefore(Stamp a, Stamp b) {
    return ORDER.compare(a, b) < 0;
  }
}
