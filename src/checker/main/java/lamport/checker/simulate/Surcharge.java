package lamport.checker.simulate;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import lamport.checker.guard.GuardedProtocol;
import lamport.checker.heap.Census;
import lamport.semantics.MessageInTransit;

/**
 * Charges extra for the steps of a long run once the protocol's state has grown. Without this, a
 * class that keeps a log would take minutes to use up its budget. The charge depends on sizes and
 * not on time, so it is the same on every machine.
 */
final class Surcharge {
  // This many elements, or this many calls and loop iterations, roughly double the time of a step.
  private static final int LISTED_PER_STEP = 1000;
  private static final int INDEXED_PER_STEP = 20_000;
  private static final int COPIED_PER_STEP = 20;
  private static final int CALLS_PER_STEP = 200;

  /** A step with more calls than this is assumed to loop, and to scan a list in each iteration. */
  private static final int CALLS_WITHOUT_A_LOOP = 100;

  private static final int CALLS_OF_A_LONG_LOOP = 500;

  private final SimulationState state;
  private final GuardedProtocol protocol;

  private long stepsCharged;
  private long callsCharged;

  Surcharge(SimulationState state) {
    this.state = state;
    protocol = state.protocol;
    stepsCharged = state.steps;
    callsCharged = protocol.workDone();
  }

  /**
   * Returns the charge for a run whose state is never measured. Only very long loops cost extra.
   */
  static long forLongLoops(long steps, long calls) {
    return calls > steps * CALLS_OF_A_LONG_LOOP ? calls / CALLS_PER_STEP : 0;
  }

  /**
   * Measures the state, and charges the steps since the last call accordingly. Returns the numbers
   * that occur in the processes and in recent messages.
   */
  Set<Long> takeCensus() {
    Census processes = new Census();
    Census messages = new Census();
    for (int p = 0; p < state.world.processes(); p++) {
      processes.add(protocol.problem.ownPartOf(state.world.process(p)));
    }
    List<MessageInTransit> recent = state.recentMessages();
    recent.forEach(message -> messages.add(protocol.problem.ownPartOf(message.content)));

    long steps = Math.max(1, state.steps - stepsCharged);
    long calls = (protocol.workDone() - callsCharged) / steps;
    // Each message is copied, and so is each process for JML's \old.
    double copied =
        (messages.listed() + messages.indexed()) / Math.max(1, recent.size())
            + (protocol.hasContracts() ? processes.listed() + processes.indexed() : 0);
    double each =
        Math.floor(copied / COPIED_PER_STEP)
            + Math.floor((double) calls / CALLS_PER_STEP)
            + Math.max(1, calls - CALLS_WITHOUT_A_LOOP) * processes.listed() / LISTED_PER_STEP
            + processes.indexed() / INDEXED_PER_STEP;
    state.surcharge += (long) (steps * each);
    stepsCharged = state.steps;
    callsCharged = protocol.workDone();

    Set<Long> numbers = new HashSet<>(processes.numbers());
    numbers.addAll(messages.numbers());
    return numbers;
  }
}
