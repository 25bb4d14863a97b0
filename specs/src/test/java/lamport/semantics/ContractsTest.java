package lamport.semantics;

import static lamport.semantics.TestWorld.started;
import static org.assertj.core.api.Assertions.assertThat;

import lamport.semantics.runtime.Jml;
import org.junit.jupiter.api.Test;

/** Which step a false JML clause counts against. */
class ContractsTest {
  private final TestWorld play =
      new TestWorld("", StubProcess.WithContracts::new, Contracts.INSTANCE);

  ContractsTest() {
    play.start();
  }

  @Test
  void aFalseClauseCountsAgainstItsOwnStepOnly() {
    Event request = play.take("P1 requests", (self, network) -> Jml.fail("x > 0 is false."));

    assertThat(play.violations(request)).isEqualTo("in P1, x > 0 is false. [1]");
    assertThat(play.take("P1 enters").violations()).isEmpty();
  }

  @Test
  void aClauseThatIsFalseInAQuestionCountsAgainstTheStepBeforeIt() {
    play.stubs.get(1).whenAsked = () -> Jml.fail("mayEnter is wrong.");

    assertThat(play.violations(play.take("P1 requests")))
        .isEqualTo("in P1, mayEnter is wrong. [1]");
    // Listing the steps asks P1 again, which is not P0's fault.
    assertThat(play.take("P0 requests").violations()).isEmpty();
  }

  @Test
  void aThrowTellsOfTheClauseThatWasFalseBeforeIt() {
    Event request =
        play.take(
            "P0 requests",
            (self, network) -> {
              Jml.fail("x > 0 is false.");
              throw new IllegalStateException();
            });

    assertThat(play.violations(request))
        .isEqualTo("P0 throws java.lang.IllegalStateException. Before that, x > 0 is false. [1]");
  }

  @Test
  void aClassWithoutCheckedClausesIsExemptInsteadOfHolding() {
    assertThat(play.world.monitors()).containsExactly(Contracts.INSTANCE);
    assertThat(started("", Contracts.INSTANCE).world.monitors()).isEmpty();
    assertThat(Contracts.INSTANCE.exemptionOf(started("").world.protocol))
        .contains("states nothing");
  }
}
