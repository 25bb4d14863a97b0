package lamport.proofs.key;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import lamport.proofs.ModelSources;
import org.junit.jupiter.api.Test;

/** KeY is given all the JML in model/, and code that differs in nothing but its annotations. */
class JmlSourcesTest {
  @Test
  void onlyAnnotationsAreBlanked() {
    String kept = "/*@ ensures \\result == a; @*/ /** {@link X} */ f(\"@a $1\"); // @b\n";

    assertThat(JmlSources.withoutAnnotations(kept + "@Fenum(\"id\") @Top int a;"))
        .isEqualTo(kept + "                  int a;");
  }

  @Test
  void everyFileWithJmlIsProvedOrListedAsOnlyStated() throws IOException {
    try (Stream<Path> files = Files.walk(ModelSources.MODEL)) {
      assertThat(
              files.filter(Files::isRegularFile).filter(f -> ModelSources.read(f).contains("/*@")))
          .containsExactlyInAnyOrderElementsOf(
              Stream.concat(JmlSources.PROVED.stream(), JmlSources.ONLY_STATED.stream())
                  .map(ModelSources.MODEL::resolve)
                  .toList());
    }
  }

  /** KeY ignores the first, which a formatter makes of a JML line, and trusts the others. */
  @Test
  void noSpecificationIsSkippedOrAssumed() {
    assertThat(JmlSources.shipped().files().values())
        .allSatisfy(
            source ->
                assertThat(source)
                    .doesNotContainPattern("// ?@")
                    .doesNotContainPattern("@\\s+(assume|axiom|diverges|\\w+_free)\\b"));
  }

  @Test
  void everySeededBugStillFitsTheSource() {
    assertThat(ListedContract.all())
        .isNotEmpty()
        .allSatisfy(each -> assertThat(each.withBug()).isNotEqualTo(JmlSources.shipped()));
  }
}
