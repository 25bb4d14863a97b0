// Ways to a false or empty "proved". A line with "=>" names a claim, and the start of its verdict.

class Plain {
  // => Plain.right(int): proved
  //@ requires x < Integer.MAX_VALUE;
  //@ ensures \result == x + 1;
  static int right(int x) { return x + 1; }

  // => Plain.overflows(int): postcondition at Unsound.java:10: ensures \result > x; open when x == Integer.MAX_VALUE
  //@ ensures \result > x;
  static int overflows(int x) { return x + 1; }

  // => Plain.spaced(): postcondition
  // @ ensures \result == 1
  // @     && \result == 2;
  static int spaced() { return 1; }

  // => Plain.throwsAlways(): exception: it may throw
  //@ ensures false;
  static void throwsAlways() { throw new IllegalStateException("no"); }

  // => Plain.contradictory(int): vacuous
  //@ requires x > 0 && x < 0;
  //@ ensures \result == 7;
  static int contradictory(int x) { return 0; }

  // => Plain.asserts(int): assertion: the assert at Unsound.java:29
  static void asserts(int x) {
    //@ assert x > 0;
  }
}

class Callees {
  // => Callees.liar(): postcondition
  //@ ensures \result == 1;
  static int liar() { return 0; }

  // => Callees.believer(): it rests on Callees.liar()
  //@ ensures \result == 1;
  static int believer() { return liar(); }

  // => Callees.ping(): termination: its proof is circular
  //@ ensures \result == 1;
  static int ping() { return pong(); }

  // => Callees.pong(): termination: its proof is circular
  //@ ensures \result == 1;
  static int pong() { return ping(); }

  // => Callees.outside(): it is native
  //@ ensures \result == 1;
  static native int outside();

  // => Callees.ask(Oracle): it rests on Oracle.answer()
  //@ requires \invariant_for(oracle);
  //@ ensures \result == 42;
  static int ask(Oracle oracle) { return oracle.answer(); }

  static class Nested {
    // => Nested.wrong(): postcondition
    //@ ensures \result;
    boolean wrong() { return false; }
  }
}

interface Oracle {
  // => Oracle.answer(): no class in these files implements it
  //@ ensures \result == 42;
  int answer();
}

class BrokenByMethod {
  //@ invariant n >= 0;
  private int n;

  // => new BrokenByMethod(): proved
  // => BrokenByMethod.spoil(): invariant
  void spoil() { n = -1; }

  // => BrokenByMethod.get(): it assumes the class invariant, which is not proved of BrokenByMethod.spoil()
  //@ ensures \result >= 0;
  int get() { return n; }
}

// => new BrokenAtBirth(): invariant
class BrokenAtBirth {
  private int[] never;

  // => BrokenAtBirth.size(): it assumes the class invariant, which is not proved of new BrokenAtBirth()
  //@ ensures \result >= 0;
  int size() { return never.length; }
}
