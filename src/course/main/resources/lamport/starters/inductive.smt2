; Exercise: strengthen an invariant until it is inductive. These two conjuncts are true of the
; paper's algorithm, and the first is the aim. But a proof by induction may assume only what is
; written here of the state before a step, and that is too little.
;
; Run `lamport prove` on this file. Ask what is impossible about the state before the step that it
; shows, add a conjunct that says so, and run it again. It takes about five more. docs/prove.md lists
; the names that you can use, and has hints.

; At most one process holds.
(define-fun one-holder () Bool
  (forall ((p Process) (q Process))
    (=> (and (= (phase p) Holding) (= (phase q) Holding)) (= p q))))

; Stamps on a channel run from the last one received up to the sender's clock.
(define-fun stamps-are-in-range () Bool
  (forall ((p Process) (q Process) (t Int))
    (and (<= 0 (received q p) (clock p))
         (=> (in-transit p q t) (and (distinct p q) (< (received q p) t) (<= t (clock p)))))))
