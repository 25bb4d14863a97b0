format: 2
kind: proof
title: Strengthen an invariant until it is inductive
task: >
  Add conjuncts, one counterexample at a time, until the invariant is proved. Five will do.
starter: ../starters/inductive.smt2
points: 10
