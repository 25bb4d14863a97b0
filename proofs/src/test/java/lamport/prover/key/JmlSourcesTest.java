package lamport.prover.key;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import lamport.prover.ModelSources;
import lamport.prover.source.ProverLibrary;
import org.junit.jupiter.api.Test;

/** KeY is given all the JML in model/. */
class JmlSourcesTest {
  @Test
  void everyFileWithJmlIsProvedOrListedAsOnlyStated() throws IOException {
    try (Stream<Path> files = Files.walk(ModelSources.MODEL)) {
      assertThat(
              files.filter(Files::isRegularFile).filter(f -> ModelSources.read(f).contains("/*@")))
          .containsExactlyInAnyOrderElementsOf(
              Stream.concat(ProverLibrary.PROVED.stream(), JmlSources.ONLY_STATED.stream())
                  .map(ModelSources.MODEL::resolve)
                  .toList());
    }
  }

  @Test
  void noContractExcusesItselfFromTerminating() {
    assertThat(JmlSources.shipped().files().values()).noneMatch(text -> text.contains("diverges"));
  }

  @Test
  void everySeededBugStillFitsTheSource() {
    assertThat(ListedContract.all())
        .isNotEmpty()
        .allSatisfy(each -> assertThat(each.withBug()).isNotEqualTo(JmlSources.shipped()));
  }
}
