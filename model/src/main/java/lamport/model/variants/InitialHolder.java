package lamport.model.variants;

import lamport.model.LamportClock;
import lamport.model.LamportMutex;
import lamport.model.MutexRules;
import lamport.model.ProcessIds;
import org.checkerframework.checker.index.qual.NonNegative;

/** The paper's own start: P0 holds, and its request, below every stamp, is in all queues. */
public final class InitialHolder extends LamportMutex {
  private final boolean holdsAtStart;

  public InitialHolder(int self, @NonNegative int processes) {
    super(new InitialHolderRules(self, processes));
    holdsAtStart = self == 0;
  }

  @Override
  public boolean holdsAtStart() {
    return holdsAtStart;
  }

  private static final class InitialHolderRules extends MutexRules {
    InitialHolderRules(int self, @NonNegative int processes) {
      super(self, processes, new LamportClock());
      queue[ProcessIds.slot(0, queue)] = 0;
    }
  }
}
