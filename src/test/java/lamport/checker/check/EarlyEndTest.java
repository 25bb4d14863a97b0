package lamport.checker.check;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import lamport.Cli;
import lamport.Fixtures;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A large search does not go on to its end once it has a violation that ends the check. */
class EarlyEndTest {
  private static final String ENDLESS = " --rounds unbounded --max-states 700000 --json";

  @Test
  void theOtherPropertiesAreUnfinishedOnAnyNumberOfThreads() {
    Cli result = Cli.run("check no-tie-break --threads 1" + ENDLESS);

    assertThat(result.status()).isEqualTo(1);
    assertThat(result.summary()).isEqualTo("clock unknown, I in 8, II unknown, III unknown");
    assertThat(limitOf(result)).isEqualTo("violation");
    assertThat(result.json().path("properties").findValues("unfinished")).hasSize(3);
    assertThat(Cli.run("check no-tie-break --threads 3" + ENDLESS).out()).isEqualTo(result.out());
  }

  /** Without a limit, a scope of this size would be swept to its end. */
  @Test
  void noSweepFollowsTheViolation() {
    assertThat(limitOf(Cli.run("check no-wait --processes 3 --no-reduce --json")))
        .isEqualTo("violation");
  }

  @ParameterizedTest
  @ValueSource(strings = {"no-tie-break --keep-going", "lamport --phone-calls 1"})
  void aViolationThatDoesNotEndTheCheckDoesNotEndTheSearch(String arguments) {
    Cli result = Cli.run("check " + arguments + ENDLESS);

    assertThat(result.status()).isEqualTo(1);
    assertThat(limitOf(result)).isEqualTo("states");
  }

  @Test
  void aGoalThatIsReachedIsNoViolation(@TempDir Path folder) {
    Path spec =
        Fixtures.write(
            folder.resolve("Goal.java"),
            """
            import lamport.model.*;

            public class Goal {
              @Reachable
              static boolean entered(GlobalState<?, ?> state) {
                return state.holds(0);
              }
            }
            """);

    Cli result = Cli.run("check lamport" + ENDLESS, "--spec", spec);

    assertThat(result.status()).isEqualTo(3);
    assertThat(limitOf(result)).isEqualTo("states");
  }

  private static String limitOf(Cli result) {
    return result.lastScope().path("limit").asText();
  }
}
