package lamport.views.execution;

import java.util.Arrays;
import java.util.List;
import lamport.views.execution.Execution.ExecutionEvent;
import lamport.views.execution.Execution.ExecutionMessage;

/**
 * The vector stamps of Fidge and Mattern. Entry p of an event counts the events of p in its past,
 * itself included. Links outside the system count as messages, so that the vectors stay exact.
 */
public final class VectorStamps {
  private final Execution execution;
  private final int width;
  private final int[] entries;

  public VectorStamps(Execution execution) {
    this.execution = execution;
    width = execution.processes().size();
    entries = new int[Math.multiplyExact(width, execution.size())];
    for (ExecutionEvent event : execution.events()) {
      int row = event.id() * width;
      if (event.previous() != Execution.NONE) {
        System.arraycopy(entries, event.previous() * width, entries, row, width);
      }
      for (ExecutionMessage message : execution.receivedBy(event.id())) {
        for (int p = 0; p < width; p++) {
          entries[row + p] = Math.max(entries[row + p], entries[message.send() * width + p]);
        }
      }
      entries[row + event.process()]++;
    }
  }

  public int entry(int event, int process) {
    return entries[event * width + process];
  }

  public int[] toArray(int event) {
    return Arrays.copyOfRange(entries, event * width, (event + 1) * width);
  }

  public List<Integer> of(int event) {
    return Arrays.stream(toArray(event)).boxed().toList();
  }

  /**
   * Counts the pairs with a → b. The entries of an event's vector add up to one more than the
   * number of events before it, so there is no need to visit each pair.
   */
  public long orderedPairs() {
    return Arrays.stream(entries).asLongStream().sum() - execution.size();
  }

  public long concurrentPairs() {
    return (long) execution.size() * (execution.size() - 1) / 2 - orderedPairs();
  }
}
