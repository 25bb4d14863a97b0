package lamport.prover;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import de.uka.ilkd.key.control.KeYEnvironment;
import de.uka.ilkd.key.proof.io.ProblemLoaderException;
import de.uka.ilkd.key.settings.PathConfig;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The conditions are JML by another's reading too: KeY parses them and resolves their names. */
@Tag("slow")
class ConditionsParseTest {
  private static final Path FILE = Path.of("../specs/Conditions.java");

  @TempDir Path folder;

  @Test
  void keyFindsEachConditionAndTheInvariant() throws IOException, ProblemLoaderException {
    KeYEnvironment<?> key = load(Files.readString(FILE));
    try {
      var type = key.getJavaInfo().getKeYJavaType("Conditions");
      var specifications = key.getSpecificationRepository();
      assertThat(specifications.getClassInvariants(type))
          .anyMatch(invariant -> invariant.toString().contains("happenedBefore"));
      assertThat(specifications.getAllContracts().stream().filter(one -> one.getKJT().equals(type)))
          .extracting(one -> one.getTarget().name().toString().replaceFirst(".*::", ""))
          .contains("clockCondition", "conditionI", "conditionII", "conditionIII");
    } finally {
      key.dispose();
    }
  }

  @Test
  void keyRefusesANameThatIsNotDeclared() throws IOException {
    String text = Files.readString(FILE).replace("ensures isAtRest", "ensures isFair");
    assertThatThrownBy(() -> load(text))
        .isInstanceOf(ProblemLoaderException.class)
        .hasStackTraceContaining("isFair");
  }

  private KeYEnvironment<?> load(String text) throws IOException, ProblemLoaderException {
    // Otherwise KeY reads and writes its settings in the user's home folder.
    PathConfig.setKeyConfigDir(Path.of("target/key-settings").toAbsolutePath().toString());
    Files.writeString(folder.resolve(FILE.getFileName()), text);
    return KeYEnvironment.load(folder.toFile());
  }
}
