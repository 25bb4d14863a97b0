package lamport.prover.key;

import java.nio.file.Path;
import org.junit.jupiter.api.io.TempDir;
import java.util.List;
import lamport.prover.ClaimResult;
import lamport.prover.InputText;
import lamport.prover.ModelSources;
import org.junit.jupiter.api.Tag;
import java.io.IOException;
import org.junit.jupiter.api.Test;
import static org.assertj.core.api.Assertions.assertThat;

import lamport.prover.Deadline;

/** The quick sample of {@link ContractsTest}: the clock is proved, and a bug in it is not. */
@Tag("key")
class ClockContractsTest {
  @Test
  void theClockIsProvedButForASeededBug(@TempDir Path folder) throws IOException {
    String clock = ModelSources.read(ModelSources.MODEL.resolve("LamportClock.java"));
    String seeded =
        ModelSources.replaceOnce(clock, "Math.max(time, stamp)", "time")
            .replace("package lamport.model;", "")
            .replace("LamportClock", "Clock");

    ClaimResult result =
        ContractProof.of(
            List.of(new InputText("Clock.java", seeded)), folder, Deadline.NONE, step -> {});

    assertThat(result.text().lines().filter(line -> line.startsWith("NOT PROVED")))
        .isNotEmpty()
        .allMatch(line -> line.contains("receive"));
    assertThat(result.text().lines().filter(line -> line.startsWith("proved")))
        .anyMatch(line -> line.contains("tick"));
  }
}
