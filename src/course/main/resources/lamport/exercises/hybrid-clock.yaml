format: 2
kind: clock
title: Write a hybrid logical clock
task: >
  Stamps must keep the Clock Condition, although the times of day stand still, jump and differ. A
  stamp's wall time is never behind the own time of day, nor ahead of the fastest one. Its count
  starts again at 0 whenever the own time of day is ahead of all that it knows.
scopes:
  - {processes: 2, events: 4, time-jumps: 2}
  - {processes: 2, events: 5}
  - {processes: 3, events: 4}
points: {clock: 6, followsTheTime: 2, countsAfresh: 2}
only-if: [clock, followsTheTime]
editable: [onEvent, onReceipt]
off-limits: [lastReading, wasAhead, readTime]
spec: |
  import lamport.model.GlobalState;
  import lamport.model.Invariant;

  class HybridClockSpec {
    @Invariant
    static boolean followsTheTime(GlobalState<Starter, ?> s) {
      long fastest = 0;
      for (int p = 0; p < s.processes(); p++) {
        fastest = Math.max(fastest, s.process(p).lastReading);
      }
      for (int p = 0; p < s.processes(); p++) {
        if (s.process(p).wall < s.process(p).lastReading || s.process(p).wall > fastest) {
          return false;
        }
      }
      return true;
    }

    @Invariant
    static boolean countsAfresh(GlobalState<Starter, ?> s) {
      for (int p = 0; p < s.processes(); p++) {
        if (s.process(p).wasAhead && s.process(p).count != 0) {
          return false;
        }
      }
      return true;
    }
  }
starter: ../starters/hybrid-clock.java
