package lamport.lab.sync;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import java.nio.file.Path;
import javax.xml.parsers.DocumentBuilderFactory;
import lamport.Cli;
import lamport.Fixtures;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.w3c.dom.Document;

class SyncCommandTest {
  @TempDir Path folder;

  @Test
  void theJsonHasTheSkewAndBothBounds() {
    Cli run = Cli.run("sync --drift adversarial --json");
    JsonNode json = run.json();
    assertThat(run.status()).isZero();
    assertThat(json.path("bound").asDouble()).isCloseTo(2.08, within(1e-9));
    assertThat(json.path("maxSkew").asDouble()).isCloseTo(2.084, within(1e-9));
    assertThat(json.path("exactBound").asDouble()).isCloseTo(2.0885005, within(1e-7));
    assertThat(json.path("report").asText()).contains("passes the approximate bound");
  }

  @Test
  void thePageSaysWhatItsSymbolsAndBoundsAre() {
    Path page = folder.resolve("page.html");
    Cli.run("sync --processes 2 --report", page);
    assertThat(Fixtures.read(page))
        .contains(
            "rate is further than κ from 1", "a message every τ", "at least μ and below μ + ξ")
        .contains("theorem states the approximate bound, d(2κτ + ξ)", "exact bound (proof)");
  }

  @Test
  void aSeedDecidesTheRun() {
    assertThat(Cli.run("sync --seed 7")).isEqualTo(Cli.run("sync --seed 7"));
    assertThat(skew("--seed 7")).isNotEqualTo(skew("--seed 8"));
    assertThat(skew("--call-delay 1")).isEqualTo(skew(""));
  }

  @Test
  void perfectClocksOnPerfectChannelsAgree() {
    assertThat(skew("--kappa 0 --xi 0 --offsets -5,0,100,2,3")).isZero();
  }

  @Test
  void aCrystalOnALocalNetworkIsResolved() {
    String lan = "--kappa 1e-6 --tau 60 --mu 1e-4 --xi 1e-3 --spread 86400 --drift adversarial";
    assertThat(skew(lan)).isCloseTo(4 * (120e-6 + 1e-3), within(1e-8));
  }

  @ParameterizedTest
  @CsvSource({"random", "adversarial"})
  void callsAreSafeFromTheSkewOnAndNotWellUnderIt(String drift) {
    double skew = skew("--drift " + drift);
    Cli slow = Cli.run("sync --json --drift", drift, "--call-delay", skew / 0.999);
    Cli quick = Cli.run("sync --json --drift", drift, "--call-delay", skew / 4);
    assertThat(slow.status()).isZero();
    assertThat(slow.json().at("/worstCall/margin").asDouble()).isPositive();
    assertThat(quick.status()).isOne();
    assertThat(quick.json().at("/worstCall/margin").asDouble()).isNegative();
  }

  @ParameterizedTest
  @CsvSource({
    "no-least-delay, 'violated  After settling, the skew stays'",
    "no-max, violated  No clock goes back"
  })
  void aMistakeInIr2IsViolated(String rule, String line) {
    Cli run = Cli.run("sync --drift adversarial --rule", rule);
    assertThat(run.status()).isOne();
    assertThat(run.out()).contains(line);
  }

  @Test
  void aGivenRingRunsLikeTheBuiltInOne() {
    Path ring = Fixtures.write(folder.resolve("ring.txt"), "A -> B -> C\nC -> D -> E -> A\n");
    assertThat(Cli.run("sync --json --graph", ring).json().path("maxSkew").asDouble())
        .isEqualTo(skew(""));
    assertThat(Cli.run("sync --processes 4 --graph", ring).err()).contains("has 5 clocks");
    assertThat(Cli.run("sync --graph", ring, "--report", ring).status()).isEqualTo(2);
    assertThat(Fixtures.read(ring)).startsWith("A -> B");
  }

  @Test
  void unixTimesStayOffTheAxis() {
    Path picture = folder.resolve("plots.svg");
    Cli.run("sync --processes 2 --offsets 1700000000,1700000001 --plot", picture);
    assertThat(Fixtures.read(picture)).contains("less the least").doesNotContain("17000000");
  }

  @Test
  void thePageStandsAloneAndKeepsNamesAsText() {
    Path graph = Fixtures.write(folder.resolve("a&b.txt"), "Zürich <-> Genève\n");
    Path page = folder.resolve("page.html");
    assertThat(Cli.run("sync --graph", graph, "--report", page).status()).isZero();
    assertThat(Fixtures.read(page).replace("xmlns=\"http://www.w3.org/2000/svg\"", ""))
        .contains("a&amp;b.txt", ">Genève<", "Offsets from real time", ">exact bound<")
        .doesNotContain("http", "<script", "NaN", "url(");
  }

  @ParameterizedTest
  @CsvSource({"--graph line --processes 40", "--kappa 0 --xi 0 --spread 0"})
  void thePlotsAloneAreAnSvgFile(String options) throws Exception {
    Path picture = folder.resolve("plots.SVG");
    Cli.run("sync", options, "--plot", picture);
    Document svg =
        DocumentBuilderFactory.newInstance().newDocumentBuilder().parse(picture.toFile());
    assertThat(svg.getDocumentElement().getTextContent()).contains("Skew", "Offsets");
    assertThat(Fixtures.read(picture)).doesNotContain("NaN", "Infinity");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "--kappa 1 | --kappa must be",
        "--kappa NaN | --kappa must be",
        "--tau 0 | --tau must be above 0",
        "--mu -1 | --mu must be",
        "--xi Infinity | --xi must be",
        "--processes 1 | 2 to 1000 clocks",
        "--processes 2000000000 | 2 to 1000 clocks",
        "--graph rnig | there is no such file; give ring",
        "--offsets 1,2 | 2 values for 5 clocks",
        "--offsets 1,2,3,4,NaN | --offsets must be numbers",
        "--offsets 1,2,3,4,5 --spread 1 | not both",
        "--duration 44 | above the settling time, which is 44.5005",
        "--duration 1e12 | times the limit",
        "--duration 50 --call-delay 10 | no time for a call",
        "--call-delay 0 | --call-delay must be above 0",
        "--spread 1e15 | too small beside",
        "--report no/such/folder.html | there is no folder",
      })
  void badInputIsRefusedWithItsCause(String options, String message) {
    Cli run = Cli.run("sync", options);
    assertThat(run.status()).isEqualTo(2);
    assertThat(run.out()).isEmpty();
    assertThat(run.err()).contains(message).hasLineCount(1);
  }

  private static double skew(String options) {
    return Cli.run("sync --json", options).json().path("maxSkew").doubleValue();
  }
}
