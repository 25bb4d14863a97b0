package lamport.problems.executions;

import java.util.List;
import java.util.Objects;
import lamport.model.LamportClock;
import lamport.model.clocks.LastWriterWinsRegister;
import lamport.model.clocks.Register;
import lamport.model.clocks.SiblingRegister;
import lamport.model.clocks.VectorClock;
import lamport.model.clocks.Write;
import org.checkerframework.checker.nullness.qual.Nullable;

/** A process with no protocol. It runs the real clocks, and keeps its whole history. */
public class StampingProcess {
  /** With vectors of one entry fewer than there are processes. */
  public static final class Folded extends StampingProcess {
    public Folded(int self, int processes) {
      super(self, processes - 1, null);
    }
  }

  /** The paper's first remedy: a caller passes the stamp along. */
  public static final class PassingStamps extends StampingProcess {
    public PassingStamps(int self, int processes) {
      super(self, processes);
    }
  }

  /** With a register that keeps concurrent writes. */
  public static final class Siblings extends StampingProcess {
    public Siblings(int self, int processes) {
      super(self, processes, new SiblingRegister(self, processes));
    }
  }

  /** With one that keeps only the write with the largest stamp. */
  public static final class LastWriterWins extends StampingProcess {
    public LastWriterWins(int self, int processes) {
      super(self, processes, new LastWriterWinsRegister(self));
    }
  }

  /** P2's third event writes 302. */
  private static final int VALUES_PER_EVENT = 100;

  private final int self;
  private final LamportClock clock = new LamportClock();
  private final VectorClock vectorClock;
  private final @Nullable Register register;
  private StampedEvent[] history = {};
  private int events;

  public StampingProcess(int self, int processes) {
    this(self, processes, null);
  }

  private StampingProcess(int self, int vectorLength, @Nullable Register register) {
    this.self = self;
    vectorClock = VectorClock.folded(self, vectorLength);
    this.register = register;
  }

  StampedEvent[] history() {
    return history;
  }

  StampedEvent latest() {
    return history[history.length - 1];
  }

  long time() {
    return clock.time();
  }

  StampedEvent act() {
    clock.tick();
    vectorClock.tick();
    if (register != null) {
      register.write(VALUES_PER_EVENT * (events + 1) + self);
    }
    return record(null, false);
  }

  StampedEvent receive(StampedEvent send) {
    clock.receive(send.stamp);
    vectorClock.receive(send.vector);
    for (Write write : send.kept) {
      Objects.requireNonNull(register).receive(write);
    }
    return record(send, false);
  }

  void answerCall(StampedEvent callersLatest) {
    if (this instanceof PassingStamps) {
      clock.receive(callersLatest.stamp);
    }
    record(callersLatest, true);
  }

  private StampedEvent record(@Nullable StampedEvent source, boolean isCall) {
    List<Write> kept = register == null ? List.of() : register.read();
    StampedEvent event =
        new StampedEvent(
            self,
            history.length,
            isCall,
            source,
            clock.time(),
            vectorClock.time(),
            kept.toArray(new Write[0]));
    StampedEvent[] longer = new StampedEvent[history.length + 1];
    System.arraycopy(history, 0, longer, 0, history.length);
    longer[history.length] = event;
    history = longer;
    events += isCall ? 0 : 1;
    return event;
  }
}
