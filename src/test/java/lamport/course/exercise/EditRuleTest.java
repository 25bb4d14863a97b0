package lamport.course.exercise;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Set;
import lamport.Fixtures;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Which changes to a starter are the student's to make. */
class EditRuleTest {
  private static final ProofExercise CONTRACT = (ProofExercise) Assignment.named("contract");
  private static final Exercise INVARIANT = Exercise.named("invariant");

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      return true; // TODO      | return s.process(0).clock >= 0;
      private long clock;       | private /* mine */ long~~clock ; // a comment
      private long clock;       | private long clock; static long stamp(Message m) { return m.stamp(); }
      private long clock;       | private long clock; static final int NONE = -1; record Pair(int a, int b) {}
      private long clock;       | private long clock; static final int NONE = -1; int best = NONE, low = Integer.MIN_VALUE; boolean[] seen = new boolean[2 * 8]; Object none = java.util.List.of();
      private long clock;       | private long clock; public static void main(String[] a) {}
      private long clock;       | private long clock; final Map<Integer, Long> latest = new java.util.TreeMap<>();
      private long clock;       | /*@ invariant clock >= 0; @*/ private long clock;
      private long clock;       | private long clock; public String toString() { return "" + clock; }
      import java.util.HashMap; | import java.util.*; import java.util.stream.IntStream;
      import java.util.HashMap; | package hw; import java.util.HashMap;
      public class              | @lamport.model.Promises("I") public class
      """)
  void whatCannotChangeTheAlgorithmIsAllowed(String old, String edit) {
    assertThat(breach(INVARIANT, old, edit)).isNull();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      heard.clear();            | ;                                                   | Mine.java:65: release is changed; only explains may change
      private long clock;       | private long clock = 5;                             | clock is changed
      private long clock;       | private long clock; long more = clock++;            | more is added
      private long clock;       | private long clock; long[] more = {tick()};         | more is added, with an initial value that runs code
          private long clock;       | private long clock; { clock = 3; }                  | an initializer is added
      private long clock;       | private long clock; Mine() { this(0, 2); }          | Mine is added
      private long clock;       | private long clock; public boolean mayRequest() { return false; } | mayRequest is added
      private long clock;       | private long clock; private boolean isFirst(Object p) { return true; } | isFirst is added
      private long clock;       | private long clock; static class Math {}            | Math is added
      private long clock;       | private long clock; static Mine Math;               | Math is added
      private long clock;       | ;                                                   | clock is missing
      public class              | class Math {} public class                          | Math is added
      private long clock;       | private long clock; class Hook { Hook() { clock = 3; } } Hook hook = new Hook(); | hook is added
      class Mine                | class Mine extends Base                             | the heading of Mine is changed
      long stamp) {}            | long stamp) { public long stamp() { return 0; } }   | Message is changed
      import java.util.HashMap; | import mine.HashMap;                                | HashMap does not mean what
      import java.util.HashMap; | import mine.*;                                      | HashMap does not mean what
      import java.util.HashMap; | import java.util.HashMap; import mine.Math;         | Math does not mean what
      """)
  void everyOtherChangeIsNamed(String old, String edit, String breach) {
    assertThat(breach(INVARIANT, old, edit)).contains(breach);
  }

  @Test
  void aClassInAnotherFileCannotHideOneOfTheJdk() {
    StarterCode starter = INVARIANT.starter();
    String text = starter.named("Mine");

    assertThat(
            INVARIANT.edits().breachBy(starter, work(text, "Mine", "Mine$Kind", "Helper"), false))
        .isNull();
    assertThat(INVARIANT.edits().breachBy(starter, work(text, "Mine", "Math"), false))
        .contains("Math does not mean");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      //@ ensures true;      | /*@ requires time < 9; // keeps the invariant~@ ensures time > 0; @*/ |
      //@ assignable time;   | /*@ assignable~  @ time ; @*/                   |
      //@ assignable time;   | // @ assignable time;                           |
      //@ ensures true;      | //@ invariant time < 9;~//@ ensures true;       | invariant is added
      public long tick       | public /*@ ghost int g; @*/ long tick           | ghost is added
      time >= 0;             | time == 0;                                      | invariant is changed
      time = time + 1;       | time = time + 2;                                | tick is changed
      //@ requires time < Long.MAX_VALUE - 1; | //@ requires false;            | twoEvents is changed
      //@ assignable time;   | // assignable time;                             | twoEvents is changed
      //@ assignable time;   | //-KeY@ assignable time;                        | twoEvents is changed
      return receive(sent);  | /*@ assume false; @*/ return receive(sent);     | oneReceipt is changed
      /*@ spec_public @*/    | /*@ spec_protected @*/                          | time is changed
      public class           | public final class                              | the heading of Mine is changed
      public class           | public /*@ pure @*/ class                       | the heading of Mine is changed
      """)
  void onlyTheNamedContractsMayChange(String old, String edit, String breach) {
    String found = breach(CONTRACT, old, edit);

    if (breach == null) {
      assertThat(found).isNull();
    } else {
      assertThat(found).contains(breach, "only the JML of time, tick, receive may change");
    }
  }

  @Test
  void theSolutionKeepsToItsContracts() {
    String text =
        Fixtures.read(Fixtures.ROOT.resolve("src/prover/test/resources/solutions/contract.java"));

    assertThat(
            CONTRACT
                .edits()
                .breachBy(CONTRACT.starter(), work(text.replace("Starter", "Mine")), true))
        .isNull();
  }

  /** A tilde in the edit is a line break. The work has the line ends of Windows. */
  private static String breach(Assignment exercise, String old, String edit) {
    String text = exercise.starter().named("Mine");
    assertThat(text).contains(old);
    String edited = text.replace(old, edit.replace('~', '\n')).replace("\n", "\r\n");
    return exercise
        .edits()
        .breachBy(exercise.starter(), work(edited), exercise instanceof ProofExercise);
  }

  private static EditRule.Work work(String text, String... classes) {
    return new EditRule.Work("Mine.java", text, "Mine", Set.of(classes));
  }
}
