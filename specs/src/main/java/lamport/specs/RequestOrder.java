package lamport.specs;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import lamport.semantics.Action;
import lamport.semantics.Action.NetworkEffect;
import lamport.semantics.Channels;
import lamport.semantics.Event;
import lamport.semantics.Explanation;
import lamport.semantics.History;
import lamport.semantics.HistoryInvariant;
import lamport.semantics.MessageInTransit;
import lamport.semantics.Monitor;
import lamport.semantics.Phase;
import lamport.semantics.Scope;
import lamport.semantics.Violation;
import lamport.semantics.World;
import org.checkerframework.checker.nullness.qual.Nullable;

/**
 * Condition II: requests are granted in the order in which they were made.
 *
 * <p>The monitor tracks happened-before itself, and never reads the protocol's stamps. A process
 * has at most one pending request, so a set of requests is stored as a set of processes. A grant
 * removes its request from every set, which keeps the states finite.
 *
 * <p>{@code specs/Conditions.java} states it in JML.
 */
public final class RequestOrder extends HistoryInvariant {
  public static final RequestOrder INSTANCE = new RequestOrder();

  private RequestOrder() {
    super("II", "Condition II", "grants follow happened-before");
  }

  @Override
  protected Monitor monitor(Scope scope) {
    return new Pasts(scope.processes());
  }

  @Override
  public boolean isOptional() {
    return true;
  }

  private static final class Pasts implements Monitor {
    /** {@code past[p][q]} says whether q's pending request happened before p's present state. */
    private final boolean[][] past;

    /** {@code ahead[p][q]} says whether q's pending request happened before p's pending request. */
    private final boolean[][] ahead;

    Pasts(int processes) {
      past = new boolean[processes][processes];
      ahead = new boolean[processes][processes];
    }

    @Override
    public @Nullable Violation observe(Event event, World world) {
      int process = event.process;
      Action action = event.step.action;
      MessageInTransit received = event.received();
      if (received != null && received.past != null) {
        addAll(received.past, past[process]);
      }
      if (action.startsRound) {
        ahead[process] = past[process].clone();
        past[process][process] = true;
      } else if (action.kind == NetworkEffect.CALL) {
        addAll(past[process], past[event.step.peer]);
      }
      for (Event.Send send : event.sends()) {
        send.message.past = past[process].clone();
      }
      return action.grants() ? grant(process, world.channels()) : null;
    }

    @Override
    public Monitor copy() {
      Pasts copy = new Pasts(past.length);
      for (int p = 0; p < past.length; p++) {
        copy.past[p] = past[p].clone();
        copy.ahead[p] = ahead[p].clone();
      }
      return copy;
    }

    private @Nullable Violation grant(int process, Channels channels) {
      Violation violation = null;
      for (int p = 0; p < past.length; p++) {
        int other = p;
        if (ahead[process][other] && violation == null) {
          violation =
              new Violation(INSTANCE, run -> INSTANCE.explainOvertaking(run, process, other));
        }
        past[other][process] = false;
        ahead[other][process] = false;
        ahead[process][other] = false;
      }
      // Once a sender knows of a request, all its later messages carry it. So in each channel, only
      // the newest messages need to be cleared.
      channels.forNewest(
          message -> {
            boolean[] told = message.past;
            if (told == null || !told[process]) {
              return false;
            }
            told[process] = false;
            return true;
          });
      return violation;
    }

    private static void addAll(boolean[] source, boolean[] target) {
      for (int p = 0; p < source.length; p++) {
        target[p] |= source[p];
      }
    }
  }

  private Explanation explainOvertaking(History history, int process, int other) {
    int earlier = history.since(other, Phase.WAITING);
    int later = history.since(process, Phase.WAITING);
    List<Integer> steps = new ArrayList<>(List.of(earlier, later, history.length()));
    StringBuilder chain = new StringBuilder();
    for (int receipt : history.receiptsBetween(earlier, later)) {
      MessageInTransit message = history.event(receipt).received();
      int send = message == null ? receipt : history.sendOf(message);
      steps.addAll(List.of(send, receipt));
      chain.append(
          message == null
              ? history.event(receipt).step
              : String.format(
                  Locale.ROOT,
                  "P%d's %s of step %d reaches P%d",
                  message.from,
                  history.describe(message.content),
                  send,
                  message.to));
      chain.append(" in step ").append(receipt).append(", ");
    }
    String sentence =
        String.format(
            Locale.ROOT,
            "P%1$d enters ahead of P%2$d, whose request happened before its own: P%2$d requests in"
                + " step %3$d, %4$sand P%1$d requests in step %5$d.",
            process,
            other,
            earlier,
            chain,
            later);
    return explain(history, sentence, steps).comparing(earlier, later);
  }
}
