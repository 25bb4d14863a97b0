package lamport.corpus;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** The sample of mutants is a fair one, and the same each time. */
@Tag("slow")
class MutantSampleTest {
  private static final List<Mutant> SAMPLE = Mutants.sample();

  @Test
  void theIdsAreDistinctAndStable() {
    List<String> ids = SAMPLE.stream().map(Mutant::id).toList();
    assertThat(ids).hasSize(Mutants.COUNT).doesNotHaveDuplicates();
    assertThat(Mutants.sample()).map(Mutant::id).isEqualTo(ids);
  }

  @Test
  void everyOperatorHasAtLeastHalfAnEvenShare() {
    int half = Mutants.COUNT / Operator.values().length / 2;
    for (Operator operator : Operator.values()) {
      assertThat(SAMPLE.stream().filter(mutant -> mutant.operator() == operator).count())
          .as("%s", operator)
          .isGreaterThanOrEqualTo(half);
    }
  }

  @Test
  void everyClassHasAtLeastHalfAnEvenShare() {
    List<Specimen> corpus = Specimen.correct();
    int half = Mutants.COUNT / corpus.size() / 2;
    for (Specimen specimen : corpus) {
      assertThat(SAMPLE.stream().filter(mutant -> mutant.original().equals(specimen)).count())
          .as("%s", specimen)
          .isGreaterThanOrEqualTo(half);
    }
  }
}
