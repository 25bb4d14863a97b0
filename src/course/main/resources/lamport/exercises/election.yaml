format: 2
kind: protocol
title: Elect a leader on a ring
task: >
  Once any process stands, all must come to know one and the same leader, which has stood itself.
  The starter drops every candidate with a smaller id, and lets anybody stand late. Mend both.
points: {oneLeader: 8, elected: 8, onTheRing: 2, firstMayWin: 1, lastMayWin: 1}
only-if: [oneLeader, elected, onTheRing, firstMayWin, lastMayWin]
editable: [Message, campaign, receive]
spec: |
  import lamport.model.Eventually;
  import lamport.model.GlobalState;
  import lamport.model.Invariant;
  import lamport.model.Reachable;

  class ElectionSpec {
    /** All who know a leader know the same, and that one has stood. */
    @Invariant
    static boolean oneLeader(GlobalState<Starter, ?> s) {
      int known = Starter.NOBODY;
      for (int p = 0; p < s.processes(); p++) {
        int leader = s.process(p).leader;
        if (leader != Starter.NOBODY) {
          if ((known != Starter.NOBODY && known != leader) || !s.process(leader).hasStood) {
            return false;
          }
          known = leader;
        }
      }
      return true;
    }

    static boolean someoneStood(GlobalState<Starter, ?> s) {
      for (int p = 0; p < s.processes(); p++) {
        if (s.process(p).hasStood) {
          return true;
        }
      }
      return false;
    }

    @Eventually(after = "someoneStood")
    static boolean elected(GlobalState<Starter, ?> s) {
      for (int p = 0; p < s.processes(); p++) {
        if (s.process(p).leader == Starter.NOBODY) {
          return false;
        }
      }
      return true;
    }

    @Invariant
    static boolean onTheRing(GlobalState<Starter, ?> s) {
      int n = s.processes();
      for (int p = 0; p < n; p++) {
        for (int q = 0; q < n; q++) {
          if (q != (p + 1) % n && !s.channel(p, q).isEmpty()) {
            return false;
          }
        }
      }
      return true;
    }

    @Reachable
    static boolean firstMayWin(GlobalState<Starter, ?> s) {
      return s.process(0).leader == 0 && !s.process(s.processes() - 1).hasStood;
    }

    @Reachable
    static boolean lastMayWin(GlobalState<Starter, ?> s) {
      return s.process(0).leader == s.processes() - 1 && !s.process(0).hasStood;
    }
  }
starter: ../starters/election.java
