public class Counter {
  //@ public invariant count >= 0;
  private /*@ spec_public @*/ int count;

  //@ requires count < Integer.MAX_VALUE;
  //@ ensures count == \old(count) + 1;
  //@ assignable count;
  public void increment() {
    count++;
  }
}
