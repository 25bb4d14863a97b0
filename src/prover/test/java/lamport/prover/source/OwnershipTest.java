package lamport.prover.source;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.List;
import lamport.prover.InputText;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Which invariants only their own object can make false. */
class OwnershipTest {
  private static final String SLOT =
      "final class Slot { int stamp; void set(int s) { stamp = s; } /*@ pure @*/ int get() { return stamp; } }";
  private static final String CELLS =
      "private final int[] a = new int[1]; /*@ invariant a[0] >= 0; @*/ ";
  private static final String SLOTS =
      "private final Slot[] s = {new Slot(), new Slot()}; /*@ invariant s[0].stamp >= 0; @*/ ";

  @ParameterizedTest
  @CsvSource(
      delimiterString = " :: ",
      textBlock =
          """
          CELLS int[] cells() { return a; }                                    :: gets out
          CELLS int[] cells(boolean b) { int[] c = b ? a : null; return c; }   :: gets out
          CELLS void give(int[][] out) { out[0] = a; }                         :: gets out
          CELLS static int[] same(int[] x) { return x; } int[] f() { return same(a); } :: gets out
          CELLS private int[] own() { return a; } int[] f() { return own(); }  :: gets out
          CELLS static void spoil(A o) { int[] b = o.a; b[0] = -1; }           :: from outside
          CELLS static void clear(int[] x) { x[0] = -1; } void f(A o) { clear(o.a); } :: from outside
          CELLS public static void main(String[] x) { java.util.Arrays.fill(new A().a, -1); } :: gets out
          CELLS Object copy() throws Exception { return super.clone(); }       :: clone
          CELLS A(A[] all) { all[0] = this; }                                  :: unfinished A
          SLOTS Slot first() { for (Slot one : s) return one; return null; }   :: gets out
          SLOTS void put(Slot given) { s[0] = given; }                         :: others may have
          SLOTS Slot make() { Slot one = new Slot(); s[0] = one; return one; } :: gets out
          SLOTS void f(A o) { o.s[0].set(-1); }                                :: from outside
          SLOTS void f(A o) { s[0] = o.s[0]; }                                 :: others may have
          private int[] a; A(int[] given) { a = given; } /*@ invariant a[0] >= 0; @*/ :: others may have
          private Slot[] s; A(Slot[] given) { s = given; }                     :: reads s[*]
          final Slot s = new Slot(); /*@ invariant s.stamp >= 0; @*/           :: s is not private
          private Slot s; A(Slot t) { s = t; } /*@ invariant s.get() >= 0; @*/ :: reads s.stamp
          private Slot s; A(Slot t) { s = t; } /*@ pure @*/ boolean ok() { Slot u = s; return u.get() > 0; } /*@ invariant ok(); @*/ :: reads s.stamp
          static int n; /*@ invariant n >= 0; @*/                              :: static
          static int n; static /*@ pure @*/ int get() { return n; } /*@ invariant A.get() >= 0; @*/ :: static
          static final int[] T = new int[1]; /*@ invariant T[0] == 0; @*/      :: static
          /*@ invariant (\\forall Slot s; s.stamp >= 0); @*/                   :: every Slot
          /*@ nullable @*/ A next; /*@ pure @*/ int size() { return next == null ? 0 : next.size(); } /*@ invariant size() == 0; @*/ :: no fixed end
          /*@ ghost int g; invariant g == 0; @*/ static void f(A o) { /*@ set o.g = 1; @*/ } :: the set at
          /*@ ghost int[] g; invariant g[0] == 0; @*/                          :: a ghost does not own
          int n; /*@ invariant n >= 0; @*/ /*@ ensures !\\invariant_for(o); @*/ static void f(A o) { o.n = -1; } :: from outside
          static class B { int n; private void low() { n = -1; } void f(B o) { o.low(); } } static class C extends B { /*@ invariant n >= 0; @*/ } :: from outside
          """)
  void aBreachIsNamedWithItsCause(String members, String cause) throws IOException {
    assertThat(breachesOf(members)).singleElement().asString().contains(cause);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "CELLS void inc() { a[0]++; } int other(A o) { return o.a[0]; } public String toString() { return java.util.Arrays.toString(a); }",
        "CELLS static void clear(int[] x) { x[0] = 0; } void f() { int[] b = a; clear(b); } int[] copy() { return a.clone(); }",
        "CELLS private int[] own() { return a; } int f() { return own()[0]; }",
        "SLOTS void f() { s[0] = s[1]; s[1] = new Slot(); s[1].set(2); for (Slot one : s) one.stamp++; }",
        "int[] a = new int[1]; /*@ invariant a[0] >= 0; @*/ void f(int[] x) { a[0] = x[0]; }",
        "private int[] a; /*@ invariant a[0] >= 0; @*/ A(int[] x) { a = copy(x); } static int[] copy(int[] x) { int[] c = new int[1]; c[0] = x[0]; return c; }",
        "private int[] a; /*@ invariant a.length == 2; @*/ A(int[] x) { a = x; } int[] f() { return a; }",
        "static class M { int t; M(int t) { this.t = t; } } M m; A(M x) { m = x; } /*@ invariant m.t > 0; @*/",
        "static final int MOST = 3; int n; /*@ invariant n <= MOST && n <= Integer.MAX_VALUE; @*/",
        "int n; /*@ invariant n >= 0; @*/ /*@ ensures \\invariant_for(o); @*/ static void f(A o) { o.n = 0; }",
        "lamport.model.LamportClock c; A(lamport.model.LamportClock x) { c = x; } /*@ invariant \\invariant_for(c); @*/",
        "/*@ nullable @*/ lamport.model.MutexRules r; static void clear(long[] x) { x[0] = 0; }",
        "private lamport.model.LamportClock c = new lamport.model.LamportClock(); /*@ invariant c.time < 9; @*/ void f() { c.tick(); }"
      })
  void whatIsOwnedOrConstantMayBeRead(String members) throws IOException {
    assertThat(breachesOf(members)).isEmpty();
  }

  @Test
  void theModelOwnsWhatItsInvariantsRead() throws IOException {
    List<InputText> model =
        ProverLibrary.PROVED.stream().map(path -> InputText.resource("model/" + path)).toList();
    assertThat(Program.read(model).classes().values())
        .allSatisfy(type -> assertThat(type.ownership().breach()).isEmpty());
  }

  private static List<String> breachesOf(String members) throws IOException {
    String source =
        "class A { " + members.replace("CELLS", CELLS).replace("SLOTS", SLOTS) + " }\n" + SLOT;
    return Program.read(List.of(new InputText("A.java", source))).classes().values().stream()
        .flatMap(type -> type.ownership().breach().stream())
        .toList();
  }
}
