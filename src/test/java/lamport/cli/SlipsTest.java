package lamport.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Path;
import lamport.Cli;
import lamport.Fixtures;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A slip on the command line loses nothing, and its message has the way out. */
class SlipsTest {
  @TempDir Path folder;

  @ParameterizedTest
  @CsvSource({
    "check no-wait --save, out.txt",
    "check no-wait --report, out.html",
    "check no-wait --svg, out.svg",
    "check no-wait --shiviz, out.log",
    "sync --report, out.html",
    "sync --report, out.svg"
  })
  void aResultReplacesOnlyItsLike(String command, String name) {
    Path file = Fixtures.write(folder.resolve(name), "");
    Cli.run(command, file);
    assertThat(file).isNotEmptyFile();
    assertThat(Cli.run(command, file).status()).isLessThan(2);
    Fixtures.write(file, "P0 requests\n");

    Cli result = Cli.run(command, file);

    assertThat(result.status()).isEqualTo(2);
    assertThat(result.err()).contains("left as it is");
    assertThat(file).hasContent("P0 requests\n");
  }

  @Test
  void theStepperKeepsATypedRunToo() {
    Path typed = Fixtures.write(folder.resolve("stamps.txt"), "P0 requests\n");

    assertThat(Cli.typing("1\nsave " + typed + "\n", "step").out()).contains("Not saved");
    assertThat(typed).hasContent("P0 requests\n");
  }

  @ParameterizedTest
  @CsvSource({
    "replay Mine.java run.txt, the run comes first",
    "check no-wait --properties I III, with commas"
  })
  void theMessageHasTheWayOut(String command, String advice) {
    assertThat(Cli.run(command).err()).contains(advice);
  }

  @Test
  void ctrlCDuringASearchEndsTheStepper() {
    StringWriter out = new StringWriter();
    Terminal terminal = new Terminal(new PrintWriter(new StringWriter()));
    terminal.interrupt();

    new Commands(new PrintWriter(out), terminal)
        .execute(
            new String[] {"step"},
            new ByteArrayInputStream("search\nP0 requests\n".getBytes(UTF_8)));

    assertThat(out.toString()).contains("From here on").doesNotContain("1. P0");
  }

  @Test
  void helpIsACommandToo() {
    assertThat(Cli.run().out()).isEqualTo(Cli.run("help").out()).contains("grade", "Examples");
    assertThat(Cli.run("help check").out())
        .isEqualTo(Cli.run("check --help").out())
        .contains("Examples");
  }
}
