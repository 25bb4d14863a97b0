// Each class is a case. The comment above it gives what its run() must report: a part of the
// violation, or "holds". A clause that ends in "// unchecked: why" must be listed for that reason.
import java.util.*;
import java.util.function.*;

// holds
class Operators {
  //@ ensures (a ==> b) == (!a || b) && (a <== b) == (a || !b);
  //@ ensures (a <==> b) == (a == b) && (a <=!=> b) == (a != b);
  //@ ensures (false ==> a ==> false) && (a || b <==> b || a);
  //@ ensures 0 <= 1 < 2 <= 2 && (8 >> 1) == 4 && (-1 >>> 31) == 1 && 7 % 4 * 2 - 1 == 5 && 7 / 2 == 3;
  //@ ensures "a;//b".length() == 5 && 'a' + 1 == 'b' && (long) 1.5 == 1 && -2147483648 < 0 && 0.1f + 0.2f == 0.3f;
  //@ ensures ((Object) "s") instanceof String s && s.equals("s") && new int[] {1, 2}[1] == 2;
  static void f(Boolean a, Boolean b) {}
  static void run() { f(true, true); f(true, false); f(false, true); f(false, false); }
}

// `requires a ==> b` (Cases.java:20) is false on calling f(): a = true, b = false.
class Implication {
  //@ requires a ==> b;
  static void f(boolean a, boolean b) {}
  static void run() { f(false, false); f(true, false); }
}

// is false on calling f(): i = 3, n = 3.
class Chain {
  //@ requires 0 <= i < n;
  static void f(int i, int n) {}
  static void run() { f(2, 3); f(3, 3); }
}

// \result = -2147483648, x = 2147483647.
class OverflowInTheCode {
  //@ ensures \result == x + 1;
  static int next(int x) { return x + 1; }
  static void run() { next(Integer.MAX_VALUE); }
}

// holds
class NoOverflowInTheClause {
  //@ requires x + 1 > x && x * x / x == x && Math.max(x + 1, 0) > x && Math.abs(-x - 1) > x;
  static void f(long x) {}
  static void run() { f(Long.MAX_VALUE); }
}

// holds
class BoxesKeepTheirMeaning {
  int big = 1000; short small = 3; Set<Short> shorts = new HashSet<>(List.of(small));
  List<Integer> list = List.of(7, 1000);
  //@ ensures big == \old(big) && big == list.get(1) && shorts.contains(small) && list.contains(big - 993);
  void f() {}
  static void run() { new BoxesKeepTheirMeaning().f(); }
}

// holds
class ParameterAtEntry {
  //@ ensures \result == n * 2 && n == \old(n);
  static int twice(int n) {
    n *= 2;
    //@ assert n == 2 * \old(n);
    return n;
  }
  static void run() { twice(4); }
}

// \result = 2.
class ResultOfFinally {
  //@ ensures \result == 1;
  @SuppressWarnings("finally")
  static int f() { Supplier<String> s = () -> { return "x"; }; try { return(1); } finally { return 2; } }
  static void run() { f(); }
}

// i = 1, a = [2, 4], a[i] = 4, \old(a[i]) = 5.
class OldInAQuantifier {
  int[] a = {1, 5};
  //@ ensures (\forall int i; 0 <= i && i < 2; a[i] >= \old(a[i]));
  void f() { a[0]++; a[1]--; }
  static void run() { new OldInAQuantifier().f(); }
}

// holds
class OldOfObjectsAndCalls {
  static class Peer { long stamp; }
  final Peer[] peers = {new Peer(), new Peer()};
  final Set<Integer> seen = new HashSet<>(List.of(1));
  final Map<Integer, List<Long>> log = new TreeMap<>(Map.of(0, new ArrayList<>()));
  final PriorityQueue<long[]> queue = new PriorityQueue<>(Comparator.comparingLong(e -> e[0]));
  final int[][] rows = new int[1][1];
  long stampOf(int i) { return peers[i].stamp; }
  /*@ ensures (\forall int i; 0 <= i && i < 2; stampOf(i) == \old(stampOf(i)) + 1 && peers[i].stamp > \old(peers[i].stamp));
    @ ensures (\forall int x; seen.contains(x); \old(seen.contains(x)) || x == from);
    @ ensures (\forall int x; \old(seen.contains(x)); x == 1) && \old(seen).size() == 2 && seen == \old(seen);
    @ ensures !seen.equals(\old(new HashSet<>(seen))) && \old(log.get(0).isEmpty()) && \old(log.get(0).size() + 1) == 1;
    @ ensures \old(rows)[0][0] == 9 && \old(rows[0].clone())[0] == 0 && \old(rows)[0] == rows[0] && \old(peers[0]) == peers[0];
    @ ensures queue.contains(\old(queue.peek())) && \old(queue.size()) == 1 && \old(log.keySet().size()) == 1;
    @*/
  void f(int from) {
    for (Peer p : peers) p.stamp++;
    seen.add(from); log.get(0).add(1L); log.put(1, null); rows[0][0] = 9; queue.add(new long[] {2});
  }
  static void run() {
    OldOfObjectsAndCalls o = new OldOfObjectsAndCalls();
    o.queue.add(new long[] {1});
    o.f(7);
    if (o.peers[1].stamp != 1 || o.seen.size() != 2 || o.rows[0][0] != 9) throw new AssertionError();
  }
}

// \old(list) is a reference, and leads to the present contents.
class OldContents {
  final List<Integer> list = new ArrayList<>();
  //@ ensures list.size() == \old(list).size() + 1;
  void f() { list.add(1); }
  static void run() { new OldContents().f(); }
}

// holds
class OldThatWouldThrow {
  int[] a;
  //@ ensures \old(a != null) ==> \old(a[0]) == 1;
  //@ ensures \fresh(a) && !\fresh(this);
  void f() { a = new int[1]; }
  static void run() { new OldThatWouldThrow().f(); }
}

// `ensures \fresh(\result)`
class NotFresh {
  int[] a = {};
  //@ ensures \fresh(\result);
  int[] f() { return a; }
  static void run() { new NotFresh().f(); }
}

// holds
class Quantifiers {
  enum Colour { RED, GREEN }
  record Entry(int id) {}
  static final int[] A = {3, 1, 2};
  static final List<Long> TWICE = List.of(5L, 5L, 6L);
  /*@ ensures (\sum int i; 0 <= i && i < A.length; A[i]) == 6 && (\product int i; 1 <= i <= 4; i) == 24;
    @ ensures (\num_of int i, j; 0 <= i && i < j && j < 3; A[i] > A[j]) == 2 && A[(\num_of boolean b; b)] == 1;
    @ ensures (\max int i; 3 > i && i > -1; A[i]) == 3 && (\min int i; 0 <= i < 3; A[i]) == 1;
    @ ensures (\sum long x; TWICE.contains(x); x) == 11 && (\sum long x : TWICE; x) == 16 && (\sum int x : A; x) == 6;
    @ ensures (\num_of Colour c; c != Colour.RED) == 1 && (\exists Entry e; all.contains(e) && e.id() == 2);
    @ ensures (\forall int i; 0 <= i && i < n ==> (\exists int j; j == i + 1; A[i] > 0));
    @ ensures (\forall int n; none != null && 0 <= n && n < none.length; false);
    @ ensures (\forall String k; map.containsKey(k); map.get(k) > 0) && (\num_of int v; map.containsValue(v); true) == 1;
    @ ensures \forall int i; 0 <= i < 3; TWICE.stream().anyMatch(x -> x > A[i]);
    @ ensures \exists int i; 0 <= i < 3 && A[i] == 2;
    @ ensures true;
    @*/
  static void f(int n, int[] none, List<Object> all, Map<String, Integer> map) {}
  static void run() { f(3, null, List.of("x", new Entry(2)), Map.of("a", 1)); }
}

// i = 1, j = 2
class LastPair {
  //@ requires (\forall int i, j; 0 <= i && i < j && j < a.length; a[i] != a[j]);
  static void f(int... a) {}
  static void run() { f(1, 2, 3); f(1, 2, 2); }
}

// is false on calling f(): set = [1], least = 2.
class NoWitness {
  //@ requires (\exists Integer x; set.contains(x); x >= least);
  static void f(Set<Integer> set, int least) {}
  static void run() { f(Set.of(2), 2); f(Set.of(1), 2); }
}

// holds
class Also {
  /*@ requires x >= 0; ensures \result == x;
    @ also
    @ requires x < 0; ensures \result == -x;
    @ also exceptional_behavior
    @ requires 10 / x > 99;
    @*/
  private static int abs(int x) { return Math.abs(x); }
  static void run() { abs(0); abs(-2); abs(2); }
}

// `requires x > 0` (Cases.java:185) is false on calling f(), and no other case applies: x = 0.
class NoCase {
  //@ requires x > 0; also requires x < 0;
  static void f(int x) {}
  static void run() { f(1); f(-1); f(0); }
}

// `ensures \result > 5`
class BothCasesBind {
  //@ requires x > 0; ensures \result > 0; also requires x > 1; ensures \result > 5;
  static int f(int x) { return x; }
  static void run() { f(2); }
}

// is broken: the call throws ArithmeticException.
class NormalBehavior {
  //@ public normal_behavior requires true;
  static int f(int x) { return 1 / x; }
  static void run() { try { f(0); } catch (ArithmeticException e) {} }
}

// is broken: the call returns
class ExceptionalBehavior {
  //@ public exceptional_behavior requires x < 0;
  static void f(int x) {}
  static void run() { f(-1); }
}

// holds
class NoPostconditionAfterAThrow {
  //@ ensures false;
  static void f() throws java.io.IOException { throw new java.io.IOException(); }
  static void run() { try { f(); } catch (java.io.IOException e) {} }
}

// `invariant x == 0` (Cases.java:221) is false after f(): x = 1.
class InvariantAfterAThrow {
  int x;
  //@ invariant x == 0;
  void f() { x++; throw new IllegalStateException(); }
  static void run() { try { new InvariantAfterAThrow().f(); } catch (IllegalStateException e) {} }
}

// holds
class Helpers {
  int a, b; int[] later;
  //@ invariant a == b && later.length == 1;
  Helpers() { init(); }
  public void init() { later = new int[1]; }
  private void left() { a++; }
  /*@ helper @*/ public void right() { b++; }
  public int getA() { return a; }
  public void both() { left(); getA(); right(); right(); left(); }
  static void run() { new Helpers().both(); }
}

// is false after left()
class PrivateButCalledFromOutside {
  private static class Pair { int a, b; /*@ invariant a == b; @*/ private void left() { a++; } }
  static void run() { new Pair().left(); }
}

// is false after new ImplicitConstructor(): x = 0.
class ImplicitConstructor {
  //@ invariant x > 0;
  int x;
  static void run() { new ImplicitConstructor(); }
}

// `initially x == 1`
class Initially {
  final int x;
  //@ initially x == 1;
  Initially() { this(2); }
  //@ requires x > 0; ensures this.x == x;
  private Initially(int x) { super(); this.x = x; if (x > 5) return; }
  static void run() { new Initially(); }
}

// is false after back(): time = 0, \old(time) = 1.
class Constraint {
  long time; long lamport;
  //@ public constraint time >= \old(time);
  void tick() { time++; }
  void back() { time--; }
  static void run() { Constraint c = new Constraint(); c.tick(); c.back(); }
}

// is false after new Stamp(): time = -1.
class Records {
  record Stamp(long time, int... ids) { /*@ invariant time >= 0; @*/ }
  record Range<T>(int low, int high, T tag) {
    //@ invariant low <= high;
    //@ requires low >= 0;
    Range { high = Math.max(low, high); }
  }
  static void run() { new Range<>(3, 1, ""); new Stamp(1, 2, 3); new Stamp(-1); }
}

// is false after next(): \result = IDLE.
class Enums {
  enum Phase {
    IDLE, BUSY { @Override Phase next() { return IDLE; } };
    //@ invariant ordinal() < 2;
    //@ ensures \result != this;
    Phase next() { return this; }
  }
  static void run() { Phase.BUSY.next(); Phase.IDLE.next(); }
}

// is false after get(): calls = 2, most = 1.
class AnonymousAndInner {
  int most = 1;
  class Inner { /*@ invariant most > 0; @*/ }
  Supplier<Integer> r = new Supplier<>() { int calls; /*@ invariant calls <= most; @*/ public Integer get() { return calls++; } };
  static void run() { AnonymousAndInner a = new AnonymousAndInner(); a.new Inner(); a.r.get(); a.r.get(); }
}

// is false after pick(): \result = "b", first = "a".
class InheritedFromAnInterface {
  interface Picker<T> {
    //@ ensures \result == first;
    <U extends T> T pick(U first, List<? extends T> rest);
  }
  static class Last implements Picker<String> {
    @Override public <V extends String> String pick(V x, List<? extends String> y) { return y.get(0); }
  }
  static void run() { new Last().pick("a", List.of("b")); }
}

// `invariant secret >= 0`
class InheritedFromAClass {
  abstract static class Base {
    private int secret;
    //@ invariant secret >= 0;
    //@ requires x > 0;
    abstract void f(int x);
  }
  static class Sub extends Base {
    @Override
    //@ also requires x < -5;
    void f(int x) { ((Base) this).secret += x; }
  }
  static void run() { Sub s = new Sub(); s.f(1); s.f(-6); }
}

// holds
class AlsoOnALibraryMethod {
  //@ also requires other == null; ensures !\result;
  @Override public boolean equals(Object other) { return other != null; }
  static void run() { new AlsoOnALibraryMethod().equals(""); }
}

// holds
class CallsFromClauses {
  final Map<Integer, Integer> map = new HashMap<>(Map.of(1, 2));
  //@ invariant size() == map.keySet().size() && Opened.of().hidden == 0 && \invariant_for(Opened.of());
  //@ ensures \result == size();
  /*@ pure @*/ int size() { return map.values().size(); }
  static void run() { new CallsFromClauses().size(); }
}

// `requires \invariant_for(o)`
class Opened {
  private /*@ spec_public @*/ int hidden;
  //@ invariant hidden == 0;
  static Opened of() { return new Opened(); }
  //@ requires \invariant_for(o);
  static void f(Opened o) {}
  static void run() { Opened o = of(); o.hidden++; f(o); }
}

// changes queue, but a clause must have no side effect.
class SideEffect {
  final Deque<Integer> queue = new ArrayDeque<>(List.of(1));
  //@ requires queue.poll() == 1; also requires true;
  void f() { if (queue.size() != 1) throw new AssertionError(); }
  static void run() { new SideEffect().f(); }
}

// is broken: the call changes n.
class NotPure {
  int n;
  public /*@ pure @*/ int next() { return n++; }
  static void run() { new NotPure().next(); }
}

// throws ArrayIndexOutOfBoundsException after f(): \old(a[0]) = 0
class ClauseThrows {
  final int[] a = {0};
  //@ ensures \old(a[0]) == 0 && a.clone().length > 0 ==> \old(a[1]) == 0;
  void f() { a[0] = 0; }
  static void run() { new ClauseThrows().f(); }
}

// `assert x < 2` (Cases.java:390) is false: x = 2.
class Assertions {
  static void run() {
    int calls = 0;
    if (calls > 0) //@ assert false;
      calls++;
    switch (calls) {
      case 0: //@ assume calls == 0;
        break;
      default: //@ unreachable;
    }
    IntConsumer c = x -> {
      //@ assert x < 2;
    };
    c.accept(1); c.accept(2);
  }
}

// is false: sum = 3, i = 3.
class LoopInvariantAtTheEnd {
  static void run() {
    int sum = 0, k = 0;
    //@ maintaining k <= 2;
    while (true) if (++k == 2) break;
    //@ loop_invariant k >= 0;
    do k--; while (k > 0);
    //@ loop_invariant sum < 3 || i < 0;
    //@ decreases 3 - i;
    for (int i = 0; i < 3; i++) sum++;
  }
}

// `ensures x > 3`
class AsFormattersLeaveIt {
  // @Override
  //@SuppressWarnings("all")
  // @param x a number
  // @author Zoë
  /* @return nothing */
  // @ requires x > 0
  // @     && x < 9;
  /* @ ensures x > 1; @ */
  /*
   * @ ensures x *
   * @   1 > 2; @
   */
  // @ensures x > 3;
  static void f(int x) { String s = "//@ ensures false;" + '"' + """
      /*@ assert false; @*/"""; }
  static void run() { f(4); f(3); }
}

// holds
class Unchecked {
  int x;
  String s = "";
  //@ public ghost int count = 0; // unchecked: a set of it
  //@ invariant count == 1; // unchecked: whose declaration is not checked
  //@ static ghost int total; // unchecked: not static
  //@ accessible \inv : x; // unchecked: accessible clauses
  //@ invariant (* x is even *); // unchecked: informal
  //@ invariant (\forall int i; i > 0; i < 0); // unchecked: i has no finite range
  //@ invariant (\forall Object o; o == null); // unchecked: o has no finite range
  //@ invariant \typeof(s) == \type(int); // unchecked: \typeof is not evaluated
  //@ invariant (\forall String t; s.contains(t); false); // unchecked: could not be turned into Java
  //@ constraint x == 9 for f; // unchecked: named methods
  //+KeY@ invariant false; // unchecked: a particular tool
  // @ensures that x >= 0 // unchecked: does not read as JML
  /** Javadoc isn't JML.
   * @requires y > 0 // unchecked: inside another comment
   */
  int y;
  //@ ensures false; // unchecked: model method
  //@ model int twice(int i) { return 2 * i; } // unchecked: a model
  //@ requires (* never *); // unchecked: informal
  //@ ensures false; // unchecked: its precondition
  //@ assignable x, s; // unchecked: its precondition
  //@ signals (Exception e) false; // unchecked: its precondition
  void f() {
    //@ set count = twice(1); // unchecked: whose declaration is not checked
    //@ loop_invariant false; // unchecked: for-each
    for (int i : new int[1]) {}
  }
  interface Step {
    //@ requires false; // unchecked: in the lambda at
    void take();
  }
  interface Sized {
    //@ ensures false; // unchecked: in Pack.size(), which implements it
    int size();
  }
  record Pack(int size) implements Sized {}
  static class Counter {
    int n;
    //@ constraint n >= \old(n); // unchecked: changes a field from outside
  }
  static void run() { new Unchecked().f(); Step s = () -> {}; s.take(); new Pack(1).size(); new Counter().n--; }
}

// holds
class ChangedInBrackets {
  static class Counter {
    int n;
    //@ constraint n >= \old(n); // unchecked: changes a field from outside
  }
  static void run() { (new Counter().n)--; }
}

// holds
class ProseIsNoClause {
  /**
   * @requires the list is sorted
   * @modifies this
   */
  // @pre nobody is waiting
  // @in charge of nothing
  static void run() {}
}

// `post \result == 1` (Cases.java:
class SpacedSynonym {
  // @post \result == 1;
  static int f() { return 0; }
  static void run() { f(); }
}

// is broken: the call throws IllegalStateException. A contract allows
class PlainContractForbidsThrowing {
  //@ requires true;
  static void f() { throw new IllegalStateException(); }
  static void run() { try { f(); } catch (IllegalStateException e) {} }
}

// holds
class Signals {
  int tries;
  /*@ signals (IllegalArgumentException e) x < 0 && tries == \old(tries) + 1 && e.getMessage() == null;
    @ signals (IllegalStateException) false;
    @ signals (Throwable any) any instanceof RuntimeException;
    @ signals_only ArithmeticException, IllegalArgumentException;
    @ ensures x >= 0;
    @*/
  void f(int x) { tries++; if (x < 0) throw new IllegalArgumentException(); }
  static void run() { new Signals().f(1); try { new Signals().f(-1); } catch (IllegalArgumentException e) {} }
}

// is false after f(): x = 0.
class FalseSignals {
  //@ signals (RuntimeException e) x < 0;
  static int f(int x) { return 1 / x; }
  static void run() { try { f(0); } catch (ArithmeticException e) {} }
}

// `signals_only IllegalStateException` (Cases.java:
class FalseSignalsOnly {
  //@ signals_only IllegalStateException;
  static int f(int x) { return 1 / x; }
  static void run() { try { f(0); } catch (ArithmeticException e) {} }
}

// holds
class Frames {
  static class Peer { long stamp; int seen; }
  int n; final int[] a = new int[4]; final Peer peer = new Peer(); Peer absent;
  final List<Integer> list = new ArrayList<>(); final Map<Integer, Integer> map = new HashMap<>();
  //@ assignable \nothing;
  Frames() { n = 1; }
  //@ assignable n, a[n], absent.stamp;
  //@ assignable a[2..3];
  void indexAtEntry() { a[n] = 1; n = 0; a[2] = a[3] = 5; }
  //@ assignable this.peer.stamp, a[*], list, out.*;
  void parts(Peer out) { peer.stamp++; a[0]++; list.add(1); out.seen++; map.keySet(); }
  //@ requires n == 0; assignable \nothing; also requires n != 0; assignable \everything;
  int[] fresh() { int[] own = {0}; own[0] = 1; if (n != 0) n++; return own; }
  class Inner { /*@ assignable n; @*/ void f() { n++; } }
  static void run() { Frames f = new Frames(); f.indexAtEntry(); f.parts(new Peer()); f.fresh(); f.new Inner().f(); f.fresh(); }
}

// is broken: the call changes element 1 of a.
class OtherElement {
  final int[] a = new int[2];
  //@ assignable a, a[i];
  void f(int i) { a[i + 1] = 1; }
  static void run() { new OtherElement().f(0); }
}

// is broken: the call changes stamp.
class FieldOfAPart {
  final Frames.Peer peer = new Frames.Peer();
  final List<Frames.Peer> peers = new ArrayList<>(List.of(peer));
  //@ assignable peer, peers;
  void f() { peer.stamp++; }
  static void run() { new FieldOfAPart().f(); }
}

// is broken: the call changes list.
class UnlistedCollection {
  int n; final List<Integer> list = new ArrayList<>();
  //@ behavior assignable n;
  void f() { list.add(n); throw new IllegalStateException(); }
  static void run() { try { new UnlistedCollection().f(); } catch (IllegalStateException e) {} }
}

// is broken: the loop changes element 1 of
class LoopFrame {
  static void run() {
    int[] a = new int[2];
    //@ loop_invariant true;
    //@ assignable a[0];
    outer: for (int i = 0; i < 2; i++) { a[i] = 1; if (i == 1) break outer; }
  }
}

// A turn takes it from 2 to 2, but must lower it
class MeasureThatStays {
  static void run() {
    for (int again = 0; again < 2; again++)
      //@ decreases 1 - i;
      for (int i = 0; i < 2; i++) {}
    //@ decreases 2 - i / 2;
    for (int i = 0; i < 3; i++) {}
  }
}

// holds
class Ghost {
  //@ public ghost int calls = 0, last;
  //@ ghost List<Integer> history = new ArrayList<>();
  //@ spec_public ghost long[] counts = new long[2];
  int sum;
  //@ invariant calls == history.size() && sum == (\sum int x : history; x) && counts[0] + counts[1] == calls;
  //@ ensures calls == \old(calls) + 1 && last == x;
  //@ assignable sum, calls, last, history, counts[*];
  void add(int x) {
    //@ ghost int before = sum;
    sum += x;
    //@ set calls++; set this.last = sum - before; set history.add(x); set counts[x % 2] += 1;
  }
  static void run() { Ghost g = new Ghost(); g.add(1); g.add(2); }
}

// is false after tick(): ticks = 1, time = 2.
class FalseOfAGhost {
  //@ ghost int ticks;
  long time;
  //@ invariant ticks == time;
  void tick() { time += 2; /*@ set ticks = ticks + 1; @*/ }
  static void run() { new FalseOfAGhost().tick(); }
}

// changes real, but a clause must have no side effect.
class SetThroughAnAlias {
  final int[] real = {0};
  //@ ghost int[] alias = real;
  void f() { /*@ set alias[0] = 1; @*/ if (real[0] != 0) throw new AssertionError(); }
  static void run() { new SetThroughAnAlias().f(); }
}

// is false after down(): calls = -1.
class NameOfAnothersGhost {
  int calls;
  //@ invariant calls >= 0;
  void down() { calls--; }
  static void run() { new NameOfAnothersGhost().down(); }
}

// is false on calling f(): name = null.
class NonNull {
  /*@ non_null @*/ String own = "";
  /*@ non_null @*/ String f(/*@ non_null @*/ String name) { return own; }
  static void run() { new NonNull().f(""); new NonNull().f(null); }
}

// is false after clear(): own = null.
class NonNullField {
  private /*@ non_null @*/ String own = "";
  void clear() { own = null; }
  static void run() { new NonNullField().clear(); }
}

// holds
class ModifierOfAConstructor {
  int n;
  //@ invariant n == 1;
  public /*@ helper @*/ ModifierOfAConstructor(int start) { n = start; }
  static void run() { new ModifierOfAConstructor(0); }
}

// holds
class ACallInAClauseIsJavas {
  //@ ensures \result == Math.abs(x);
  static int f(int x) { return Math.abs(x); }
  static void run() { f(Integer.MIN_VALUE); }
}

// is broken: the call changes n.
class ParameterHidesAField {
  int n;
  //@ assignable n;
  void put(int n) { this.n = n; }
  static void run() { new ParameterHidesAField().put(1); }
}

// holds
class LoopOverALateArray {
  static void run() {
    int[] late;
    late = new int[1];
    //@ assignable \nothing; // unchecked: changes through late
    for (int i = 0; i < 1; i++) late[0] = 1;
  }
}
