; Add this to the starter.

; A pending request is on its way to each other process, or it has arrived and is queued there.
(define-fun request-is-in-transit-or-queued () Bool
  (forall ((p Process) (q Process))
    (=> (and (pending p) (distinct p q))
        (or (= (channel p q (own-request p)) Request)
            (and (= (queue q p) (own-request p)) (<= (own-request p) (received q p)))))))
