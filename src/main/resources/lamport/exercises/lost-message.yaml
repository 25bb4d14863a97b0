format: 1
kind: mutex
title: Survive a lost message
task: >
  The network may lose any one message. Use the timer so that every client's request is still
  granted. A timer may also fire when nothing was lost, so a message may then arrive twice.
faults:
  lose: 1
  timeouts: 1
requesters: all but P0
points: {I: 5, III: 10}
starter: ../starters/lost-message.java
