package lamport.checker.pathfinder;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.Stream;
import lamport.Cli;

/** Holds a check by the real Java PathFinder to the same check by the embedded engine. */
final class Agreement {
  private Agreement() {}

  /** Verdicts, lengths and grants, and that JPF searched whatever was finished. */
  static Cli assertAgreement(Object... arguments) {
    Cli embedded = check("embedded", arguments);
    Cli jpf = check("jpf", arguments);

    assertThat(jpf.err()).as("no refusal, and no note of a fallback to plain JPF").isEmpty();
    assertThat(jpf.summary()).isEqualTo(embedded.summary());
    assertThat(jpf.status()).isEqualTo(embedded.status());
    assertThat(jpf.json().findValues("requestsGranted"))
        .isEqualTo(embedded.json().findValues("requestsGranted"));
    assertThat(jpf.json().path("scopes"))
        .hasSameSizeAs(embedded.json().path("scopes"))
        .filteredOn(scope -> scope.has("states") && !scope.has("limit"))
        .isNotEmpty()
        .allMatch(scope -> scope.path("engine").asText().equals("jpf") && scope.has("statistics"));
    return jpf;
  }

  private static Cli check(String engine, Object... arguments) {
    return Cli.run(
        Stream.concat(Stream.of("check --json --engine " + engine), Stream.of(arguments))
            .toArray());
  }
}
