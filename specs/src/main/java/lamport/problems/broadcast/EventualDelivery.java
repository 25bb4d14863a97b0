package lamport.problems.broadcast;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import lamport.semantics.Explanation;
import lamport.semantics.History;
import lamport.semantics.Liveness;
import lamport.semantics.Phase;
import lamport.semantics.State;

/**
 * Each process that has not crashed delivers every command that such a process has issued or
 * delivered.
 */
final class EventualDelivery extends Liveness {
  private static final int NONE = 0;

  EventualDelivery() {
    super("progress", "Progress", "every command is delivered everywhere");
  }

  @Override
  public boolean waits(State state, int process) {
    if (state.phase(process) == Phase.CRASHED) {
      return false;
    }
    // A search calls this at every step, so the costly missing() is called only if the issuer has
    // crashed.
    int[] delivered = DeliveryLog.of(state, process).withoutGap;
    for (int p = 0; p < delivered.length; p++) {
      if (delivered[p] < DeliveryLog.of(state, p).issued()) {
        return state.phase(p) != Phase.CRASHED || missing(state, process) != NONE;
      }
    }
    return false;
  }

  /**
   * If commands keep coming, a process may always be waiting for some command. So the wait for each
   * command is tracked separately.
   */
  @Override
  protected List<Integer> awaitedBy(State state, int process) {
    DeliveryLog own = DeliveryLog.of(state, process);
    List<Integer> commands = new ArrayList<>();
    for (int p = 0; p < state.processes() && state.phase(process) != Phase.CRASHED; p++) {
      if (own.withoutGap[p] < DeliveryLog.of(state, p).issued()) {
        commands.add(
            state.phase(p) == Phase.CRASHED
                ? missing(state, process)
                : own.commands.of(p, own.withoutGap[p] + 1));
      }
    }
    commands.removeIf(command -> command == NONE);
    return commands;
  }

  @Override
  protected Explanation explainStall(History history, int waiter, int awaited, int turns) {
    return explain(
        history,
        "P" + waiter + " does not deliver " + awaited + ": " + stall(history, turns),
        List.of(Broadcast.issueOf(history, awaited)));
  }

  @Override
  protected Explanation explainDeadlock(History history, int waiter) {
    return explainWait(history, waiter, history.crashes() + "no message can arrive.");
  }

  @Override
  protected Explanation explainLoop(History history, List<Integer> waiters) {
    return explainWait(
        history,
        waiters.get(0),
        history.loop() + " can repeat without end, although every message arrives.");
  }

  @Override
  public String unmet() {
    return "undelivered somewhere";
  }

  private Explanation explainWait(History history, int waiter, String cause) {
    int command = missing(history.state, waiter);
    return explain(
        history,
        "P" + waiter + " never delivers " + command + ": " + cause,
        List.of(Broadcast.issueOf(history, command)));
  }

  private static int missing(State state, int process) {
    CommandNumbers commands = DeliveryLog.of(state, process).commands;
    BitSet owed = new BitSet();
    for (int p = 0; p < state.processes(); p++) {
      if (state.phase(p) != Phase.CRASHED) {
        for (int count = DeliveryLog.of(state, p).issued(); count > 0; count--) {
          owed.set(commands.of(p, count));
        }
        mark(state, p, owed, true);
      }
    }
    mark(state, process, owed, false);
    return owed.isEmpty() ? NONE : owed.nextSetBit(0);
  }

  private static void mark(State state, int process, BitSet commands, boolean value) {
    DeliveryLog own = DeliveryLog.of(state, process);
    for (int place = 0; place < own.deliveries(); place++) {
      int command = own.delivered(place);
      if (DeliveryLog.isIssued(state, own.commands, command)) {
        commands.set(command, value);
      }
    }
  }
}
