package lamport.checker.embedded;

import java.util.stream.Stream;
import lamport.checker.search.Successors;
import lamport.semantics.Action;
import lamport.semantics.Phase;
import lamport.semantics.Step;

/**
 * Counters in a state's vector: the messages sent, the requests made, and how often each waiting
 * request has been overtaken. The first two are only ever added to, so they do not stop steps from
 * commuting.
 */
final class Tally {
  /**
   * What to count.
   *
   * @param ceiling the count of messages stops at this value, so that the graph stays finite even
   *     if a loop sends messages for ever
   * @param overtakingCeiling the same for overtaking, which is not counted if this is 0
   */
  record WhatToCount(int ceiling, int overtakingCeiling) {
    boolean countsOvertaking() {
      return overtakingCeiling > 0;
    }

    int slots(int processes) {
      return 2 + (countsOvertaking() ? processes : 0);
    }
  }

  private final WhatToCount choice;
  private final int sent;
  private final int requests;
  private final int firstOvertaken;
  private final StepCache[] caches;

  Tally(WhatToCount choice, int firstSlot, StepCache[] caches) {
    this.choice = choice;
    sent = firstSlot;
    requests = firstSlot + 1;
    firstOvertaken = firstSlot + 2;
    this.caches = caches;
  }

  /**
   * If so, a request and another process's entry do not commute: their order decides who is
   * overtaken.
   */
  boolean countsOvertaking() {
    return choice.countsOvertaking();
  }

  int sent(int[] state) {
    return state[sent];
  }

  int requests(int[] state) {
    return state[requests];
  }

  int mostOvertaken(int[] state) {
    int most = 0;
    for (int p = 0; choice.countsOvertaking() && p < caches.length; p++) {
      most = Math.max(most, state[firstOvertaken + p]);
    }
    return most;
  }

  /**
   * Initializes the counters. A process that holds the resource at the start counts as a request.
   */
  void start(int[] initial) {
    initial[requests] =
        (int) Stream.of(caches).filter(cache -> cache.phase(0) == Phase.HOLDING).count();
  }

  /** Counts one step. The sends are in the format of {@link MessageTable#sendLists}. */
  void note(int[] state, Action action, int process, int[] sends, Successors next) {
    int all = state[sent];
    for (int i = 0; i < sends.length; i += 2) {
      all += action.isLocalFault() || sends[i] == Step.NOBODY || sends[i] == process ? 0 : 1;
    }
    next.set(sent, Math.min(all, choice.ceiling));
    next.set(requests, state[requests] + (action.startsRound && choice.ceiling > 0 ? 1 : 0));
    for (int p = 0; choice.countsOvertaking() && action.grants() && p < caches.length; p++) {
      boolean isOvertaken = p != process && caches[p].phase(state[p]) == Phase.WAITING;
      next.set(
          firstOvertaken + p,
          isOvertaken ? Math.min(state[firstOvertaken + p] + 1, choice.overtakingCeiling) : 0);
    }
  }
}
