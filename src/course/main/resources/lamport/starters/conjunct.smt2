; Exercise: find the missing conjunct. Everything here is true of the protocol, and yet
; `lamport prove` rejects it, because it is not inductive. Add one definition so that the proof goes
; through. docs/prove.md lists the names that you can use.

; Condition I, which is the aim.
(define-fun one-holder () Bool
  (forall ((p Process) (q Process))
    (=> (and (= (phase p) Holding) (= (phase q) Holding)) (= p q))))

; Stamps on a channel run from the last one received up to the sender's clock.
(define-fun stamps-are-in-range () Bool
  (forall ((p Process) (q Process) (t Int))
    (and (<= 0 (received q p) (clock p))
         (=> (in-transit p q t) (and (distinct p q) (< (received q p) t) (<= t (clock p)))))))

; Whoever waits or holds made a request in the past.
(define-fun requests-are-past () Bool
  (forall ((p Process)) (ite (pending p) (<= 1 (own-request p) (clock p)) (= (own-request p) NONE))))

; After a request that is still pending, its sender has sent no other request and no release.
(define-fun only-acks-follow-a-request () Bool
  (forall ((p Process) (q Process) (t Int))
    (=> (and (pending p) (> t (own-request p))) (distinct (channel p q t) Request Release))))

; The flags of rule 5(ii) tell the truth, and a holder has them all.
(define-fun flags-are-true () Bool
  (forall ((p Process) (q Process))
    (and (=> (heard p q) (and (pending p) (< (own-request p) (received p q))))
         (=> (and (= (phase p) Holding) (distinct p q)) (heard p q)))))

; Nobody who waits or holds should have gone before a holder.
(define-fun nobody-is-overtaken () Bool
  (forall ((p Process) (q Process))
    (=> (and (= (phase p) Holding) (pending q))
        (not (precedes (own-request q) q (own-request p) p)))))
