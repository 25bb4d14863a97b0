// options: none; holds. Causal histories: a stamp is the set of all events so far, as bits.
import java.util.*;
import lamport.model.*;

@Promises({"clock", "exact"})
public class CausalHistory implements LogicalClock<CausalHistory.Stamp> {
  record Stamp(int event, BitSet past) {}

  private final int self;
  private final int processes;
  private final BitSet known = new BitSet();
  private int events;

  public CausalHistory(int self, int processes) {
    this.self = self;
    this.processes = processes;
  }

  public Stamp tick() {
    Stamp stamp = new Stamp(events * processes + self, (BitSet) known.clone());
    events++;
    known.set(stamp.event());
    return stamp;
  }

  public Stamp receive(int from, Stamp stamp) {
    known.or(stamp.past());
    known.set(stamp.event());
    return tick();
  }

  public boolean isBefore(Stamp a, Stamp b) {
    return b.past().get(a.event());
  }
}
