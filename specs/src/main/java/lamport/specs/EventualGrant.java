package lamport.specs;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import lamport.semantics.Explanation;
import lamport.semantics.History;
import lamport.semantics.Liveness;
import lamport.semantics.Phase;
import lamport.semantics.State;

/**
 * Condition III: if every holder releases, every request is granted. A process that has requested
 * must also get the chance to request again.
 *
 * <p>{@code specs/Conditions.java} states it in JML.
 */
public final class EventualGrant extends Liveness {
  public static final EventualGrant INSTANCE = new EventualGrant();

  private static final String FAIRNESS =
      "although every message is delivered and no entry or release is held back.";

  private EventualGrant() {
    super("III", "Condition III", "every request is granted");
  }

  @Override
  public boolean waits(State state, int process) {
    return state.phase(process) == Phase.WAITING || state.isHeldBack(process);
  }

  @Override
  protected Explanation explainDeadlock(History history, int waiter) {
    if (history.state.isHeldBack(waiter)) {
      return explainRefusal(history, waiter, history.crashes() + "no message can arrive.");
    }
    return explainWait(
        history,
        history.inPhase(Phase.WAITING),
        history.crashes() + "no message can arrive, and nobody may enter.");
  }

  @Override
  protected Explanation explainLoop(History history, List<Integer> waiters) {
    String how = history.loop() + " can repeat without end, " + FAIRNESS;
    if (history.state.isHeldBack(waiters.get(0))) {
      return explainRefusal(history, waiters.get(0), how);
    }
    List<Integer> requesters = new ArrayList<>(waiters);
    requesters.retainAll(history.inPhase(Phase.WAITING));
    return explainWait(history, requesters, how);
  }

  @Override
  public String unmet() {
    return "never granted";
  }

  @Override
  protected Explanation explainStall(History history, int waiter, int awaited, int turns) {
    if (history.state.isHeldBack(waiter)) {
      return explainRefusal(history, waiter, stall(history, turns));
    }
    return explain(
        history,
        "P" + waiter + " waits, and nobody enters: " + stall(history, turns),
        List.of(history.since(waiter, Phase.WAITING)));
  }

  @Override
  protected Explanation explainOvertaking(History history, int waiter, int times) {
    String often = String.format(Locale.ROOT, "%,d times", times);
    if (history.state.isHeldBack(waiter)) {
      return explainRefusal(history, waiter, "others have entered " + often + ", " + FAIRNESS);
    }
    int request = history.since(waiter, Phase.WAITING);
    String how =
        history.loops()
            ? history.loop()
                + " repeat, and others enter ahead of it "
                + FAIRNESS
                + " "
                + confirmedBy("the request had been overtaken " + often + ".")
            : "its request of step " + request + " has been overtaken " + often + ", " + FAIRNESS;
    return explain(history, "P" + waiter + " starves: " + how, List.of(request));
  }

  private Explanation explainWait(History history, List<Integer> requesters, String cause) {
    return explain(
        history,
        waitForEver(requesters) + cause,
        requesters.stream().map(p -> history.since(p, Phase.WAITING)).collect(Collectors.toList()));
  }

  private Explanation explainRefusal(History history, int process, String cause) {
    int request = history.since(process, Phase.WAITING);
    String claim = request == 0 ? " must be able to request" : " must be able to request again";
    return explain(
        history,
        "P" + process + claim + ", but mayRequest() stays false: " + cause,
        List.of(request));
  }
}
