format: 2
kind: clock
title: Repair a vector clock
task: >
  isBefore must be true of two stamps exactly if the first event happened before the second. There
  are two mistakes, and one of them takes three processes to show.
points: {clock: 5, exact: 5}
editable: [self, time, Starter, tick, receive, isBefore]
forbid: [Vectors]
starter: ../starters/vector.java
