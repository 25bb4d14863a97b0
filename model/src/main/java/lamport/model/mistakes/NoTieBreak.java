package lamport.model.mistakes;

import lamport.model.LamportClock;
import lamport.model.LamportMutex;
import lamport.model.MutexRules;
import org.checkerframework.checker.index.qual.NonNegative;

/** Rule 5(i) compares stamps alone, so on equal stamps each process thinks that it is first. */
public final class NoTieBreak extends LamportMutex {
  public NoTieBreak(int self, @NonNegative int processes) {
    super(new NoTieBreakRules(self, processes));
  }

  private static final class NoTieBreakRules extends MutexRules {
    NoTieBreakRules(int self, @NonNegative int processes) {
      super(self, processes, new LamportClock());
    }

    @Override
    public boolean isFirstInQueue() {
      for (long stamp : queue) {
        if (stamp != NONE && stamp < queue[self]) {
          return false;
        }
      }
      return true;
    }
  }
}
