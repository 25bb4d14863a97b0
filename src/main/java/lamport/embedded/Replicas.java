package lamport.embedded;

import lamport.specs.Replicated;
import lamport.specs.ReplicationMonitor;

/** Holds the views of a state's replicas to the conditions on a replicated machine. */
final class Replicas {
  private Replicas() {}

  static int marks(StepCache[] locals, int[] state) {
    int marks = 0;
    for (int p = 0; p < locals.length; p++) {
      int[] view = locals[p].view(state[p]);
      marks |= ReplicationMonitor.breaksCausality(view) ? Labels.BREAKS_CAUSALITY : 0;
      for (int other = 0; other < p; other++) {
        marks |=
            ReplicationMonitor.diverge(view, locals[other].view(state[other]))
                ? Labels.LOGS_DIVERGE
                : 0;
      }
    }
    return marks;
  }

  /** One bit for each live process that has yet to apply a command. */
  static int laggards(StepCache[] locals, int[] state) {
    int issued = 0;
    for (int p = 0; p < locals.length; p++) {
      issued += locals[p].view(state[p])[Replicated.ISSUED];
    }
    int laggards = 0;
    for (int p = 0; p < locals.length; p++) {
      boolean live = (locals[p].flags(state[p]) & StepCache.CRASHED) == 0;
      laggards |= live && ReplicationMonitor.lags(locals[p].view(state[p]), issued) ? 1 << p : 0;
    }
    return laggards;
  }
}
