# Frozen: every later release must read this file as the first one did. Never edit it.
format: 2
kind: mutex
title: Pass the token
task: Add a field called next.
scopes:
  - {processes: 3, network: reorder, lose: 1}
  - {processes: 4, network: reorder}
points: {I: 5, III: 2.5, clock: 1}
only-if:
  I: [III]
  clock: [I, III]
editable: [pass, next]
editable-jml: [has]
starter: |
  class Ring {
    void pass() {}

    boolean has() { return false; }
  }
