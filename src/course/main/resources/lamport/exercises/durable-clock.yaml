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
points: {clock: 6, coversItsStamps: 2, reservesBlocks: 2}
only-if: [clock, coversItsStamps, reservesBlocks]
editable: [onEvent, onReceipt]
off-limits: [Durable, writesInARow]
spec: |
  import lamport.model.GlobalState;
  import lamport.model.Invariant;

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

    /** Of two ticks in a row, at most one writes to disk. */
    @Invariant
    static boolean reservesBlocks(GlobalState<Starter, ?> s) {
      for (int p = 0; p < s.processes(); p++) {
        if (s.process(p).writesInARow > 1) {
          return false;
        }
      }
      return true;
    }
  }
starter: ../starters/durable-clock.java
