format: 2
kind: clock
title: Keep a clock across restarts
task: >
  A restart keeps only the @Durable field, and what happened before it still happened before all
  that follows. The starter has two mistakes, and both have to do with receipts. Mend them, and keep
  reserving stamps in blocks.
faults:
  restarts: 1
scopes:
  - {processes: 2, events: 5}
  - {processes: 2, events: 4, restarts: 2}
  - {processes: 3, events: 4}
points: {clock: 6, coversItsStamps: 2, reservesAhead: 2}
only-if: [clock, coversItsStamps, reservesAhead]
editable: [tick, receive]
spec: |
  import lamport.model.GlobalState;
  import lamport.model.Invariant;
  import lamport.model.Reachable;

  class DurableClockSpec {
    /** A restart may come at any moment, so the disk must be ahead of the clock. */
    @Invariant
    static boolean coversItsStamps(GlobalState<Starter, ?> s) {
      for (int p = 0; p < s.processes(); p++) {
        if (s.process(p).time > s.process(p).reserved) {
          return false;
        }
      }
      return true;
    }

    @Reachable
    static boolean reservesAhead(GlobalState<Starter, ?> s) {
      return s.process(0).time > 0 && s.process(0).reserved > s.process(0).time + 1;
    }
  }
starter: ../starters/durable-clock.java
