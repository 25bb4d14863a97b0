package lamport.views.execution;

import java.util.function.IntPredicate;
import lamport.views.execution.Execution.ExecutionEvent;
import lamport.views.execution.Execution.ExecutionMessage;

/** The stamps that rules IR1 and IR2 give when every clock starts at 0 and ticks by 1. */
public final class LamportStamps {

  private final int[] stamps;

  public LamportStamps(Execution execution) {
    this(execution, event -> true);
  }

  /** A step that does not tick, such as an entry, leaves its process's clock as it is. */
  public LamportStamps(Execution execution, IntPredicate ticks) {

    stamps = new int[execution.size()];
    for (ExecutionEvent event : execution.events()) {
      int clock = event.previous() == Execution.NONE ? 0 : stamps[event.previous()];
      for (ExecutionMessage message : execution.receivedBy(event.id())) {
        if (!message.outside()) {
          clock = Math.max(clock, stamps[message.send()]);
        }
      }
      stamps[event.id()] = ticks.test(event.id()) ? clock + 1 : clock;
    }
  }

  public int of(int event) {
    return stamps[event];
  }
}
