package lamport.lab.analyze;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import lamport.Cli;
import lamport.Fixtures;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What programs print. In the tables, ~ stands for a line break. */
class ProgramLogTest extends Analyzing {
  private static final String ASKS = "P1 sends REQUEST to P2~P2 got REQUEST from P1~";
  private static final String GRANTS =
      "P2 sends REPLY to P1~P1 got REPLY from P2~P1 enters the CS~";

  @ParameterizedTest
  @CsvSource({
    "prefixed-stamps.log, 6, Peer0:3, 1",
    "dated-vectors.log, 7, '', 0",
    "two-holders.log, 8, '', 1",
    "other-names.txt, 6, B3, 1"
  })
  void theSamplesGiveTheirResults(String name, int events, String faults, int status) {
    Cli result = Cli.run("analyze --json", Fixtures.RESOURCES.resolve("executions/" + name));
    assertThat(result.json().get("events").asInt()).isEqualTo(events);
    assertThat(String.join(" ", result.json().findValuesAsText("event"))).isEqualTo(faults);
    assertThat(result.status()).isEqualTo(status);
    assertThat(result.err()).isEmpty();
  }

  /** A send at 1, its receipt at # and an answer at 3. Right is 2, and 1 is a fault. */
  @ParameterizedTest
  @ValueSource(
      strings = {
        "[P1] clock=1 sent ping to P2~[P2] clock=# received ping from P1~[P2] clock=3 sent pong to P1",
        "2026-05-11T09:30:01.5Z INFO node-1 sent ping to 2 ts=1~2026-05-11T09:30:02Z INFO node-2 got ping from 1 msg_ts=1 local_clock=#~2026-05-11T09:30:02Z WARN node-2 sent pong to 1 ts=3",
        "[Alice] sends ping to Bob (LC: 1)~[Bob] receives PING(1) from Alice (LC: #)~[Bob] replies to Alice (LC: 3)",
        "09:30:01 P1 sent ping to P2, time 0 -> 1~09:30:01 P2 got ping, time 0 -> #~09:30:01 P2 sent pong to P1, time 3",
        "INFO P1 sends ping to P2 with timestamp 1~INFO P2 received ping from P1 with timestamp 1~INFO P2 updated clock to #~INFO P2 sends pong to P1 with timestamp 3",
        "{\"node\":1,\"event\":\"send\",\"to\":2,\"clock\":1}~{\"node\":2,\"event\":\"recv\",\"from\":1,\"ts\":1,\"clock\":#}~{\"node\":2,\"event\":\"send\",\"to\":1,\"clock\":3}",
        "INFO P1 sent ping to P2, LC = 1~INFO P2 got ping from P1, LC = max(0, 1) + 1 = #~INFO Process 2 replies to Process 1 at time 3",
        "[P1] clock=1 sent ping to P2~[P2] got ping from P1 with ts 1, local clock=0~[P2] updated clock to #~[P2] deferring P1: my timestamp 0, their timestamp 1~[P2] clock=3 sent pong to P1",
        "[host:5001] broadcasting ping~[host:5001] t=1 sent ping to host:5002~[host:5002] got ping from host:5001. Clock before: 0, after: #~[host:5002] t=3 broadcasts pong~[host:5002] passing pong to host:5001",
        "P1 @1: PING message sent -> P2~P2 @#: RECV Ping(sender=1, timestamp=1)~P2 @3: SEND -> P1",
        "[1] listening, clock=0~[2] clock=# received ping from 1 ts=1~[2] clock=# defers reply to 1, queue: [1, 2]~[2] clock=3 sends pong to 1~[1] clock=1 sends ping to 2"
      })
  void aStampIsMarkedHoweverItIsPrinted(String log) {
    JsonNode right = analyze(lines(log.replace("#", "2")), "--json").json();
    assertThat(right.findValues("vector")).hasToString("[[1,0], [1,1], [1,2]]");
    assertThat(right.findValues("event")).isEmpty();
    assertThat(analyze(lines(log.replace("#", "1"))).status()).isEqualTo(1);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        ASKS + GRANTS + "P1 leaves the CS | holds holds",
        ASKS
            + GRANTS
            + "P1 leaves the CS~P1 sends GO to P2~P2 got GO from P1~P2 enters the CS | holds holds",
        ASKS
            + GRANTS
            + "P1 sends GO to P2~P1 leaves the CS~P2 got GO from P1~P2 enters the CS | violated unknown",
        ASKS + GRANTS + "P1 broadcasts RELEASE~P2 enters the CS | unknown unknown",
        ASKS + GRANTS + "P2 enters the CS | unknown unknown",
        ASKS + GRANTS + "P2 requests the CS~P2 grabs it~P2 leaves the CS | unknown unknown",
        ASKS + "P2 waits to enter the CS~" + GRANTS + "P1 leaves the CS | holds holds",
        ASKS
            + "P2 sends REQUEST to P1~P1 got REQUEST from P2~P2 enters the CS~P2 leaves the CS~"
            + GRANTS
            + " | holds violated",
        ASKS + "P2 requests the CS~P2 enters the CS | holds violated",
        ASKS
            + GRANTS
            + "P1 defers all until I leave the CS~P1 sends GO to P2~P2 got GO from P1~P2 enters the CS~P1 leaves the CS | violated unknown",
        ASKS
            + GRANTS
            + "[P2] waiting, P1 is in the CS~P1 finished with the critical section | holds holds",
        "[P1] REQ -> P2~[P2] REQ <- P1~[P2] REQ -> P1~[P2] state = HELD | holds violated",
        "INFO " + ASKS + "INFO P2 local | not-applicable",
        ASKS
            + GRANTS
            + "P1 sends RELEASE to P2~P2 got RELEASE from P1~P2 enters the CS | holds holds",
        ASKS
            + GRANTS
            + "P1 sends RELEASE to P2~P1 leaves the CS~P2 got RELEASE from P1~P2 enters the CS | unknown unknown",
        ASKS + GRANTS + "P2 acquired lock on clock~Total messages sent: 2 | holds holds",
        ASKS + "[P2] P1: entering the CS~[P2] P1: leaving the CS | unknown",
        "[node-A] sent m to node-B~[node-B] got m from node-A~[node-A] executing critical section~[node-A] leaves CS~[node-B] enters CS | violated not-applicable",
        "P1 enters the CS~P1 sends T to P2~P2 got T from P1~P2 grabs it~P2 leaves the CS | unknown not-applicable",
        "[P1] enters the CS~[P2] enters the CS~[P1] sent m to P2~[P2] got m from P1~[P1] leaves the CS~P2 local | violated not-applicable",
        "INFO "
            + ASKS
            + "INFO P1 starts using the shared resource~INFO P2 is executing the critical section~INFO P2 finished executing the critical section | violated unknown",
        "INFO " + ASKS + "INFO P1 grabs the resource | unknown",
        "INFO " + ASKS + "INFO P1 grabs the lock~INFO P2 grabs the lock | unknown",
        ASKS + GRANTS + "P2 goes into the CS~P2 is through~P1 leaves the CS | unknown unknown",
        "P2 requests the CS~P2 CS begin~P2 CS end~P2 requests the CS~P2 enters the CS | unknown unknown",
        ASKS
            + "P1 has 0 votes for the lock~"
            + GRANTS
            + "P1 leaves the CS~P2 has 1 votes for the lock | holds holds",
        ASKS
            + GRANTS
            + "P1 works on the resource~P1 leaves the CS~P2 is waiting for the lock | holds holds",
        ASKS + GRANTS + "P2 requests the CS~P2 starts printing | unknown unknown",
        ASKS + GRANTS + "P2 sends REQUEST to P1~P2 starts printing | unknown unknown",
        ASKS
            + GRANTS
            + "P2 sends REQUEST to P1~P1 got REQUEST from P2~P1 sends OK to P2~P2 got OK from P1, going in | unknown unknown",
        ASKS + GRANTS + "P1 sends OK to P2~P2 got OK from P1 and grabs the lock | unknown unknown",
        ASKS
            + GRANTS
            + "P2 sends REQUEST to P1~P1 got REQUEST from P2~P1 sends NO to P2~P2 got NO from P1~P2 local | holds holds",
        ASKS + "P1 naps~" + GRANTS + "P2 requests the CS~P2 naps | holds holds",
        "P1 wants the CS~P1 thinks~"
            + ASKS
            + GRANTS
            + "P1 leaves the CS~P2 shuts down | holds holds",
        "P1 enters the CS~P1 leaves the CS | holds not-applicable"
      })
  void theConditionsAreJudgedByHappenedBefore(String log, String verdicts) {
    Cli result = analyze(lines(log), "--json");
    assertThat(String.join(" ", result.json().findValuesAsText("verdict"))).isEqualTo(verdicts);
    assertThat(result.status())
        .isEqualTo(verdicts.contains("violated") ? 1 : verdicts.contains("unknown") ? 3 : 0);
  }

  @Test
  void aReceiptsOnlyStampIsSettledByLaterOnesOrIsUnknown() {
    String log = "[P1] sent ping to P2, ts=1\n[P2] got ping from P1, ts=1\n";
    Cli open = analyze(log);
    assertThat(open.status()).isEqualTo(3);
    assertThat(open.prose()).contains("the log does not say which it is");
    Cli settled = analyze(log + "[P2] sent pong to P1, ts=3");
    assertThat(settled.status()).isZero();
    assertThat(settled.err()).contains("taken as the messages' stamps");
    assertThat(
            analyze(log + "[P2] sent pong to P1, ts=2", "--json").json().findValuesAsText("event"))
        .containsExactly("P2:1");
  }

  @Test
  void aClockThatCannotBeReadGivesNoPass() {
    Cli result = analyze("[P1] sent m to P2, clock=1\n[P2] got m from P1, the clock became 7");
    assertThat(result.status()).isEqualTo(3);
    assertThat(result.out()).contains("The clock on line 2 could not be read");
  }

  @Test
  void aCarriedStampOutranksTheOrderOnTheChannel() {
    String log =
        "[P1] t=1 sent m to P2~[P1] t=2 sent m to P2~[P2] t=3 got m from P1 with ts 2~[P2] t=4 got m from P1 with ts 1";
    assertThat(stamps(analyze(lines(log), "--json"))).endsWith("P2:1 3 [2,1]", "P2:2 4 [2,2]");
  }

  @Test
  void copiesWithOneStampAreOneEvent() {
    String log =
        "[P1] t=1 sent m to P2~[P1] t=1 sent m to P3~[P2] t=2 got m from P1~[P3] t=2 got m from P1";
    assertThat(stamps(analyze(lines(log), "--json")))
        .containsExactly("P1:1 1 [1,0,0]", "P2:1 2 [1,1,0]", "P3:1 2 [1,0,1]");
  }

  @Test
  void eachProcessMayHaveItsFile() {
    Cli result =
        Cli.run(
            "analyze --json",
            Fixtures.write(
                folder.resolve("node1.log"),
                "\uFEFFINFO listening\r\n\r\nINFO Sent ping to node2, vc={node1: 1}\r\n"),
            Fixtures.write(
                folder.resolve("node2.log"),
                "INFO Got ping from node1, vc={node1: 1, node2: 1}\n"));
    assertThat(stamps(result)).containsExactly("node1:1 1 [1,0]", "node2:1 2 [1,1]");
    assertThat(result.json().findValue("claims").asInt()).isEqualTo(2);
  }

  @ParameterizedTest
  @CsvSource({"a;1;send m to b~b;7;got m from a, 1", "a;1 0;first~b;1 1;second, 0"})
  void aPatternMayFindANumberOrAList(String log, int faults) {
    JsonNode json =
        analyze(lines(log), "--json --regex", whole("(?<host>\\w+);(?<clock>.*);(?<event>.*)"))
            .json();
    assertThat(json.findValues("vector")).hasToString("[[1,0], [1,1]]");
    assertThat(json.findValues("event")).hasSize(faults);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          [P1] t=1 local~[P2] t=2 got m from P1                       | 2 | a receipt with no send
          [P1] t=1 sent m~[P2] t=1 sent m~[P3] t=2 got m              | 3 | who sent it
          [P1] t=1 sent m~[P1] t=2 sent m~[P2] t=3 got m~[P3] local     | 1 | whom it is sent to
          [P1] t=4 sent m to P2~[P2] t=5 picked up m from P1          | 2 | its verb is not known
          09:30:01 sent m to P2, clock=1~09:30:01 local, clock=2      | 1 | whose line it is
          [P1] sent m to P2 vc=[1,0,0]~[P2] got m from P1 vc=[1,1,0]  | 1 | an entry for each of P1, P2
          """)
  void whatCouldBeMisreadIsRefused(String log, int line, String cause) {
    assertRefused(analyze(lines(log)), line, cause);
  }

  private static String lines(String log) {
    return log.replace('~', '\n');
  }
}
