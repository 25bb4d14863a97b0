# Frozen: every later release must read this file as the first one did. Never edit it.
format: 1
kind: mutex
title: Pass the token
task: |
  Two lines,
  kept as they are.
faults:
  network: reorder
  timeouts: 2
processes: [2, 3]
scopes:
  - {rounds: 1, app-messages: 0}
  - processes: 2
    rounds: 2
    network: fifo
sampling: false
requesters: all but P0
messages: 3(N-1)
stated: [own]
must-break:
  own: {duplicate: 1, max-steps: 4}
allow: [MutexRules]
forbid: [TotalOrder]
points:
  I: 5
  III: 2.5
  messages: 1
  jml: 0
  knowsItself: 1
  own: 1
spec: |
  import lamport.model.*;

  class Spec {
    @Invariant
    static boolean knowsItself(GlobalState<Ring, ?> s) {
      return s.process(1).self == 1;
    }
  }
starter: |
  class Ring {
    int self; // to do
  }
replace:
  "to do": the id
