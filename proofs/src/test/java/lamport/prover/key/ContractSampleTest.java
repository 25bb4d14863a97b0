package lamport.prover.key;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import lamport.prover.ClaimResult;
import lamport.prover.Deadline;
import lamport.prover.InputText;
import lamport.prover.ModelSources;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The quick sample of {@link ContractsTest}: one contract is proved, and not with a bug. */
@Tag("key")
class ContractSampleTest {
  @Test
  void theTotalOrderIsProvedButNotWithoutItsTieBreak(@TempDir Path folder) throws IOException {
    String order =
        ModelSources.read(ModelSources.MODEL.resolve("TotalOrder.java"))
            .replace("package lamport.model;", "import lamport.model.ProcessIds;");
    String seeded =
        ModelSources.replaceOnce(order, "ProcessIds.lower(process, otherProcess)", "false");
    List<InputText> files =
        List.of(
            new InputText("Right.java", order.replace("TotalOrder", "Right")),
            new InputText("Wrong.java", seeded.replace("TotalOrder", "Wrong")));

    ClaimResult result = ContractProof.of(files, folder, Deadline.NONE, step -> {});

    assertThat(result.text())
        .containsPattern("(?m)^proved +Right.java")
        .containsPattern("(?m)^NOT PROVED +Wrong.java")
        .doesNotContainPattern("(?m)^proved +Wrong.java.*precedes");
  }
}
