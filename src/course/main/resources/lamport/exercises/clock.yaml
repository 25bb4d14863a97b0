format: 2
kind: mutex
title: Repair the clock
task: The paper's algorithm has one mistake. Explain the counterexample, and repair the code.
points: {clock: 5, I: 1, II: 3, III: 1}
only-if: [clock, I, III]
# Any repair will do, but not another algorithm: the heading and the kinds of message stay.
editable: [Message, self, processes, clock, queue, heard, Starter, request, receive, release,
  mayEnter, isFirst, time, onAppSend, onAppReceive]
starter: ../starters/rules.java
replace:
  "clock = Math.max(clock, timestamp) + 1;": "clock++;"
