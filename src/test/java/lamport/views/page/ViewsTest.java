package lamport.views.page;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import javax.xml.parsers.DocumentBuilderFactory;
import lamport.Cli;
import lamport.Fixtures;
import lamport.views.execution.Execution;
import lamport.views.execution.RandomExecution;
import lamport.views.page.Grid.RowOrder;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Document;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ViewsTest {
  @TempDir Path folder;

  @Test
  void thePictureInTheDocsIsWhatTheToolDraws() {
    Runs.report(folder, "check no-tie-break");
    Path picture = Fixtures.ROOT.resolve("docs/no-tie-break.svg");
    if (Boolean.getBoolean("lamport.approve")) {
      Fixtures.write(picture, read("run.svg"));
    }
    assertThat(read("run.svg")).isEqualTo(Fixtures.read(picture)).doesNotContain("var(");
    Fixtures.assertMatchesExpected("page/no-tie-break-shiviz", read("run.log"));
  }

  @Test
  void eachMishapIsDrawnAsWhatItIs() {
    Document page = parse(Runs.replay(folder, Runs.MISHAPS));
    assertThat(page.select(".by-step .message").stream().map(m -> m.className() + ": " + m.text()))
        .containsExactlyInAnyOrder(
            "message delivered overtaken: P0 → P1 REQUEST(1)",
            "message duplicate: P0 → P1 REQUEST(1)",
            "message lost: P0 → P2 REQUEST(1)",
            "message delivered: P0 → P1 app(2)",
            "message delivered: P1 → P0 ACK(4)",
            "message call: P1 → P2 phone call",
            "message undelivered: P1 → P0 ACK(5)",
            "message undelivered: P2 → P0 REQUEST(1)",
            "message undelivered dropped: P2 → P1 REQUEST(1)");
    assertThat(page.select(".by-step .cross")).hasSize(1);
    assertThat(page.select(".by-step .waiting")).hasSize(2);
  }

  @Test
  void aLongRecordKeepsItsValuesEvenOnItsWayToItsSender() {
    Execution.ExecutionBuilder builder = Execution.among(List.of("A"));
    builder.message(
        builder.event(0), builder.event(0), "Msg(type=REQUEST, timestamp=12, sender=0)");
    String svg = SvgFile.of(new Figure(builder.build(), "", ""));
    assertThat(Jsoup.parse(svg).select(".caption .label").text()).isEqualTo("Msg(REQUEST, 12, 0)");
  }

  @Test
  void aFalseClaimOpensWithItsTwoEventsCompared() {
    Document page = parse(Runs.report(folder, "check clocks-strong"));
    assertThat(page.expectFirst(".data").data()).contains("\"compared\":[0,3]");
    assertThat(page.select(".by-step .chain").text()).isEqualTo("P0 → P1 phone call");
  }

  @Test
  void aLoopIsFramed() {
    Document page = parse(Runs.report(folder, "check", Fixtures.submission("Polite")));
    assertThat(page.select(".by-step .loop")).hasSize(1);
    assertThat(page.expectFirst(".cause").text()).contains("P0 and P1 wait for ever");
    assertThat(page.select(".by-step .marked .label").eachText())
        .containsExactly("never granted", "never granted");
    assertThat(page.select("td.violated").eachText())
        .containsOnly("violated by a loop of 4 steps, after 4");
  }

  @Test
  void hostileTextStaysTextInEveryFormat() throws Exception {
    Document page = parse(Runs.hostile(folder));
    assertThat(page.select("img")).isEmpty();
    assertThat(page.select("script")).hasSize(2);
    assertThat(page.expectFirst(".cause").text()).contains(Runs.HOSTILE);

    var parser = DocumentBuilderFactory.newInstance().newDocumentBuilder();
    var svg = parser.parse(folder.resolve("run.svg").toFile());
    assertThat(svg.getElementsByTagName("img").getLength()).isZero();
    assertThat(svg.getElementsByTagName("title").item(0).getTextContent()).contains(Runs.HOSTILE);

    assertThat(read("run.log")).contains(Runs.HOSTILE).doesNotContain("\u001b").hasLineCount(6);
  }

  @Test
  void withoutACounterexampleThereAreOnlyVerdicts() {
    Document page = parse(Runs.report(folder, "check lamport --processes 2"));
    assertThat(page.select("td").eachText())
        .containsSequence("I", "one holder at a time", "holds")
        .containsSequence("2 processes, 1 round, 1 application message", "holds", "holds", "holds");
    assertThat(page.select(".figure")).isEmpty();
    assertThat(folder.toFile().list()).containsExactly("run.html");
  }

  @Test
  void anUnfinishedSearchNeverSaysHolds() {
    Document page = parse(Runs.report(folder, "check lamport --processes 3 --max-states 50"));
    assertThat(page.select("td.unknown")).hasSize(8);
    assertThat(page.body().text()).doesNotContain("holds");
  }

  @Test
  void aRunThatNoLongerFitsIsDrawnAsFarAsItDoes() {
    Document page = parse(Runs.replay(folder, "lamport run 1\nP0 requests\nP0 enters\n"));
    assertThat(page.expectFirst(".cause").text()).contains("no longer fits at step 2");
    assertThat(page.select(".by-step .event")).hasSize(1);
    assertThat(page.select("td.holds")).isEmpty();
  }

  @Test
  void noFileOfTheSameCommandIsWrittenOver() {
    Path run = Fixtures.write(folder.resolve("run.txt"), Runs.MISHAPS);
    Cli result = Cli.run("replay", run, "--svg", folder.resolve("./run.txt"));
    assertThat(result.status()).isEqualTo(2);
    assertThat(result.err()).contains("is named twice");
    assertThat(read("run.txt")).isEqualTo(Runs.MISHAPS);
  }

  @Test
  void pastTheLimitTheDiagramIsLeftOutAndTheLogIsWritten() {
    Execution execution = new RandomExecution(2, 5001, 0.3).generate(1);
    Page page = new Page("big", "", List.of(new Figure(execution, "run", "why")), List.of());
    List<String> news = new ArrayList<>();
    new Views(folder.resolve("a.html"), folder.resolve("a.svg"), folder.resolve("a.log"))
        .write(page, news::add);
    assertThat(read("a.html")).contains("The diagram is left out", "5,000 events");
    assertThat(news.get(1)).contains("was not written");
    assertThat(read("a.log")).hasLineCount(2 + 2 * 5001);
  }

  /** So there is one between any two events of a process, and every message crosses one. */
  @Property(tries = 20)
  void aTickLinePassesBetweenTheSmallerStampsAndTheRest(@ForAll long seed) {
    Figure view = new Figure(new RandomExecution(4, 30, 0.6).generate(seed), "", "");
    for (RowOrder kind : RowOrder.values()) {
      Grid grid = new Grid(view, kind, 30);
      assertThat(TickLines.of(grid)).isNotEmpty();
      for (Map.Entry<Long, double[]> tick : TickLines.of(grid).entrySet()) {
        for (int event = 0; event < 30; event++) {
          assertThat(grid.y(event) < tick.getValue()[view.processOf(event)])
              .isEqualTo(view.stamp(event) < tick.getKey());
        }
      }
    }
  }

  private String read(String name) {
    return Fixtures.read(folder.resolve(name));
  }

  private static Document parse(Path page) {
    return Jsoup.parse(Fixtures.read(page));
  }

  @Test
  void theSecondDeliveryIsTheDuplicateEverywhere() {
    String run = "duplicate 1\nP0 requests\nP1 receives and keeps from P0\nP1 receives from P0\n";
    Document page = parse(Runs.replay(folder, "lamport run 1\n" + run));
    JsonNode data = dataOf(page);

    assertThat(data.path("events").findValuesAsText("text"))
        .satisfiesExactly(
            text -> assertThat(text).contains("requests"),
            text -> assertThat(text).contains("a copy stays").doesNotContain("duplicate"),
            text -> assertThat(text).contains("gets a duplicate of REQUEST(1)"));
    assertThat(data.path("messages"))
        .filteredOn(message -> message.path("fate").asText().equals("duplicate"))
        .extracting(message -> message.path("leaves").asInt())
        .containsExactly(3);
    assertThat(page.select(".by-step .caption.duplicate .label").text()).endsWith(", duplicate");
  }

  @Test
  void aCrashTakesMessagesOutOfTheirChannelsAndIsMarked() {
    String run = "processes 3\ncrashes 1\nP0 requests\nP2 crashes\nP1 requests\n";
    JsonNode data = dataOf(parse(Runs.replay(folder, "lamport run 1\n" + run)));
    assertThat(data.path("messages"))
        .filteredOn(message -> message.path("to").asInt() == 2)
        .extracting(one -> one.path("fate").asText() + one.path("enters") + one.path("leaves"))
        .containsExactly("dropped12", "dropped33");

    Document page = parse(Runs.report(folder, "check lamport --crashes 1"));
    assertThat(page.select(".by-step .marked .label").eachText())
        .containsExactly("never granted", "CRASHES");
    assertThat(page.select(".legend").text()).contains("never granted").doesNotContain("the cause");
  }

  @Test
  void aReplayNeverSaysHolds() {
    Document page = parse(Runs.replay(folder, "lamport run 1\nP0 requests\n"));

    assertThat(page.select("td").eachText()).contains("not broken in this run");
    assertThat(page.body().text()).doesNotContain("holds");
    assertThat(page.select("td.holds")).isEmpty();
  }

  @Test
  void aGoalIsNoCauseAndAQueueIsShownInItsOwnOrder() {
    String source =
        """
        import java.util.*;
        import lamport.model.*;
        public class Queued implements MutexProcess<String> {
          int comparisons;
          final Queue<Integer> queue = new PriorityQueue<>((a, b) -> 0 * comparisons++ + b - a);
          public Queued(int self, int processes) {}
          public void request(Network<String> network) { queue.addAll(List.of(1, 2, 3)); }
          public void receive(int from, String message, Network<String> network) {}
          public boolean mayEnter() { return false; }
          public void release(Network<String> network) {}
          @Reachable static boolean filled(GlobalState<Queued, String> state) {
            return state.process(0).comparisons == 2;
          }
        }
        """;
    Path file = Fixtures.write(folder.resolve("Queued.java"), source);
    Path run =
        Fixtures.write(
            folder.resolve("run.txt"),
            "lamport run 3\nproperties filled\nP0 requests\nP0 writes to P1\n");

    Document page = parse(Runs.report(folder, "replay", run, file));

    assertThat(page.expectFirst(".legend").text())
        .contains("the goal is reached")
        .doesNotContain("the cause");
    assertThat(page.select(".data").last().data())
        .contains("[[\"comparisons\",\"2\"],[\"queue\",\"[3, 2, 1]\"]]")
        .doesNotContainPattern("comparisons\",\"[^02]");
  }

  @Test
  void aUsersClockIsDrawnWithItsOwnStamps() {
    Path run =
        Fixtures.write(folder.resolve("run.txt"), "lamport run 3\nP0 acts\nP1 receives from P0\n");
    Path byTens =
        Fixtures.edited(
            Fixtures.RESOURCES.resolve("kinds/Scalar.java"),
            folder,
            "long time;",
            "long time = 10;");
    assertThat(
            parse(Runs.report(folder, "replay", run, byTens)).select(".by-step .stamp").eachText())
        .containsExactly("11", "12");

    Document page =
        parse(Runs.report(folder, "replay", run, Fixtures.RESOURCES.resolve("kinds/Vector.java")));
    assertThat(page.select(".by-step .stamp")).isEmpty();
    assertThat(page.select(".by-step .event .label").eachText())
        .containsExactly("[1, 0]", "[1, 1]");
    assertThat(page.select(".legend").text()).doesNotContain("IR1");
  }

  private static JsonNode dataOf(Document page) {
    return new Cli(0, page.expectFirst(".data").data(), "").json();
  }
}
