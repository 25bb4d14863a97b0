/** Solves the exercise on the contract of a clock. */
public class Starter {
  //@ public invariant time >= 0;
  private /*@ spec_public @*/ long time;

  //@ ensures \result == time;
  //@ assignable \nothing;
  public long time() {
    return time;
  }

  /** IR1: a local event or a send. Returns the event's stamp. */
  //@ requires time < Long.MAX_VALUE;
  //@ ensures time == \old(time) + 1 && \result == time;
  //@ assignable time;
  public long tick() {
    time = time + 1;
    return time;
  }

  /** IR2: the receipt of a message with this stamp. Returns the event's stamp. */
  //@ requires time < Long.MAX_VALUE && stamp < Long.MAX_VALUE;
  //@ ensures time == (\old(time) > stamp ? \old(time) : stamp) + 1 && \result == time;
  //@ assignable time;
  public long receive(long stamp) {
    time = Math.max(time, stamp) + 1;
    return time;
  }

  /** C1: of two events in one process, the later has the greater stamp. Leave this as it is. */
  //@ requires time < Long.MAX_VALUE - 1;
  //@ ensures \result && time == \old(time) + 2;
  //@ assignable time;
  public boolean twoEvents() {
    long first = tick();
    long second = tick();
    return first < second && second == time();
  }

  /** C2: a receipt is stamped above its send, and above all before it. Leave this as it is. */
  //@ requires time < Long.MAX_VALUE && sent < Long.MAX_VALUE;
  //@ ensures \result > sent && \result > \old(time) && \result == time;
  //@ ensures \result == sent + 1 || \result == \old(time) + 1;
  //@ assignable time;
  public long oneReceipt(long sent) {
    return receive(sent);
  }
}
