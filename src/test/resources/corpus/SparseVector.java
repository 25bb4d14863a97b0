// options: none; holds. A vector clock in a map, without its zeros.
import java.util.*;
import lamport.model.*;

@Promises({"clock", "exact"})
public class SparseVector implements LogicalClock<Map<Integer, Long>> {
  private final int self;
  private final Map<Integer, Long> counts = new HashMap<>();

  public SparseVector(int self, int processes) {
    this.self = self;
  }

  public Map<Integer, Long> tick() {
    counts.put(self, counts.getOrDefault(self, 0L) + 1);
    return new TreeMap<>(counts);
  }

  public Map<Integer, Long> receive(int from, Map<Integer, Long> stamp) {
    stamp.forEach((process, count) -> counts.merge(process, count, Math::max));
    return tick();
  }

  public boolean isBefore(Map<Integer, Long> a, Map<Integer, Long> b) {
    return !a.equals(b) && a.keySet().stream().allMatch(p -> a.get(p) <= b.getOrDefault(p, 0L));
  }
}
