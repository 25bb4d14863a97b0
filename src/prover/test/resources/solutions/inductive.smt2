; Add these to the starter.

; A pending request is stamped in its maker's past, and there is no other.
(define-fun past () Bool
  (forall ((p Process))
    (and (= (pending p) (distinct (own-request p) NONE))
         (=> (pending p) (<= 1 (own-request p) (clock p))))))

; A holder's request precedes every other pending one.
(define-fun first () Bool
  (forall ((p Process) (q Process))
    (=> (and (= (phase p) Holding) (pending q) (distinct p q))
        (precedes (own-request p) p (own-request q) q))))

; A flag is set only by something later than the pending request, and a holder has all flags.
(define-fun flags () Bool
  (forall ((p Process) (q Process))
    (and (=> (heard p q) (and (pending p) (> (received p q) (own-request p))))
         (=> (= (phase p) Holding) (heard-from-all p)))))

; A pending request is on its way, or has arrived and is queued.
(define-fun known () Bool
  (forall ((p Process) (q Process))
    (or (not (pending p)) (= p q) (= (channel p q (own-request p)) Request)
        (and (= (queue q p) (own-request p)) (>= (received q p) (own-request p))))))

; No request or release follows a pending request on a channel.
(define-fun last () Bool
  (forall ((p Process) (q Process) (t Int))
    (=> (and (pending p) (< (own-request p) t))
        (and (distinct (channel p q t) Request) (distinct (channel p q t) Release)))))
