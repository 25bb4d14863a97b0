format: 1
kind: mutex
title: Repair the clock
task: The paper's algorithm has one mistake. Explain the counterexample, and repair the code.
points: {clock: 5, I: 1, II: 3, III: 1}
starter: ../starters/rules.java
replace:
  "clock = Math.max(clock, timestamp) + 1;": "clock++;"
