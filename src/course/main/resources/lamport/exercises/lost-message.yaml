format: 2
kind: mutex
title: Survive a lost message
task: >
  The network may lose a message, and then the copies that are sent in its place. Use the timer so
  that every client's request is still granted. A timer may also fire when nothing was lost, so a
  message may then arrive twice.
faults:
  lose: 1
  timeouts: 1
scopes:
  - {processes: 2}
  - {processes: 2, rounds: 2, app-messages: 0}
  - {processes: 2, lose: 30, app-messages: 0} # Spare copies cannot stand in for the timer.
  - {processes: 3, requests: 2, app-messages: 0}
requesters: all but P0
points: {I: 5, III: 10}
only-if: [I, III]
starter: ../starters/lost-message.java
