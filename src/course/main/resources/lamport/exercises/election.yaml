format: 2
kind: protocol
title: Elect a leader on a ring
task: >
  Once any process stands, all must come to know one and the same leader. Any process may win. The
  starter drops every candidate with a smaller id, so perhaps nobody wins. When you have mended that,
  see that a late candidate does not win too.
points: {oneLeader: 9, elected: 9, onTheRing: 2}
only-if: [oneLeader, elected, onTheRing]
editable: [Message, onStand, onMessage]
off-limits: [neighbour, wasAsked, mayStand]
spec: |
  import lamport.model.Eventually;
  import lamport.model.GlobalState;
  import lamport.model.Invariant;

  class ElectionSpec {
    /** All who know a leader know the same, and it is one of the processes. */
    @Invariant
    static boolean oneLeader(GlobalState<Starter, ?> s) {
      int known = Starter.NOBODY;
      for (int p = 0; p < s.processes(); p++) {
        int leader = s.process(p).leader;
        if (leader != Starter.NOBODY && known != Starter.NOBODY && leader != known) {
          return false;
        }
        known = leader == Starter.NOBODY ? known : leader;
      }
      boolean exists = known == Starter.NOBODY;
      for (int p = 0; p < s.processes(); p++) {
        exists |= s.process(p).id == known;
      }
      return exists;
    }

    static boolean someoneStood(GlobalState<Starter, ?> s) {
      for (int p = 0; p < s.processes(); p++) {
        if (s.process(p).wasAsked) {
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
      for (int p = 0; p < s.processes(); p++) {
        for (int q = 0; q < s.processes(); q++) {
          if (q != s.process(p).neighbour && !s.channel(p, q).isEmpty()) {
            return false;
          }
        }
      }
      return true;
    }
  }
starter: ../starters/election.java
