// options: none; holds. Torres-Rojas and Ahamad's plausible clock, whose processes share three entries.
import java.util.*;
import java.util.stream.IntStream;
import lamport.model.*;

@Promises({"clock"})
public class PlausibleClock implements LogicalClock<List<Integer>> {
  private static final int ENTRIES = 3;

  private final int slot;
  private final List<Integer> entries = new ArrayList<>(Collections.nCopies(ENTRIES, 0));

  public PlausibleClock(int self, int processes) {
    slot = self % ENTRIES;
  }

  public List<Integer> tick() {
    entries.set(slot, entries.get(slot) + 1);
    return List.copyOf(entries);
  }

  public List<Integer> receive(int from, List<Integer> stamp) {
    for (int i = 0; i < ENTRIES; i++) {
      if (stamp.get(i) > entries.get(i)) {
        entries.set(i, stamp.get(i));
      }
    }
    return tick();
  }

  public boolean isBefore(List<Integer> a, List<Integer> b) {
    return !a.equals(b) && IntStream.range(0, ENTRIES).noneMatch(i -> a.get(i) > b.get(i));
  }
}
