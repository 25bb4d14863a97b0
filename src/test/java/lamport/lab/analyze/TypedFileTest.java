package lamport.lab.analyze;

import static org.assertj.core.api.Assertions.assertThat;

import lamport.Cli;
import lamport.Fixtures;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class TypedFileTest extends Analyzing {
  @ParameterizedTest
  @ValueSource(
      strings = {
        "A: a1 a2\nB: b1 b2\na2 -> b2\n",
        "\uFEFFA: a1 a2\r\n\r\nB: b1 b2 \r\nA2->B2",
        "A: a1 a2\rB: b1 b2\ra2 --> b2\r",
        "Homework 3\nName: Some One\n=====\n\nA:\ta1, a2\nB :\u00a0b₁; b2.\nMessages: a2→b2.",
        "a2 -> b2: hello # the only one\nProcess A: a1\nB: b1 b2\na: a2 // goes on",
        "B local\nB receives m\nA local\nA sends m\n",
        "processes: A, B\n1. A: internal\n2. A: SEND m1 to b\n3. B: local\n4. B: recv M1 from A",
        "A: a1=1 a2 = 2 (2,0)\nB: b1=[0, 1] b2\na2 -> b2\nb2 = 3 <2 2>"
      })
  void theWaysPeopleTypeItReadTheSame(String text) {
    Cli result = analyze(text, "--json");
    assertThat(stamps(result))
        .containsExactly("a1 1 [1,0]", "b1 1 [0,1]", "a2 2 [2,0]", "b2 3 [2,2]");
    assertThat(result.status()).isZero();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          A: a1 a2/B: b1 b2/a2 -> b1/b2 -> a1   | 4 | a2 -> b1 (line 3), b2 -> a1 (line 4)
          A: a1 a2/a2 -> a1                     | 2 | form a cycle
          P a=1 b=7/Q: c=1 d=2                  | 1 | cannot read
          A: a1/a1 -> a1                        | 2 | form a cycle
          A: a1/B: b1/C: c1/c1->b1/b1->c1/c1->a1| 5 | itself: c1 -> b1 (line 4), b1 -> c1 (line 5)
          A: a1/B: b1/a9 -> b1                  | 3 | a receipt with no send
          A sends m/B receives n                | 2 | a receipt with no send
          A sends m to C/B receives m           | 2 | no line sends m to B
          A sends m/A sends m/B receives m      | 3 | is sent on lines 1 and 2
          A: a1/B: A1                           | 2 | already an event a1, on line 1
          A: a1/what now                        | 2 | cannot read 'what now'
          A locl/A local                        | 1 | cannot read
          A: a1 a2!/B: b1                       | 1 | cannot read
          A: send!/B: b1                        | 1 | cannot read
          A: a1=-1                              | 1 | cannot read
          Topic: logical clocks/A: a1           | 1 | may be a title
          A: a1=(1)/B: b1                       | 1 | an entry for each of A, B
          A: a1=1/a1=2                          | 2 | another stamp on line 1
          """)
  void aMistakeIsReportedWithItsLine(String lines, int line, String cause) {
    assertRefused(analyze(lines.replace('/', '\n')), line, cause);
  }

  @Test
  void aSheetThatIsHalfFilledInSaysSo() {
    assertThat(analyze("A: a1=1 a2 a3").out()).contains("Nothing is claimed for 2 events");
    assertThat(analyze("A: a1=1 a2=(2)").out()).doesNotContain("Nothing is claimed");
  }

  @Test
  void aSheetIsMarkedWithEachSlipNamedOnce() {
    Cli result =
        analyze(
            """
            P: p1=1 p2=2 p3=3 p4=6
            Q: q1=0 q2=2 q3=3 q4=4 q5=5 q6=9 q7=7
            R: r1=1 r2=2 r3=3 r4=4
            p1 -> q2, q1 -> p2, q1 -> r4, q4 -> r3, q5 -> p4, r2 -> q7
            p4 = (4,5,0)
            q7 = (1,7,0)
            """);
    assertThat(result.status()).isEqualTo(1);
    Fixtures.assertMatchesExpected(
        "analyze/marks", result.out().substring(result.out().indexOf("105 pairs")));
  }

  @Test
  void listedProcessesKeepTheirOrderAndOthersGoByName() {
    assertThat(analyze("P10 local\nP2 local\nZ: z1\nA: a1").out()).contains("(Z, A, P2, P10)");
  }

  @Test
  void aMessageMayBeReceivedTwiceOrNever() {
    Cli result = analyze("A sends m\nB receives m\nB receives m\nB sends n to A", "--json");
    assertThat(stamps(result))
        .containsExactly("a1 1 [1,0]", "b1 2 [1,1]", "b2 3 [1,2]", "b3 4 [1,3]");
  }
}
