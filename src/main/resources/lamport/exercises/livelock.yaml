format: 1
kind: mutex
title: End a livelock
task: Nobody is ever stuck, and yet III fails. Repair it for two processes, without a clock.
scopes:
  - {processes: 2, rounds: 2}
points: {I: 5, III: 10}
starter: ../starters/livelock.java
