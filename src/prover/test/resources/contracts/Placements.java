// KeY reads JML wherever the tool lets it stand. Each clause here is false, so none may be proved.

// => new AtTheEnd(): invariant
class AtTheEnd {
  //@ invariant false;
}

// => new AfterAField(): invariant
class AfterAField {
  int a; //@ invariant a == 1;
  int b;
}

// => new BeforeAnInitializer(): invariant
class BeforeAnInitializer {
  int a;
  //@ invariant a == 1;
  { a = 2; }
}

// => new BeforeAGhost(): invariant
class BeforeAGhost {
  //@ invariant g == 1;
  //@ ghost int g = 0;
  int a;
}

// => new BeforeALeftOutMethod(): invariant
class BeforeALeftOutMethod {
  //@ invariant false;
  public static void main(String[] arguments) { System.out.println(); }
}

// => new AfterALastMethod(): invariant
class AfterALastMethod {
  /*@ pure @*/ int f() { return 1; } //@ invariant false;
}

class Outer {
  // => new Nested(): invariant
  static class Nested {
    //@ invariant false;
  }
}

class InBodies {
  // => new InBodies(int): assertion
  InBodies(int x) {
    //@ assert x > 0;
  }

  // => InBodies.inACase(int): assertion
  //@ ensures true;
  static void inACase(int x) {
    switch (x) {
      case 1: {
        //@ assert x == 2;
        break;
      } default:
    }
  }

  // => InBodies.afterAnnotation(): postcondition
  @Deprecated
  //@ ensures false;
  @SuppressWarnings("all")
  static void afterAnnotation() {}

  // => InBodies.second(int): proved
  // => InBodies.second(int) 2: postcondition at Placements.java:75
  //@ requires x > 0;
  //@ ensures \result > 0;
  //@ also
  //@ requires x <= 0;
  //@ ensures \result > 0;
  static int second(int x) { return x; }

  // => InBodies.inAHelper(): assertion
  static void inAHelper() { hidden(0); }

  private static void hidden(int x) {
    //@ assert x > 0;
  }

  // => InBodies.inAnEach(int[]): loop invariant
  //@ ensures true;
  static void inAnEach(int[] values) {
    //@ loop_invariant false;
    //@ decreases values.length - \index;
    for (int value : values) {}
  }
}

// => new Ragged(): proved
class Ragged {
  int a; //@ invariant a >= 0; /* a remark */
  // => Ragged.f(): postcondition
  /*@ ensures true; // a remark
    @*/ /*@ ensures a < 0; @*/
  void f() {}
}

// => new BeforeAClass(): invariant
class BeforeAClass {
  //@ invariant false;
  static class Innocent {}
}
