package lamport.pathfinder;

import static org.assertj.core.api.Assertions.assertThat;

import lamport.Cli;
import lamport.Fixtures;
import org.junit.jupiter.api.Test;

class LibraryGapTest {
  @NeedsJpf
  @Test
  void loggingIsNotBlamedOnTheInstall() {
    Cli result =
        Cli.run(
            "check --engine jpf --processes 2 --rounds 1",
            Fixtures.submission("library/ConsoleLogger"));

    assertThat(result.status()).isEqualTo(2);
    assertThat(result.err())
        .contains("java.util.logging", "default engine")
        .doesNotContain("Install");
  }
}
