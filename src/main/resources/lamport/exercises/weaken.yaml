format: 1
kind: proof
title: Weaken the protocol
task: >
  This is the paper's algorithm, and it is proved as it stands. Leave out rule 5(ii), or the
  maximum in IR2. Guess what fails, and prove it again.
starter: ../starters/weaken.smt2
command: lamport prove --protocol FILE
