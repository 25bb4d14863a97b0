# Frozen: every later release must read this file as the first one did. Never edit it.
format: 2
kind: proof
points: 7.5
command: lamport prove --protocol FILE
must-fail:
  - Theorem C2
  - Receives keeps stamps-are-in-range
starter: |
  ; The protocol
  (define-fun NONE () Int (- 1))
