package lamport.checker.replay;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import lamport.Cli;
import lamport.Fixtures;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LongRunsTest {
  @TempDir Path folder;

  @Test
  void aLongChannelKeepsItsOrder() {
    String run =
        "repeat 5000\nP0 writes to P1\nend\nP1 receives message 4000 from P0\nP1 receives from P0\nP1 crashes\n";

    Cli result = Cli.run("replay", Fixtures.write(folder.resolve("run.txt"), run));

    assertThat(result.status()).isZero();
    assertThat(result.out()).containsPattern("\\[4001] gets .*4000.*out of order");
    assertThat(result.out().lines().filter(line -> line.contains("drops "))).hasSize(4998);
  }
}
