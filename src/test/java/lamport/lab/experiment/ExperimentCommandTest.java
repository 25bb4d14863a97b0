package lamport.lab.experiment;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.io.StringReader;
import java.nio.file.Path;
import java.util.List;
import lamport.Cli;
import lamport.Fixtures;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVRecord;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ExperimentCommandTest {
  @TempDir Path folder;

  @ParameterizedTest
  @CsvSource({"e1, 0, 210", "e2, 0, 360", "e3, 1, 480", "e4, 0, 300"})
  void eachDesignPrintsWhatIsExpected(String name, int status, int runs) throws IOException {
    Path csv = folder.resolve("runs.csv");
    Path page = folder.resolve("page.html");
    Cli run = Cli.run("experiment", name, "--csv", csv, "--report", page);
    assertThat(run.status()).isEqualTo(status);
    Fixtures.assertMatchesExpected("experiment-" + name, run.out());
    assertThat(rows(csv)).hasSize(runs);
    assertThat(Fixtures.read(page)).contains("class=\"marker\"", "<table>").doesNotContain("NaN");
  }

  @Test
  void aCountAmongPercentagesIsShownAsAShareAndStaysACountInJson() {
    String options = "experiment e2 --processes 2 --seeds 3";
    assertThat(Cli.run(options).out()).contains("100.0% (3 of 3)");
    assertThat(Cli.run(options, "--json").json().at("/rows/1/errorFreeExecutions").toString())
        .isEqualTo("3");
  }

  @Test
  void aNameStaysTextInTheCsv() {
    Csv csv = new Csv("graph,skew,share");
    csv.add("=1+1,x", -1.5, Double.NaN);
    assertThat(csv).hasToString("graph,skew,share\n\"'=1+1,x\",-1.5,\n");
  }

  @Test
  void theTableSumsUpTheCsv() throws IOException {
    Path csv = folder.resolve("runs.csv");
    JsonNode json =
        Cli.run("experiment e3 --send-probability 0.3 --delay 4 --json --csv", csv).json();
    double mean =
        rows(csv).stream()
            .mapToDouble(row -> 100 * number(row, "wrong") / number(row, "pairs"))
            .average()
            .orElseThrow();
    assertThat(json.at("/rows/0/wrongPercent/mean").asDouble()).isCloseTo(mean, within(1e-9));
    assertThat(json.path("hypotheses").findValuesAsText("verdict")).containsOnly("not-applicable");
  }

  @Test
  void aRowOfE4IsARunOfSync() throws IOException {
    Path csv = folder.resolve("runs.csv");
    Cli.run("experiment e4 --graph line --kappa 0.02 --tau 7 --seed 5 --seeds 1 --csv", csv);
    CSVRecord row = rows(csv).get(0);
    Cli sync =
        Cli.run(
            "sync --json --graph line --kappa 0.02 --tau 7 --seed 5 --duration",
            row.get("duration"));
    assertThat(sync.json().path("maxSkew").asDouble()).isEqualTo(number(row, "maxSkew"));
  }

  @ParameterizedTest
  @CsvSource({
    "--rule no-least-delay, 1",
    "--rule no-least-delay, 2",
    "--rule no-max, 0",
    "--mu 40 --kappa 0.1, 3"
  })
  void eachHypothesisOfE4CanFail(String options, int hypothesis) {
    Cli run = Cli.run("experiment e4 --json --seeds 2 --periods 20", options);
    assertThat(run.status()).isOne();
    assertThat(run.json().at("/hypotheses/" + hypothesis + "/verdict").asText()).isEqualTo("fails");
  }

  @ParameterizedTest
  @CsvSource({
    "e1 --events 2 --seeds 1",
    "e2 --events 2 --processes 2 --seeds 1",
    "e3 --events 2 --delay 1 --seeds 1"
  })
  void theSmallestDesignsShowNoUndefinedFigure(String options) {
    for (int seed = 1; seed <= 4; seed++) {
      Path page = folder.resolve("page.html");
      Cli run = Cli.run("experiment", options, "--json --seed", seed, "--report", page);
      assertThat(run.json().path("rows")).isNotEmpty();
      assertThat(run.out() + Fixtures.read(page)).doesNotContain("NaN");
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "e5 | e5",
        "e1 --processes 1 | --processes must be from 2 to 100",
        "e1 --send-probability 0.5,35 | from 0 to 1, not 35",
        "e1 --events 5000 --seeds 1000 | past the limit",
        "e2 --seeds 0 | --seeds must be from 1",
        "e2 --csv same --report same | named twice",
        "e3 --delay 80 | --delay must be from 1 to 79",
        "e4 --kappa 0 --xi 0 | no skew to measure",
        "e4 --periods 1000000 | times the limit",
      })
  void badInputIsRefusedWithItsCause(String options, String message) {
    Cli run = Cli.run("experiment", options);
    assertThat(run.status()).isEqualTo(2);
    assertThat(run.err()).contains(message).hasLineCount(1);
  }

  private static double number(CSVRecord row, String key) {
    return Double.parseDouble(row.get(key));
  }

  private static List<CSVRecord> rows(Path csv) throws IOException {
    CSVFormat format = CSVFormat.DEFAULT.builder().setHeader().get();
    try (CSVParser parser = format.parse(new StringReader(Fixtures.read(csv)))) {
      return parser.getRecords();
    }
  }
}
