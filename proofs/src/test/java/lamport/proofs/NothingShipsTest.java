package lamport.proofs;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * lamport.jar is made from the other modules and what they depend on, so no prover gets into it.
 */
class NothingShipsTest {
  @ParameterizedTest
  @ValueSource(strings = {".", "model", "specs", "jpf", "src", "src/source"})
  void noOtherModuleDependsOnAProver(String module) {
    assertThat(ModelSources.read(ModelSources.ROOT.resolve(module).resolve("pom.xml")))
        .doesNotContain("org.key-project", "z3-turnkey", "lamport-proofs");
  }
}
