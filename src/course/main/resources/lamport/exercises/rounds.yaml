format: 2
kind: mutex
title: Repair a mistake that one round does not show
task: The paper's algorithm has one mistake. Explain the counterexample, and repair the code.
points: {clock: 1, I: 7, II: 1, III: 1}
only-if: [I, III]
# Any repair will do, but not another algorithm: the heading and the kinds of message stay.
editable: [Message, self, processes, clock, queue, heard, Starter, request, receive, release,
  mayEnter, isFirst, time, onAppSend, onAppReceive]
starter: ../starters/rules.java
replace:
  "queue.remove(self);\n    heard.clear();": "queue.remove(self);"
