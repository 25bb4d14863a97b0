format: 2
kind: mutex
title: End a livelock
task: Nobody is ever stuck, and yet III fails. Repair it for two processes, without a clock.
scopes:
  - {processes: 2, rounds: 2}
  - {processes: 2, rounds: 4, app-messages: 0}
sampling: false # Under endless requests, one of the two may starve.
points: {I: 5, III: 10, noClock: 0}
only-if: [I, III, noClock]
spec: |
  import lamport.model.*;

  class LivelockSpec {
    @Invariant
    static boolean noClock(GlobalState<?, ?> s) {
      return !(s.process(0) instanceof Clocked);
    }
  }
starter: ../starters/livelock.java
