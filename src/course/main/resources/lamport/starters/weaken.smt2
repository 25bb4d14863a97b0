; The five rules, as LamportMutex has them. NAME.next is NAME after the step.
; ConformanceTest demands that this file and the Java give every state the same successors.

(define-fun NONE () Int (- 1))

(define-fun initial () Bool
  (forall ((p Process) (q Process) (t Int))
    (and (= (phase p) Idle) (= (clock p) 0) (= (queue p q) NONE) (not (heard p q))
         (= (channel p q t) Nothing))))

; ---- Rule 5

(define-fun later ((t Int) (u Int)) Int (ite (> t u) t u))

; The total order of events.
(define-fun precedes ((t Int) (p Process) (u Int) (q Process)) Bool
  (or (< t u) (and (= t u) (lower-id p q))))

(define-fun own-request ((p Process)) Int (queue p p))

; Rule 5(i).
(define-fun first-in-queue ((p Process)) Bool
  (and (distinct (own-request p) NONE)
       (forall ((q Process))
         (or (= (queue p q) NONE) (not (precedes (queue p q) q (own-request p) p))))))

; Rule 5(ii).
(define-fun heard-from-all ((p Process)) Bool
  (forall ((q Process)) (or (= q p) (heard p q))))

(define-fun may-enter ((p Process)) Bool
  (and (= (phase p) Waiting) (first-in-queue p) (heard-from-all p)))

; ---- One step: the actor takes an action. It writes to the peer, or receives from the peer the
; message with this stamp. All four are left open, so they stand for every step.

(declare-datatype Action ((Requests) (Enters) (Releases) (Receives) (Writes)))
(declare-const action Action)
(declare-const actor Process)
(declare-const peer Process)
(declare-const stamp Int)

(define-fun incoming () Message (ite (= action Receives) (channel peer actor stamp) Nothing))

; Channels are FIFO.
(define-fun is-oldest () Bool
  (forall ((t Int)) (=> (< t stamp) (= (channel peer actor t) Nothing))))

(define-fun enabled () Bool
  (and (=> (= action Requests) (= (phase actor) Idle))
       (=> (= action Enters) (may-enter actor))
       (=> (= action Releases) (= (phase actor) Holding))
       (=> (= action Receives) (and (distinct incoming Nothing) is-oldest))
       (=> (= action Writes) (distinct peer actor))))

; Entering is the only step that is not an event.
(define-fun is-event () Bool (distinct action Enters))

; IR1 and IR2: the stamp of this event.
(define-fun now () Int
  (+ 1 (ite (= action Receives) (later (clock actor) stamp) (clock actor))))

; What the actor sends to q: rules 1, 3 and 2, and the application.
(define-fun outgoing ((q Process)) Message
  (ite (= q actor) Nothing
  (ite (= action Requests) Request
  (ite (= action Releases) Release
  (ite (and (= q peer) (= incoming Request)) Ack
  (ite (and (= q peer) (= action Writes)) App
       Nothing))))))

(define-fun sends ((p Process) (q Process) (t Int)) Bool
  (and (= p actor) (distinct (outgoing q) Nothing) (= t now)))

(define-fun receives ((p Process) (q Process)) Bool
  (and (= action Receives) (= p actor) (= q peer)))

; ---- The state after the step

(define-fun phase.next ((p Process)) Phase
  (ite (distinct p actor) (phase p)
  (ite (= action Requests) Waiting
  (ite (= action Enters) Holding
  (ite (= action Releases) Idle
       (phase p))))))

(define-fun clock.next ((p Process)) Int (ite (and (= p actor) is-event) now (clock p)))

; Rules 1 to 4, in that order.
(define-fun queue.next ((p Process) (q Process)) Int
  (ite (and (= action Requests) (= p actor) (= q actor)) now
  (ite (and (receives p q) (= incoming Request)) stamp
  (ite (and (= action Releases) (= p actor) (= q actor)) NONE
  (ite (and (receives p q) (= incoming Release)) NONE
       (queue p q))))))

; An application message reaches the clock alone, so it does not count for rule 5(ii).
(define-fun heard.next ((p Process) (q Process)) Bool
  (ite (and (= action Releases) (= p actor)) false
       (or (heard p q)
           (and (receives p q) (distinct incoming App)
                (distinct (own-request p) NONE) (> stamp (own-request p))))))

(define-fun channel.next ((p Process) (q Process) (t Int)) Message
  (ite (sends p q t) (outgoing q)
  (ite (and (receives q p) (= t stamp)) Nothing
       (channel p q t))))
