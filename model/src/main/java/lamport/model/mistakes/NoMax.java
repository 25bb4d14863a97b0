package lamport.model.mistakes;

import lamport.model.LamportClock;
import lamport.model.LamportMutex;
import lamport.model.MutexRules;
import org.checkerframework.checker.index.qual.NonNegative;

/** IR2 only adds 1, so a receipt can be stamped no later than its send. */
public final class NoMax extends LamportMutex {
  public NoMax(int self, @NonNegative int processes) {
    super(new MutexRules(self, processes, new NoMaxLogicalClock()));
  }

  private static final class NoMaxLogicalClock extends LamportClock {
    @Override
    public long receive(long stamp) {
      return tick();
    }
  }
}
