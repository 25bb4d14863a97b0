format: 2
kind: mutex
title: Write a mutual exclusion protocol
task: Any algorithm will do that has a clock and keeps all four of the paper's conditions.
points: {clock: 1, I: 1, II: 1, III: 1}
only-if: [I, III]
