format: 2
kind: protocol
title: Take a consistent snapshot of a bank
task: >
  The branches pay each other while the snapshot is taken. When all are done, the recorded balances
  and the recorded money in transit must add up to what the bank has. The starter forgets the money
  in transit. Afterwards, try your solution with `--network reorder`.
points: {keepsTotal: 12, finishes: 4, seesPayment: 2, seesMoneyInTransit: 2}
only-if: [keepsTotal, finishes, seesPayment, seesMoneyInTransit]
editable: [Starter, recordState, onMarker, onPayment]
spec: |
  import lamport.model.Eventually;
  import lamport.model.GlobalState;
  import lamport.model.Invariant;
  import lamport.model.Reachable;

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
        if (s.process(p).wantsSnapshot) {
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

    // The opening balances add up too, so these two make sure that it is a snapshot of the run.
    @Reachable
    static boolean seesPayment(GlobalState<Starter, ?> s) {
      return finishes(s) && s.process(1).recordedBalance > Starter.OPENING_BALANCE;
    }

    @Reachable
    static boolean seesMoneyInTransit(GlobalState<Starter, ?> s) {
      return finishes(s) && s.process(1).recordedInTransit > 0;
    }
  }
starter: ../starters/snapshot.java
