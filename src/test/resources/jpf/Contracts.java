import java.util.*;
import java.util.concurrent.atomic.AtomicLong;
import lamport.model.*;

/** A scalar clock whose JML clauses use streams, an atomic and an old collection. */
@Promises({"clock"})
public class Contracts implements LogicalClock<Long> {
  private final AtomicLong time = new AtomicLong();
  private final List<Long> heard = new ArrayList<>();

  public Contracts(int self, int processes) {}

  public Long tick() { return time.incrementAndGet(); }

  /*@ ensures heard.size() == \old(heard.size()) + 1 && time.get() > \old(time.get());
    @ ensures heard.stream().sorted(Comparator.reverseOrder()).toList().get(0) < \result;
    @*/
  public Long receive(int from, Long stamp) {
    heard.add(stamp);
    return time.accumulateAndGet(stamp, (mine, theirs) -> Math.max(mine, theirs) + 1);
  }

  public boolean isBefore(Long a, Long b) { return a < b; }
}
