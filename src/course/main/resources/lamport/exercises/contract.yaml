format: 2
kind: proof
title: Write the contract of a clock, and prove it
task: >
  The code is right, but three contracts say only "ensures true". Strengthen them until all is
  proved. Leave the two callers, which state C1 and C2, as they are.
starter: ../starters/contract.java
points: 10
editable-jml: [time, tick, receive]
