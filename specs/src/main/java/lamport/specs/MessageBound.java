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
import lamport.semantics.Problem;
import lamport.semantics.Scope;
import lamport.semantics.Violation;
import lamport.semantics.World;
import org.checkerframework.checker.nullness.qual.Nullable;

/**
 * Limits the number of messages per request, at every point of a run. Holding the resource at the
 * start counts as a request. Messages that a process sends as it starts or restarts, or to itself,
 * do not count.
 */
public final class MessageBound extends HistoryInvariant {
  public static final String NAME = "messages";

  private final IntToDoubleFunction perRequest;

  /** The function takes the number of processes, and the formula is how a report shows it. */
  public MessageBound(IntToDoubleFunction perRequest, String formula) {
    super(NAME, "The bound on messages", "at most " + formula + " messages per request");
    this.perRequest = perRequest;
  }

  public double perRequest(int processes) {
    return Math.max(0, perRequest.applyAsDouble(processes));
  }

  /**
   * Returns a number of messages that breaks the bound in every run of a scope. Counting stops
   * there, which keeps the states finite.
   */
  public int ceiling(Problem problem, Scope scope) {
    return (int)
        (perRequest(scope.processes()) * ((double) problem.mostRequests(scope) + scope.processes())
            + 1);
  }

  @Override
  public boolean fits(Scope searched) {
    return searched.mostRequests() != Scope.UNBOUNDED;
  }

  @Override
  public boolean isOptional() {
    return true;
  }

  @Override
  protected Monitor monitor(Scope scope) {
    return new Counter(perRequest(scope.processes()));
  }

  private static int sentIn(Event event) {
    int sent = 0;
    for (Event.Send send : event.sends()) {
      sent +=
          event.isStart
                  || event.step.action.isLocalFault()
                  || send.message.isApplication
                  || send.message.to == event.process
              ? 0
              : 1;
    }
    return sent;
  }

  private final class Counter implements Monitor {
    private final double bound;

    private int sent;
    private int requests;

    Counter(double bound) {
      this.bound = bound;
    }

    @Override
    public @Nullable Violation observe(Event event, World world) {
      sent = Math.min(ceiling(world.problem(), world.scope()), sent + sentIn(event));
      requests +=
          event.step.action.startsRound || (event.isStart && event.enters(Phase.HOLDING)) ? 1 : 0;
      int made = requests;
      return sent <= bound * made
          ? null
          : new Violation(MessageBound.this, history -> explainCount(history, made));
    }

    @Override
    public Monitor copy() {
      Counter copy = new Counter(bound);
      copy.sent = sent;
      copy.requests = requests;
      return copy;
    }

    private Explanation explainCount(History history, int made) {
      List<Integer> steps = history.steps(step -> sentIn(history.event(step)) > 0);
      int all = steps.stream().mapToInt(step -> sentIn(history.event(step))).sum();
      return explain(
          history,
          String.format(
              Locale.ROOT,
              "%d %s sent for %d %s, where %d processes may send %d.",
              all,
              all == 1 ? "message is" : "messages are",
              made,
              made == 1 ? "request" : "requests",
              history.state.processes(),
              (long) (bound * made)),
          steps);
    }
  }
}
