// A contract is proved of one class, so super.m() cannot rest on it. In the form of Unsound.java.

class Lowering {
  /*@ spec_public @*/ int n;

  // => Lowering.set(): proved
  //@ ensures n <= 5;
  //@ assignable n;
  void set() { n = -1; }
}

// => new Positive(): proved
class Positive extends Lowering {
  //@ invariant n >= 0;

  // => Positive.set() as in Lowering: it assumes the class invariant
  void set() { n = 0; }

  // => Positive.spoil(): invariant
  void spoil() { super.set(); }
}

class Repairing extends Lowering {
  // => Repairing.set() as in Lowering: proved
  void set() { super.set(); n = 3; }
}
