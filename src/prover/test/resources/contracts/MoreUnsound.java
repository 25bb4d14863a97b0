// More ways to a false or empty "proved", in the form of Unsound.java.

class Loops {
  // => Loops.forever(): vacuous
  //@ ensures \result == 1;
  //@ diverges true;
  static int forever() {
    //@ loop_invariant true;
    //@ assignable \nothing;
    while (1 < 2) {}
  }

  // => Loops.unmeasured(int): termination
  //@ ensures \result <= 0;
  static int unmeasured(int n) {
    //@ loop_invariant true;
    //@ assignable \nothing;
    while (n > 0) { n--; }
    return n;
  }

  // => Loops.partial(int): proved
  //@ ensures \result <= 0;
  //@ diverges true;
  static int partial(int n) {
    //@ loop_invariant true;
    //@ assignable \nothing;
    while (n > 0) { n--; }
    return n;
  }

  // => Loops.bare(int): loop invariant: the loop at MoreUnsound.java:35 needs
  //@ ensures true;
  static void bare(int n) {
    while (n > 0) { n--; }
  }

  // => Loops.falseAtEntry(int): loop invariant: it may be false on entry
  static void falseAtEntry(int n) {
    //@ loop_invariant i > 0;
    //@ decreases n - i;
    for (int i = 0; i < n; i++) {}
  }

  // => Loops.notKept(int): loop invariant: the body
  //@ ensures true;
  static void notKept(int n) {
    //@ loop_invariant i == 0;
    //@ decreases n - i;
    for (int i = 0; i < n; i++) {}
  }

  // => Loops.writes(int[]): assignable: the loop
  //@ ensures true;
  static void writes(int[] a) {
    //@ loop_invariant 0 <= i;
    //@ assignable \nothing;
    //@ decreases a.length - i;
    for (int i = 0; i < a.length; i++) { a[i] = 0; }
  }
}

class Recursion {
  // => Recursion.down(int): proved
  //@ requires n >= 0;
  //@ ensures \result == n;
  //@ measured_by n;
  static int down(int n) { return n == 0 ? 0 : down(n - 1) + 1; }

  // => Recursion.stays(int): termination
  //@ requires n >= 0;
  //@ ensures \result == 1;
  //@ measured_by n;
  static int stays(int n) { return stays(n); }

  // => Recursion.itself(): termination
  //@ ensures \result == 1;
  static int itself() { return itself(); }
}

class Parts {
  int a;
  int b;

  // => Parts.frame(): assignable
  //@ assignable a;
  void frame() { a = 1; b = 2; }

  // => Parts.impure(): assignable
  /*@ pure @*/ int impure() { a = 1; return a; }

  // => Parts.index(int[]): exception: it may throw ArrayIndexOutOfBoundsException at MoreUnsound.java:94
  //@ ensures \result == v[0];
  static int index(int[] v) { return v[0]; }

  // => Parts.divide(int): exception: it may throw
  //@ ensures true;
  static int divide(int d) { return 1 / d; }

  // => Parts.positive(int): proved
  //@ requires x > 0;
  static void positive(int x) {}

  // => Parts.careless(): precondition: the call of positive
  //@ ensures true;
  static void careless() { positive(0); }

  // => Parts.returns() throws: exception: it may return
  //@ exceptional_behavior signals_only IllegalArgumentException;
  static void returns() {}

  // => Parts.onlyThrows(): vacuous
  //@ behavior ensures false;
  static void onlyThrows() { throw new IllegalArgumentException(); }

  // => Parts.nothing(): postcondition: the result may be null
  //@ ensures true;
  static int[] nothing() { return null; }

  // => Parts.javaAssert(int): assertion
  //@ ensures true;
  static void javaAssert(int x) { assert x > 0; }

  // => Parts.absolute(int): postcondition
  //@ ensures \result >= 0;
  static int absolute(int x) { return Math.abs(x); }

  static final int WRAPPED = Integer.MAX_VALUE + 1;

  // => Parts.constant(): postcondition
  //@ ensures \result > 0;
  static long constant() { return WRAPPED; }

  // => Parts.narrowed(int): postcondition
  //@ ensures \result == x;
  static int narrowed(int x) { return (byte) x; }

  // => Parts.compound(): postcondition
  //@ ensures \result == 128;
  static int compound() { byte b = 127; b += 1; return b; }

  int open() { return 1; }

  // => Parts.virtual(Parts): call: the method called
  //@ ensures \result == 1;
  static int virtual(Parts other) { return other.open(); }

  // => Parts.uncalled(): assertion
  private static void uncalled() {
    //@ assert false;
  }
}

abstract class Base {
  // => Base.one(): it rests on Derived.one()
  //@ ensures \result == 1;
  int one() { return 2; }
}

// => Derived.one() as in Base: postcondition
class Derived extends Base {}

abstract class Childless {
  // => Childless.one(): no class in these files
  //@ ensures \result == 1;
  int one() { return 2; }
}

class Honest {
  // => Honest.one(): proved
  //@ ensures \result == 1;
  int one() { return 1; }

  // => Honest.use(Honest): it rests on Dishonest.one()
  //@ requires \invariant_for(h);
  //@ ensures \result == 1;
  static int use(Honest h) { return h.one(); }
}

class Dishonest extends Honest {
  // => Dishonest.one() as in Honest: postcondition
  @Override int one() { return 2; }
}

// => new Impossible(): invariant
class Impossible {
  // => Impossible.any(): vacuous
  //@ ensures \result == 1;
  int any() { return 0; }

  //@ invariant false;
}

// => new BrokenFromOutside(): proved
class BrokenFromOutside {
  int n;
  //@ invariant n >= 0;

  // => BrokenFromOutside.get(): it assumes the invariant of BrokenFromOutside, which reads n, but the assignment
  //@ ensures \result >= 0;
  int get() { return n; }

  static void spoil(BrokenFromOutside other) { other.n = -1; }
}

// => new BrokenByHelper(): proved
class BrokenByHelper {
  //@ invariant helperCount >= 0;
  int helperCount;

  // KeY takes a method for a helper, which need not keep the invariant, if the word is in its JML.
  // => BrokenByHelper.spoil(): it assumes the class invariant
  // => BrokenByHelper.spoil(): invariant
  //@ ensures helperCount == -1;
  void spoil() { helperCount = -1; }
}

// => new BrokenByPrivate(): proved
class BrokenByPrivate {
  //@ invariant n >= 0;
  int n;

  private void lower() { n = -1; }

  // => BrokenByPrivate.spoil(): invariant
  void spoil() { lower(); }
}

// => new OneWrongClause(): proved
class OneWrongClause {
  //@ invariant n >= 0;
  int n;

  // => OneWrongClause.reset(): postcondition
  //@ ensures n == 1;
  void reset() { n = 0; }

  // => OneWrongClause.get(): proved
  //@ ensures \result >= 0;
  /*@ pure @*/ int get() { return n; }
}

// => new Guarded(): proved
class Guarded {
  //@ private invariant n >= 0;
  protected int n = zero();

  private static int zero() { return 0; }

  // KeY by itself does not know that the field is at most Integer.MAX_VALUE.
  // => Guarded.lower(): proved
  //@ requires n > 0;
  //@ ensures n == \old(n) - 1;
  final void lower() { n--; }

  // => Guarded.atLeast(int): proved
  final void atLeast(int least) { n = Math.max(n, least); }
}

// => new BrokenBySubclass(): proved
// => BrokenBySubclass.atLeast(int): proved
// => BrokenBySubclass.lower() as in Guarded: it assumes the class invariant
class BrokenBySubclass extends Guarded {
  // => BrokenBySubclass.spoil(): invariant
  void spoil() { n = -1; }
}

class Measures {
  // => Measures.rises(int): termination
  static void rises(int n) {
    //@ loop_invariant 0 <= i;
    //@ assignable \nothing;
    //@ decreases i;
    for (int i = 0; i < n; i++) {}
  }

  // => Measures.excused(int): termination: KeY would skip decreases
  //@ ensures true;
  //@ diverges true;
  static void excused(int n) {
    //@ loop_invariant true;
    //@ decreases n;
    while (n > 0) {}
  }
}

class Meanings {
  // => Meanings.pastTheEnd(int[]): undefined: the ensures
  //@ ensures (\forall int i; 0 <= i && i <= a.length; a[i] == \old(a[i]));
  static void pastTheEnd(int[] a) {}

  // => Meanings.guarded(int[], int): proved
  //@ ensures 0 <= i < a.length ==> a[i] == \old(a)[i];
  static void guarded(int[] a, int i) { if (0 <= i && i < a.length) a[i] = 1; }

  // => Meanings.declared(int): proved
  //@ ensures x <= 0;
  static void declared(int x) throws Exception { if (x > 0) throw new Exception(); }

  // => Meanings.undeclared(int): exception
  //@ ensures true;
  static int undeclared(int x) throws IllegalArgumentException { return 1 / x; }

  // => Meanings.spaced(): assignable
  //@ ensures true;
  // @assigns \nothing;
  void spaced() { n++; }

  int n;
}

// => new OnlyAsserts(): proved
class OnlyAsserts {
  //@ invariant n >= 0;
  int n;

  // => OnlyAsserts.check(): it assumes the invariant of OnlyAsserts
  void check() {
    //@ assert n >= 0;
  }

  static void spoil(OnlyAsserts other) { other.n = -1; }
}
