format: 2
kind: protocol
title: Take a consistent snapshot of a bank
task: >
  The branches pay each other while the snapshot is taken. When all are done, the recorded balances
  and the recorded money in transit must add up to what the bank has. The starter forgets the money
  in transit.
scopes:
  - {processes: 2, rounds: 3}
  - {processes: 3}
  - {processes: 4, requests: 1}
points: {keepsTotal: 12, finishes: 4, recordsTheTruth: 4, waitsToBeAsked: 0}
only-if: [keepsTotal, finishes, recordsTheTruth, waitsToBeAsked]
editable: [Starter, recordState, onMarker, onPayment]
off-limits: [wasAsked, trueBalance, changeBalance]
spec: |
  import lamport.model.Eventually;
  import lamport.model.GlobalState;
  import lamport.model.Invariant;

  class SnapshotSpec {
    @Invariant
    static boolean keepsTotal(GlobalState<Starter, ?> s) {
      int total = 0;
      for (int p = 0; p < s.processes(); p++) {
        total += s.process(p).recordedBalance + s.process(p).recordedInTransit;
      }
      return !finishes(s) || total == s.processes() * Starter.OPENING_BALANCE;
    }

    static boolean isWanted(GlobalState<Starter, ?> s) {
      for (int p = 0; p < s.processes(); p++) {
        if (s.process(p).wasAsked) {
          return true;
        }
      }
      return false;
    }

    @Eventually(after = "isWanted")
    static boolean finishes(GlobalState<Starter, ?> s) {
      for (int p = 0; p < s.processes(); p++) {
        if (!s.process(p).isDone) {
          return false;
        }
      }
      return true;
    }

    /** A branch records the balance that it has at that moment. The opening balances would add up too. */
    @Invariant
    static boolean recordsTheTruth(GlobalState<Starter, ?> s) {
      for (int p = 0; p < s.processes(); p++) {
        Starter branch = s.process(p);
        if (branch.isDone && (!branch.hasRecorded || branch.recordedBalance != branch.trueBalance)) {
          return false;
        }
      }
      return true;
    }

    /** Nobody may record before a snapshot is asked for. */
    @Invariant
    static boolean waitsToBeAsked(GlobalState<Starter, ?> s) {
      for (int p = 0; p < s.processes(); p++) {
        if (s.process(p).hasRecorded && !isWanted(s)) {
          return false;
        }
      }
      return true;
    }
  }
starter: ../starters/snapshot.java
