package lamport.specs;

import java.util.List;
import java.util.Locale;
import java.util.function.IntToDoubleFunction;
import lamport.semantics.Event;
import lamport.semantics.Explanation;
import lamport.semantics.History;
import lamport.semantics.HistoryInvariant;
import lamport.semantics.Monitor;
import lamport.semantics.Phase;
import lamport.semantics.Scope;
import lamport.semantics.Violation;
import lamport.semantics.World;
import org.checkerframework.checker.nullness.qual.Nullable;

/** Limits how often other processes enter while one request waits. */
public final class OvertakingBound extends HistoryInvariant {
  public static final String NAME = "overtaking";

  private final IntToDoubleFunction times;

  /** The function takes the number of processes, and the formula is how a report shows it. */
  public OvertakingBound(IntToDoubleFunction times, String formula) {
    super(NAME, "The bound on overtaking", "at most " + formula + " entries while a request waits");
    this.times = times;
  }

  /** The most entries of others during one wait. */
  public int most(int processes) {
    return (int) Math.min(times.applyAsDouble(processes), Integer.MAX_VALUE - 1);
  }

  @Override
  public boolean isOptional() {
    return true;
  }

  @Override
  protected Monitor monitor(Scope scope) {
    return new Overtakings(new int[scope.processes()]);
  }

  private final class Overtakings implements Monitor {
    /** By process. A count stops just above the bound, which keeps the states finite. */
    private final int[] counts;

    Overtakings(int[] counts) {
      this.counts = counts;
    }

    @Override
    public @Nullable Violation observe(Event event, World world) {
      Violation violation = null;
      for (int p = 0; event.step.action.grants() && p < counts.length; p++) {
        int most = most(counts.length);
        counts[p] = world.phase(p) == Phase.WAITING ? Math.min(counts[p], most) + 1 : 0;
        int waiter = p;
        if (counts[p] > most && violation == null) {
          violation = new Violation(OvertakingBound.this, history -> explainWait(history, waiter));
        }
      }
      return violation;
    }

    @Override
    public Monitor copy() {
      return new Overtakings(counts.clone());
    }
  }

  private Explanation explainWait(History history, int waiter) {
    int request = history.since(waiter, Phase.WAITING);
    List<Integer> steps =
        history.steps(
            step ->
                step == request || (step > request && history.event(step).step.action.grants()));
    int entries = steps.size() - 1;
    int processes = history.state.processes();
    return explain(
        history,
        String.format(
            Locale.ROOT,
            "P%d requests in step %d, and others enter %s while it waits. With %d processes the most is %d.",
            waiter,
            request,
            entries == 1 ? "once" : entries + " times",
            processes,
            most(processes)),
        steps);
  }
}
