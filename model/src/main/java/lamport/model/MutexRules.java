package lamport.model;

import org.checkerframework.checker.fenum.qual.Fenum;
import org.checkerframework.checker.index.qual.IndexFor;
import org.checkerframework.checker.index.qual.NonNegative;
import org.checkerframework.checker.index.qual.SameLen;

/**
 * The paper's five rules for one process. Each rule is one event. A rule that sends returns the
 * stamp to send, and {@link LamportMutex} does the sending. A rule that would overflow the clock
 * throws and changes nothing.
 */
public class MutexRules {
  /** In the queue: this process has no request. */
  public static final long NONE = -1;

  /*@ public invariant 0 <= self && self < queue.length && heard.length == queue.length;
  @ public invariant \invariant_for(clock);
  @ public invariant NONE <= queue[self] && queue[self] <= Long.MAX_VALUE;
  @ public invariant queue[self] == NONE ==> (\forall int p; 0 <= p && p < heard.length; !heard[p]);
  @*/
  protected final /*@ spec_public @*/ @Fenum("id") @IndexFor({"queue", "heard"}) int self;
  protected final /*@ spec_public @*/ LamportClock clock;

  /** The request queue: a process has one request at most, so one stamp per process is enough. */
  protected final /*@ spec_public @*/ long @SameLen("heard") [] queue;

  /** Who has sent a message stamped later than the own request. */
  protected final /*@ spec_public @*/ boolean @SameLen("queue") [] heard;

  /*@ public normal_behavior
  @   requires 0 <= self && self < processes && \invariant_for(clock);
  @   ensures this.self == self && this.clock == clock && queue.length == processes;
  @   ensures (\forall int p; 0 <= p && p < processes; queue[p] == NONE && !heard[p]);
  @   ensures \fresh(queue) && \fresh(heard);
  @   assignable \nothing;
  @*/
  @SuppressWarnings("index:assignment") // Both arrays get one length; the checker loses that.
  public MutexRules(int self, @NonNegative int processes, LamportClock clock) {
    long[] empty = new long[processes];
    /*@ loop_invariant 0 <= p && p <= empty.length;
    @ loop_invariant (\forall int q; 0 <= q && q < p; empty[q] == NONE);
    @ assignable empty[*];
    @ decreases empty.length - p;
    @*/
    for (int p = 0; p < empty.length; p++) {
      empty[p] = NONE;
    }
    this.self = ProcessIds.slot(self, empty);
    this.clock = clock;
    this.queue = empty;
    this.heard = new boolean[processes];
  }

  /** Rule 1: stamp a request and queue it. The caller sends it to all others. */
  /*@ public normal_behavior
  @   requires queue[self] == NONE && clock.time < Long.MAX_VALUE;
  @   ensures clock.time == \old(clock.time) + 1;
  @   ensures queue[self] == clock.time && \result == clock.time;
  @   assignable clock.time, queue[self];
  @ also public exceptional_behavior
  @   requires clock.time == Long.MAX_VALUE;
  @   signals_only ArithmeticException;
  @   assignable \nothing;
  @*/
  public long request() {
    queue[self] = clock.tick();
    return queue[self];
  }

  /** Rule 2: queue another's request. The caller acknowledges it with the stamp returned. */
  /*@ public normal_behavior
  @   requires 0 <= from && from < queue.length && from != self;
  @   requires stamp < Long.MAX_VALUE && clock.time < Long.MAX_VALUE;
  @   ensures queue[from] == stamp && \result == clock.time;
  @   ensures clock.time == (\old(clock.time) > stamp ? \old(clock.time) : stamp) + 1;
  @   ensures heard[from] <==> \old(heard[from]) || (queue[self] != NONE && stamp > queue[self]);
  @   assignable clock.time, queue[from], heard[from];
  @ also public exceptional_behavior
  @   requires 0 <= from && from < queue.length;
  @   requires stamp == Long.MAX_VALUE || clock.time == Long.MAX_VALUE;
  @   signals_only ArithmeticException;
  @   assignable \nothing;
  @*/
  public long receiveRequest(@Fenum("id") int from, long stamp) {
    long now = hear(from, stamp);
    queue[ProcessIds.slot(from, queue)] = stamp;
    return now;
  }

  /** Rule 3: drop the own request. The caller sends a release to all others. */
  /*@ public normal_behavior
  @   requires clock.time < Long.MAX_VALUE;
  @   ensures queue[self] == NONE && (\forall int p; 0 <= p && p < heard.length; !heard[p]);
  @   ensures clock.time == \old(clock.time) + 1 && \result == clock.time;
  @   assignable clock.time, queue[self], heard[*];
  @ also public exceptional_behavior
  @   requires clock.time == Long.MAX_VALUE;
  @   signals_only ArithmeticException;
  @   assignable \nothing;
  @*/
  public long release() {
    long now = clock.tick();
    /*@ loop_invariant 0 <= p && p <= heard.length && (\forall int q; 0 <= q && q < p; !heard[q]);
    @ assignable heard[*];
    @ decreases heard.length - p;
    @*/
    for (int p = 0; p < heard.length; p++) {
      heard[p] = false;
    }
    queue[self] = NONE;
    return now;
  }

  /** Rule 4: drop the request of the process that released. */
  /*@ public normal_behavior
  @   requires 0 <= from && from < queue.length && from != self;
  @   requires stamp < Long.MAX_VALUE && clock.time < Long.MAX_VALUE;
  @   ensures queue[from] == NONE;
  @   ensures clock.time == (\old(clock.time) > stamp ? \old(clock.time) : stamp) + 1;
  @   ensures heard[from] <==> \old(heard[from]) || (queue[self] != NONE && stamp > queue[self]);
  @   assignable clock.time, queue[from], heard[from];
  @ also public exceptional_behavior
  @   requires 0 <= from && from < queue.length;
  @   requires stamp == Long.MAX_VALUE || clock.time == Long.MAX_VALUE;
  @   signals_only ArithmeticException;
  @   assignable \nothing;
  @*/
  public void receiveRelease(@Fenum("id") int from, long stamp) {
    hear(from, stamp);
    queue[ProcessIds.slot(from, queue)] = NONE;
  }

  /** Rule 5: the resource is granted when (i) and (ii) are both true. */
  /*@ public normal_behavior
  @   ensures \result <==> queue[self] != NONE
  @     && (\forall int p; 0 <= p && p < queue.length && p != self; heard[p]
  @          && (queue[p] == NONE || queue[self] < queue[p] || (queue[self] == queue[p] && self < p)));
  @   assignable \strictly_nothing;
  @*/
  public boolean mayEnter() {
    return isFirstInQueue() && hasHeardFromAll();
  }

  /** Rule 5(i): the own request is ordered before every other in the queue. */
  /*@ public normal_behavior
  @   ensures \result <==> queue[self] != NONE
  @     && (\forall int p; 0 <= p && p < queue.length && p != self;
  @          queue[p] == NONE || queue[self] < queue[p] || (queue[self] == queue[p] && self < p));
  @   assignable \strictly_nothing;
  @*/
  public boolean isFirstInQueue() {
    /*@ loop_invariant 0 <= p && p <= queue.length && (\forall int q; 0 <= q && q < p && q != self;
    @     queue[q] == NONE || queue[self] < queue[q] || (queue[self] == queue[q] && self < q));
    @ assignable \strictly_nothing;
    @ decreases queue.length - p;
    @*/
    for (int p = 0; p < queue.length; p++) {
      if (queue[p] != NONE && TotalOrder.precedes(queue[p], ProcessIds.of(p), queue[self], self)) {
        return false;
      }
    }
    return queue[self] != NONE;
  }

  /** Rule 5(ii): every other process has sent something stamped later than the own request. */
  /*@ public normal_behavior
  @   ensures \result <==> (\forall int p; 0 <= p && p < heard.length && p != self; heard[p]);
  @   assignable \strictly_nothing;
  @*/
  public boolean hasHeardFromAll() {
    /*@ loop_invariant 0 <= p && p <= heard.length;
    @ loop_invariant (\forall int q; 0 <= q && q < p && q != self; heard[q]);
    @ assignable \strictly_nothing;
    @ decreases heard.length - p;
    @*/
    for (int p = 0; p < heard.length; p++) {
      if (!heard[p] && !ProcessIds.same(ProcessIds.of(p), self)) {
        return false;
      }
    }
    return true;
  }

  /** Any receipt, and all that an acknowledgment does: IR2, and a note for rule 5(ii). */
  /*@ public normal_behavior
  @   requires 0 <= from && from < queue.length && from != self;
  @   requires stamp < Long.MAX_VALUE && clock.time < Long.MAX_VALUE;
  @   ensures clock.time == (\old(clock.time) > stamp ? \old(clock.time) : stamp) + 1;
  @   ensures heard[from] <==> \old(heard[from]) || (queue[self] != NONE && stamp > queue[self]);
  @   ensures \result == clock.time;
  @   assignable clock.time, heard[from];
  @ also public exceptional_behavior
  @   requires 0 <= from && from < queue.length;
  @   requires stamp == Long.MAX_VALUE || clock.time == Long.MAX_VALUE;
  @   signals_only ArithmeticException;
  @   assignable \nothing;
  @*/
  public long hear(@Fenum("id") int from, long stamp) {
    @Fenum("id")
    int sender = ProcessIds.slot(from, queue);
    long now = clock.receive(stamp);
    if (queue[self] != NONE && stamp > queue[self]) {
      heard[sender] = true;
    }
    return now;
  }

  /*@ public normal_behavior
  @   ensures \result == clock;
  @   assignable \strictly_nothing;
  @*/
  public LamportClock clock() {
    return clock;
  }
}
