format: 2
kind: proof
title: Weaken the protocol
task: >
  This is the paper's algorithm, and it is proved as it stands. Leave rule 5(ii) out of may-enter,
  and change nothing else. Guess what fails, prove it again, and hand in that file.
starter: ../starters/weaken.smt2
points: 10
command: lamport prove --protocol FILE
must-fail:
  - Enters keeps holder-heard-from-all
  - Enters keeps holder-is-first
  - Theorem condition-II
  - Theorem entry-stays-helpful
