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
 * <p>It follows happened-before by itself and never reads the protocol's stamps. A process has one
 * ungranted request at most, so a set of processes stands for a set of requests. A grant erases its
 * request from every set, which keeps the states finite.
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
    /** Per process: whose ungranted requests happened before its present. */
    private final boolean[][] past;

    /** Per process: whose ungranted requests happened before its own request. */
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
      // A sender knows of a request until it is granted, so the messages that tell of it are last.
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
        if (source[p]) {
          target[p] = true;
        }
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
