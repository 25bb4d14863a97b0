package lamport.corpus;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** The classes that the other tests edit and mutate are correct to begin with. */
@Tag("slow")
class CorpusTest {
  /** One of each kind, for the default build. */
  private static final Set<String> CHEAP = Set.of("CentralServer", "FifoBroadcast", "ScalarClock");

  /** CI takes one in so many of the others, and {@code -Dlamport.exhaustive=true} all. */
  private static final int STRIDE = 3;

  @TempDir Path folder;

  static Stream<Specimen> cheap() {
    return Specimen.correct().stream().filter(specimen -> CHEAP.contains(specimen.name()));
  }

  static Stream<Specimen> others() {
    List<Specimen> all =
        Specimen.correct().stream().filter(specimen -> !CHEAP.contains(specimen.name())).toList();
    int stride = Boolean.getBoolean("lamport.exhaustive") ? 1 : STRIDE;
    return IntStream.range(0, all.size()).filter(at -> at % stride == 0).mapToObj(all::get);
  }

  @ParameterizedTest
  @MethodSource("cheap")
  void aCheapClassHolds(Specimen specimen) {
    assertKeepsItsPromises(specimen);
  }

  @ParameterizedTest
  @MethodSource("others")
  void everyOtherClassHolds(Specimen specimen) {
    assertKeepsItsPromises(specimen);
  }

  private void assertKeepsItsPromises(Specimen specimen) {
    Outcome outcome = specimen.check(folder);
    assertThat(outcome.verdict()).as(outcome.report()).isEqualTo(Outcome.HOLDS);
    assertThat(outcome.properties())
        .containsAllEntriesOf(Outcome.promisedBy(specimen).properties());
  }
}
