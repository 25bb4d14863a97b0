package lamport.corpus;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import lamport.Fixtures;
import lamport.proofs.Proofs;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** What is proved of a mutant, no check refutes. */
@Tag("slow")
class MutantProofsTest {
  /** The mutexes of the corpus that can be translated. */
  private static final Set<String> PROVABLE =
      Set.of(
          "HygienicForks", "LamportQueue", "RicartClocked", "RicartNumbers", "RoucairolCarvalho");

  @TempDir Path folder;

  static List<Mutant> mutants() {
    List<Mutant> all =
        Mutants.sample().stream()
            .filter(mutant -> PROVABLE.contains(mutant.original().name()))
            .toList();
    return Proofs.shareOf(all, 24);
  }

  @ParameterizedTest(name = "[{index}]")
  @MethodSource("mutants")
  void noProvedPropertyIsViolated(Mutant mutant) {
    Specimen specimen = mutant.specimen();
    Path file = Fixtures.write(folder.resolve(specimen.name() + ".java"), specimen.text());

    List<String> proved = Proofs.provedOf(file);

    Outcome outcome = proved.isEmpty() ? null : Outcome.of(Proofs.check(file, proved));
    System.out.println(mutant.id() + ": " + proved);
    assertThat(proved)
        .as(mutant.id())
        .noneMatch(name -> Outcome.VIOLATED.equals(outcome.properties().get(name)));
  }
}
