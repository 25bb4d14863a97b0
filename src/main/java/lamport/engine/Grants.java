package lamport.engine;

import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Which requests some run makes and which some run grants. A request is a process and a round. */
public final class Grants {
  private final Set<List<Integer>> requested = new HashSet<>();
  private final Set<List<Integer>> granted = new HashSet<>();

  public synchronized void requested(int process, int round) {
    requested.add(List.of(process, round));
  }

  public synchronized void granted(int process, int round) {
    granted.add(List.of(process, round));
  }

  public synchronized int requests() {
    return requested.size();
  }

  public synchronized int grants() {
    return granted.size();
  }
}
