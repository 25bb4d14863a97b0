package lamport.junit;

import static lamport.junit.ProtocolAssert.assertThatProtocol;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import lamport.model.LamportMutex;
import lamport.model.mistakes.NoWait;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;

/** Random runs as the tries of a property. {@link MavenProjectIT} runs the manual's example. */
class RandomRunTest {
  @Property(tries = 100, seed = "1978")
  void thePapersAlgorithmSurvives(
      @ForAll @IntRange(min = 2, max = 30) int processes, @ForAll long seed) {
    assertThatProtocol(LamportMutex.class).processes(processes).rounds(1).survivesRandomRun(seed);
  }

  @Example
  void aFailureHasTheShrunkRun() {
    assertThatThrownBy(
            () ->
                assertThatProtocol(NoWait.class)
                    .processes(40)
                    .with("properties", "I")
                    .with("runs", 10)
                    .survivesRandomRun(7))
        .hasMessageContainingAll("both hold the resource", "seed 7", "4 steps of 2 processes");
  }

  @Example
  void aRefusalSpoilsNoLaterTry() {
    assertThatThrownBy(
            () -> assertThatProtocol(LamportMutex.class).processes(201).survivesRandomRun(1))
        .hasMessageContaining("from 2 to 200");
    assertThatThrownBy(
            () ->
                assertThatProtocol(LamportMutex.class)
                    .with("lose", 50)
                    .with("runs", 5)
                    .survivesRandomRun(1))
        .hasMessageContaining("violated");
  }
}
