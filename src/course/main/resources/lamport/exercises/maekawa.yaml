format: 2
kind: mutex
title: Find Maekawa's deadlock, and mend it
task: >
  Explain the deadlock, and mend it for 3, 4 and 7 processes. Keep the quorums: two processes may
  talk only if one is in the quorum of the other, and a holder gives back the votes of its quorum.
processes: [3, 4, 7]
points: {I: 2, III: 11, withinQuorums: 7, usesQuorum: 0}
only-if: [I, III, withinQuorums, usesQuorum]
spec: |
  import lamport.model.GlobalState;
  import lamport.model.Invariant;
  import lamport.model.Reachable;

  class MaekawaSpec {
    @Invariant
    static boolean withinQuorums(GlobalState<?, ?> s) {
      int n = s.processes();
      for (int p = 0; p < n && n > 3; p++) {
        int stranger = n == 4 ? p ^ 3 : (p + 2) % n;
        if (!s.channel(p, stranger).isEmpty() || !s.channel(stranger, p).isEmpty()) {
          return false;
        }
      }
      return true;
    }

    /** P3 tells P1 and P2 that it is done. A ring, or the way to a server, needs only one. */
    @Reachable
    static boolean usesQuorum(GlobalState<?, ?> s) {
      return s.processes() == 4
          && !s.waits(3)
          && !s.channel(3, 1).isEmpty()
          && !s.channel(3, 2).isEmpty();
    }
  }
starter: ../starters/maekawa.java
