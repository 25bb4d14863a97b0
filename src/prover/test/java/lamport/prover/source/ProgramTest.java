package lamport.prover.source;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.util.List;
import lamport.io.BadInput;
import lamport.prover.InputText;
import lamport.prover.Place;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What KeY cannot read, would skip, or would take on trust is refused, with its line. */
class ProgramTest {
  @ParameterizedTest
  @CsvSource(
      delimiterString = " :: ",
      quoteCharacter = '`',
      textBlock =
          """
          int f( { }                                                :: does not compile
          int f() { return "one"; }                                 :: incompatible types
          java.util.List<String> names;                             :: generics
          java.util.ArrayList raw;                                  :: generics
          record Pair(int a) {}                                     :: records
          enum Kind { A }                                           :: enums
          Runnable r = () -> {};                                    :: lambdas
          A() { var x = 1; }                                        :: var
          int x = switch (1) { default -> 2; };                     :: switch
          A(int x) { switch (x) { case 1, 2: break; } }             :: switch
          boolean b = this instanceof Runnable r;                   :: patterns
          interface I { /*@ pure @*/ default int f() { return 1; } } :: default
          class Inner {}                                            :: static nested class
          java.util.Random random;                                  :: java.util.Random
          long x = Math.addExact(1L, 2L);                           :: Math.addExact
          int x = Integer.parseInt("x");                            :: Integer.parseInt
          double half = 0.5;                                        :: floating point
          Integer boxed = 1;                                        :: boxed
          String s = "" + this;                                     :: toString
          A() { System.out.println(); }                             :: output
          static int[] table;                                       :: never null
          static final String[] NAMES = new String[1];              :: never null
          void f() { /*@ assume false; @*/ }                        :: on trust
          /*@ axiom false; @*/                                      :: on trust
          /*@ ensures_free false; @*/ void f() {}                   :: on trust
          /*@ requires_free false; @*/ void f() {}                  :: on trust
          /*@ invariant_free false; @*/                             :: on trust
          /*@ model int m; @*/                                      :: on trust
          /*@ static invariant false; @*/                           :: on trust
          interface I { /*@ invariant false; @*/ }                  :: on trust
          /*@ constraint false; @*/                                 :: ignored by KeY
          /*@ code_bigint_math @*/ void f() {}                      :: Java's integers
          /*@ spec_java_math @*/ void f() {}                        :: Java's integers
          /*@ ensure false; @*/ void f() {}                         :: no clause starts with 'ensure'
          /*@ ensures false @*/ void f() {}                         :: ';' expected
          /*@ diverges 1 > 0; @*/ void f() {}                       :: a case of its own
          /*+OPENJML@ ensures false; @*/ void f() {}                :: would skip
          /** @ensures false; */ void f() {}                        :: would skip
          /*@ ensures false; @*/ int field;                         :: right before a method
          /*@ ensures false; @*/                                    :: right before a method
          /*@ ensures false; invariant true; @*/ void f() {}        :: would skip ensures
          public /*@ ensures false; @*/ void f() {}                 :: would skip ensures
          void f() /*@ ensures false; @*/ {}                        :: would skip ensures
          void f() { /*@ ensures false; @*/ return; }               :: inside a body
          void f() { /*@ invariant false; @*/ }                     :: inside a class
          void f() { /*@ loop_invariant false; @*/ return; }        :: right before its loop
          void f(boolean b) { if (b) /*@ assert false; @*/ return; } :: would skip assert
          void f(int x) { switch (x) { case 1: /*@ assert false; @*/ break; } } :: add braces
          /*@ ensures (* right *); @*/ void f() {}                  :: informal description
          ///@ ensures false;                                       :: inside another comment
          void f() { /*@ loop_invariant false; @*/ do {} while (false); } :: first turn
          int[] a = {}; /*@ ghost int[] g = a; @*/ void f() { /*@ set g[0] = 1; @*/ } :: an array
          int f() { return 1; } /*@ ghost int g = f(); @*/          :: part of the Java
          void f() { /*@ non_null @*/ int[] a = null; }             :: would skip non_null
          { /*@ assert false; @*/ }                                 :: would skip assert
          /*@ exceptional_behavior ensures false; @*/ void f() {}   :: would skip ensures
          """)
  void isRefused(String member, String complaint) {
    assertThatThrownBy(() -> read("class A {\r\n\r\n" + member + "\r\n}"))
        .isInstanceOf(BadInput.class)
        .hasMessageContainingAll("A.java:3: ", complaint);
  }

  @Test
  void aFormattedCommentIsJmlAndAPlainOneIsNot() throws IOException {
    Program program =
        read(
            """
            class A {
              // @author Ada
              // @ requires x > 0;
              /* @ ensures x > 1; @*/
              // @ensures x > 2;
              // @post x > 3;
              // //@ ensures x > 4;
              @Deprecated
              void f(int x) { String s = "//@ assume false;"; }
            }""");

    assertThat(program.methods().get("A.f(int)").cases().get(0).clauses())
        .extracting(clause -> Place.of(clause).line() + " " + clause.text)
        .containsExactly("3 requires x > 0", "4 ensures x > 1", "5 ensures x > 2", "6 post x > 3");
    assertThat(program.sources().get(0).text())
        .hasLineCount(10)
        .doesNotContain("Deprecated", "// @");
  }

  @Test
  void aMethodThatNoProofNeedsMayUseAnyJava() throws IOException {
    Program program =
        read(
            "import java.util.stream.*; class A { public static void main(String[] a) { var s = Stream.of(a); s.forEach(x -> System.out.println(x)); } }");

    assertThat(program.leftOut()).containsExactly("A.main");
    assertThat(program.sources().get(0).text()).doesNotContain("main", "import");
  }

  @Test
  void theModelIsTrustedOnlyAsItIsShipped() throws IOException {
    InputText user = new InputText("A.java", "class A { lamport.model.TotalOrder order; }");
    InputText ids = new InputText("Ids.java", InputText.resource("model/ProcessIds.java").text());

    assertThat(Program.read(List.of(user)).classes().get("lamport.model.TotalOrder").isTrusted())
        .isTrue();
    assertThat(Program.read(List.of(user, ids)).classes().values())
        .hasSize(3)
        .noneMatch(Program.ProgramClass::isTrusted);
  }

  private static Program read(String source) throws IOException {
    return Program.read(List.of(new InputText("A.java", source)));
  }
}
