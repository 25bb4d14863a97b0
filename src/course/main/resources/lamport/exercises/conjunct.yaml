format: 2
kind: proof
title: Find the missing conjunct
task: >
  The invariant is true, but not inductive. What is impossible about the state before the step
  that breaks it? Add that as one define-fun.
starter: ../starters/conjunct.smt2
points: 10
