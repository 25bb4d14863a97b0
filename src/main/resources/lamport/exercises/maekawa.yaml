format: 1
kind: mutex
title: Find Maekawa's deadlock, and mend it
task: >
  Explain the deadlock, and mend it for 3, 4 and 7 processes. Keep the quorums: two processes may
  talk only if one is in the quorum of the other.
processes: [3, 4, 7]
points: {I: 2, III: 11, withinQuorums: 7}
spec: |
  import lamport.model.GlobalState;
  import lamport.model.Invariant;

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
  }
starter: ../starters/maekawa.java
