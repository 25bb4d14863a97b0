package lamport.model.mistakes;

import lamport.model.LamportClock;
import lamport.model.LamportMutex;
import lamport.model.MutexRules;
import org.checkerframework.checker.index.qual.NonNegative;

/** IR2 only takes the maximum, so a receipt can share the stamp of its send. */
public final class NoIncrement extends LamportMutex {
  public NoIncrement(int self, @NonNegative int processes) {
    super(new MutexRules(self, processes, new NoIncrementClock()));
  }

  private static final class NoIncrementClock extends LamportClock {
    @Override
    public long receive(long stamp) {
      time = Math.max(time, stamp);
      return time;
    }
  }
}
