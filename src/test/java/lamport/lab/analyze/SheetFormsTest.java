package lamport.lab.analyze;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import lamport.Cli;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * One execution, written in many ways. Each process has two events, and a message links the second
 * ones.
 */
class SheetFormsTest extends Analyzing {
  private static final String EVENTS = "P: a b/Q: c d/b -> d/";

  @ParameterizedTest
  @ValueSource(
      strings = {
        "P computes/P sent m to Q/Q executes an instruction/Q gets m",
        "P does local work/P broadcasts m/Q has an internal event/Q received m from P",
        "P local event/P sends message m1 to Q/Q computes x/Q receives message m1",
        "P instruction/P sends a message to Q/Q step/Q receives the message from P",
        "P local/P sends to Q/Q local/Q receives from P",
        "P local/P sends m to all/Q local/Q receives m",
        "P: computes/P: sent m/Q: computes/Q: gets m",
        "P: local, send m to Q/Q: compute, receive m",
        "P: internal send(m)/Q: internal recv(m)",
        "P: a, s(m)/Q: c, r(m)",
        "P:/  local/  send m to Q/Q:/  local/  receive m",
        "a: P computes/b: P sends m to Q/c: Q local/d: Q receives m",
        "Process 1: a b/Process 2: c d/b -> d",
        "P: a b/Q: c d/b sends m to Q/d receives m",
        "P: a b/Q: c d/b sends to d",
        "P: a b/Q: c d/b sends m to d",
        "P: a b/Q: c d/d receives from b",
        "P: a b/Q: c d/m1 from b to d",
        "P: a -> b/Q: c -> d/m1: b -> d",
        "P = {a, b}/Q = {c, d}/d <- b",
        "P: a then b/Q: c and d/b --m--> d",
        "P: a b/Q: c d/a -> b -> d (hello)",
        "P: a send1/Q: c recv1",
        "P: a sendA/Q: c recvA",
        "Assume that clocks start at 0 and tick by 1/P thinks, P sends m/Q waits; Q receives m",
        "Step 1: P idle/Step 2: P sends m/Step 3: Q updates x/Step 4: Q receives m",
        "P local/P sends m/Q local/Q receives m/Q: q2=3",
        "P does something/P sends a request to Q/Q local/Q receives the request",
        "P local/P send(m, Q)/Q local/Q recv(m, P)",
        "P: a, b (send m)/Q: c (local) d (receive m)",
        "P: a (local) b (send)/Q: c (local) d (receive)/b -> d",
        "P: a=? b=__/Q: c= d=/Messages: (b, d)",
        "P: step=1 sent/Q: got ack/sent -> ack, step -> sent, got -> ack",
        "P: local/P: Send work/Q: local/Q: Receive work",
        "P: a s_m/Q: c r_m",
        "Lab work/1. Question: find the stamps/- **P:** a b/- **Q:** c d/---/Messages/* `b -> d`",
        "P:,a,b,,/Q:,c,d,,/,,,,/\"b -> d\",,,,",
        "HW3 work/P: a b/Q: c d/b -> d/Name: Some One"
      })
  void eventsAndMessagesReadTheSame(String lines) {
    JsonNode json = analyze(lines.replace('/', '\n'), "--json").json();
    assertThat(json.findValues("vector")).hasToString("[[1,0], [0,1], [2,0], [2,2]]");
  }

  /** Each claims 2 for the receipt, or (0,2), and is right in all else. */
  @ParameterizedTest
  @ValueSource(
      strings = {
        "P: a [1,0] b [2,0]/Q: c (0,1) d <0,2>/b -> d",
        "P: a(1) b(2)/Q: c(1) d(2)/b -> d",
        "P: a:1, b:2/Q: c 1, d 2/b -> d",
        "P local 1/P sends m to Q 2/Q local 1/Q receives m 2",
        "P local (t=1)/P sends m at time 2/Q local at 1/Q receives m, LC=2",
        "P local: [1 0]/P sends m: [2 0]/Q computes: [0 1]/Q receives m: [0 2]",
        EVENTS + "a 1/b: 2/c -> 1/d @2",
        EVENTS + "C(a) = 1, C(b) = 2, L(c)=1/V(d) = (0,2)",
        EVENTS + "Lamport timestamps: a=1 b=2 c=1 d=2",
        EVENTS + "Answer:/P: a=1 b=2/Q: c=1 d=2",
        EVENTS + "Vector clocks/P: (1,0) (2,0)/Q: (0,1) (0,2)",
        EVENTS + "P: 1 2/Q: 1, 2",
        EVENTS + "| Event | Stamp |/|---|---|/| a | 1 |/| b | 2 |/| c | 1 |/| d | 2 |",
        EVENTS + "event,stamp/a,1/b,2/c,1/d,2"
      })
  void aClaimIsMarkedHoweverItIsWritten(String lines) {
    JsonNode json = analyze(lines.replace('/', '\n'), "--json").json();
    assertThat(json.findValue("claims").asInt()).isEqualTo(4);
    assertThat(json.findValuesAsText("event")).singleElement().isIn("d", "q2");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          P sends m to Q/Q delivers m                 | 2 | cannot read
          - P locl/- P local                          | 1 | cannot read
          R dances/P local                            | 1 | cannot read
          Carol dances [0,1]/P local                  | 1 | cannot read
          P local/P ticks every 5                     | 2 | cannot read
          P's clock runs at rate 4/P local            | 1 | cannot read
          P local; Q sends m quickly                  | 1 | cannot read 'P local; Q sends m quickly'
          P: s1/Q: r1/R: r1b                          | 3 | which send r1b receives
          P local/Q reads x                           | 2 | cannot read
          P sends m/Q receives m and sends n          | 2 | cannot read
          P sends m/Q: receives m and sends n         | 2 | cannot read
          P sends m/Q receives m with timestamp 1     | 2 | cannot read
          P: sends m quickly/Q: receives m            | 1 | cannot read
          P sends to Q/P sends to Q/Q receives from P | 3 | a name of its own
          P: send m to Q, a/Q: receive m              | 1 | no process a
          P: s1 r2/Q: r1 s3                           | 1 | which send r2 receives
          P: s1 r1/Q: s2 r2                           | 1 | which send r1 receives
          Q1: Find the stamps/P: a b                  | 1 | may be a title
          Source: Lamport (1978)/P: a b               | 1 | may be a title
          P: a b/P: 1 2 3                             | 2 | 3 stamps
          P: a b/Q: c/a 1 0                           | 3 | two stamps
          P: a/Q: b/P -> Q                            | 3 | P is a process
          b sends m/P: a b/Q receives m               | 1 | b is an event on line 2
          """)
  void whatCouldBeMisreadIsRefused(String lines, int line, String cause) {
    assertRefused(analyze(lines.replace('/', '\n')), line, cause);
  }

  @Test
  void eventsOfRAndSAreNoReceiptsAndSends() {
    Cli result = analyze("R: r1 r2\nS: s1 s2", "--json");
    assertThat(result.json().get("orderedPairs").asInt()).isEqualTo(2);
    assertThat(result.err()).contains("no message is received");
  }

  @Test
  void arrowsOutrankNames() {
    Cli result = analyze("P: s1 s2\nQ: r1 r2\ns2 -> r1", "--json");
    assertThat(stamps(result)).contains("r1 3 [2,1]");
    assertThat(result.err()).contains("no arrow leads to r2");
  }

  @Test
  void aMessageMayGoToSeveralAndANameBeUsedAgain() {
    String round = "P sends m to Q and R\nQ receives m\nR receives m\n";
    assertThat(stamps(analyze(round + round, "--json"))).endsWith("q2 3 [2,2,0]", "r2 3 [2,0,2]");
    assertThat(stamps(analyze("P: a\nQ: b\nR: c\na -> b, c", "--json"))).endsWith("c 2 [1,0,1]");
  }
}
