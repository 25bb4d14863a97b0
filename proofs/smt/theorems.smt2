; What follows from the invariant. Every definition here is one theorem, of the form
; (=> hypothesis conclusion). x, y and s are left open, so they stand for all processes and stamps.

(declare-const x Process)
(declare-const y Process)
(declare-const s Int)

; A new message is stamped above all in its channel, so the order of stamps is the FIFO order.
(define-fun channels-fill-in-stamp-order () Bool
  (=> (and enabled (distinct (outgoing x) Nothing) (in-transit actor x s))
      (< s now)))

; ---- The Clock Condition

; C1: every event raises the clock. So a process and a stamp name one event.
(define-fun C1 () Bool
  (=> (and enabled is-event)
      (< (clock actor) (clock.next actor))))

; C2: a receipt is stamped above its send.
(define-fun C2 () Bool
  (=> (and enabled (= action Receives))
      (< stamp (clock.next actor))))

; If the watched event happened before this one, it has the smaller stamp.
(define-fun clock-condition () Bool
  (=> (and enabled is-event watched-happened-before)
      (< watched-stamp (clock.next actor))))

; ---- Conditions I and II

; At most one process holds.
(define-fun condition-I () Bool
  (=> (and (= (phase x) Holding) (= (phase y) Holding))
      (= x y)))

; Nobody enters while a request that happened before its own still waits.
(define-fun condition-II () Bool
  (=> (and enabled (= action Enters) (follows actor))
      (not watched-waits)))

; ---- Condition III. The step from these theorems to "granted in the end" is an argument on paper:
; see docs/verified.md.

; While a process waits, the least request is held, or can be granted, or a message is in transit.
(define-fun no-deadlock () Bool
  (=> (and watched-waits (has-least-request x))
      (or (= (phase x) Holding)
          (may-enter x)
          (exists ((p Process) (q Process) (t Int)) (in-transit p q t)))))

; The only way to stop waiting is to be granted.
(define-fun waits-until-granted () Bool
  (=> (and enabled watched-waits)
      (or watched-waits.next (= (phase.next watched-process) Holding))))

; While the watched request waits, some step is helpful.
(define-fun some-step-helps () Bool
  (=> (and watched-waits (has-least-request x))
      (or (release-helps x)
          (entry-helps x)
          (exists ((p Process) (q Process) (t Int)) (receipt-helps p q t)))))

; No step adds to the first set of the rank.
(define-fun unreleased-never-grows () Bool
  (=> (and enabled (unreleased.next x s))
      (unreleased x s)))

; No step adds to the second set.
(define-fun ungranted-never-grows () Bool
  (=> (and enabled (ungranted.next x s))
      (ungranted x s)))

; No step adds to the third set.
(define-fun early-unreceived-never-grows () Bool
  (=> (and enabled (early-unreceived.next x y s))
      (early-unreceived x y s)))

; A step that adds to the fourth set takes from the first or the third. So the rank never rises.
(define-fun answer-unreceived-grows-only-at-a-price () Bool
  (=> (and enabled (answer-unreceived.next x y s) (not (answer-unreceived x y s)))
      (or (and (unreleased actor (own-request actor))
               (not (unreleased.next actor (own-request actor))))
          (and (early-unreceived peer actor stamp)
               (not (early-unreceived.next peer actor stamp))))))

; A helpful release takes from the first set.
(define-fun release-lowers-the-rank () Bool
  (=> (and enabled (= action Releases) (release-helps actor))
      (and (unreleased actor (own-request actor))
           (not (unreleased.next actor (own-request actor))))))

; A helpful entry takes from the second set.
(define-fun entry-lowers-the-rank () Bool
  (=> (and enabled (= action Enters) (entry-helps actor))
      (and (ungranted actor (own-request actor))
           (not (ungranted.next actor (own-request actor))))))

; A helpful receipt takes from the third set or the fourth.
(define-fun receipt-lowers-the-rank () Bool
  (=> (and enabled (= action Receives) (receipt-helps peer actor s))
      (or (and (early-unreceived peer actor stamp)
               (not (early-unreceived.next peer actor stamp)))
          (and (answer-unreceived peer actor stamp)
               (not (answer-unreceived.next peer actor stamp))))))

; A helpful release stays enabled and helpful until it is taken.
(define-fun release-stays-helpful () Bool
  (=> (and enabled (release-helps x))
      (or (release-helps.next x) (and (= action Releases) (= actor x)))))

; So does a helpful entry: nothing that arrives later can take the grant back.
(define-fun entry-stays-helpful () Bool
  (=> (and enabled (entry-helps x))
      (or (entry-helps.next x) (and (= action Enters) (= actor x)))))

; A receipt on a channel stays helpful until one is taken there.
(define-fun receipt-stays-helpful () Bool
  (=> (and enabled (receipt-helps x y s))
      (or (receipt-helps.next x y s) (receives y x))))
