; Takes the place of theorems.smt2 when `lamport prove` is given an invariant.

; At most one process holds.
(define-fun mutual-exclusion () Bool
  (=> true
      (forall ((p Process) (q Process))
        (=> (and (= (phase p) Holding) (= (phase q) Holding)) (= p q)))))
