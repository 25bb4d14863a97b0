package lamport.lab.analyze;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.nio.CharBuffer;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import lamport.Cli;
import lamport.Fixtures;
import org.junit.jupiter.api.io.TempDir;

/** Runs {@code analyze} on a text. */
abstract class Analyzing {
  @TempDir Path folder;

  Cli analyze(String text, Object... options) {
    List<Object> all =
        new ArrayList<>(List.of("analyze", Fixtures.write(folder.resolve("in.txt"), text)));
    all.addAll(List.of(options));
    return Cli.run(all.toArray());
  }

  /** An argument that is not split at its spaces. */
  static Object whole(String argument) {
    return CharBuffer.wrap(argument);
  }

  /** Each event as "name stamp vector", in the total order. */
  static List<String> stamps(Cli result) {
    List<String> events = new ArrayList<>();
    for (JsonNode event : result.json().at("/executions/0/totalOrder")) {
      events.add(event.get("name").asText() + " " + event.get("stamp") + " " + event.get("vector"));
    }
    return events;
  }

  static void assertRefused(Cli result, int line, String cause) {
    assertThat(result.err()).contains("in.txt, line " + line + ": ", cause).doesNotContain("\tat ");
    assertThat(result.status()).isEqualTo(2);
    assertThat(result.out()).isEmpty();
  }
}
