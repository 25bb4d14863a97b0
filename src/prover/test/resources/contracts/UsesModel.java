package course.week3;

import lamport.model.LamportClock;
import lamport.model.TotalOrder;

class Client {
  // => Client.send(LamportClock, LamportClock): proved
  //@ requires \invariant_for(from) && \invariant_for(to) && from != to;
  //@ requires from.time < 1000 && to.time < 1000;
  //@ ensures to.time > from.time;
  static void send(LamportClock from, LamportClock to) { to.receive(from.tick()); }

  // => Client.irreflexive(long, int): proved
  //@ ensures !\result;
  static boolean irreflexive(long t, int p) { return TotalOrder.precedes(t, p, t, p); }

  // => Client.wrong(long): postcondition
  //@ ensures \result;
  static boolean wrong(long t) { return TotalOrder.precedes(t, 1, t, 0); }
}

// => Twice footprint: proved
// => Twice.time() as in LamportClock: proved
// => Twice.tick() as in LamportClock: proved
// => Twice.tick() throws as in LamportClock: proved
// => Twice.receive(long) as in LamportClock: proved
// => Twice.receive(long) throws as in LamportClock: proved
// => new Twice(): proved
class Twice extends LamportClock {
  // => Twice.twice(): proved
  //@ requires time < 1000;
  //@ ensures \result == \old(time) + 2;
  long twice() { tick(); return tick(); }
}
