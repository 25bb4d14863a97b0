package lamport.checker.pathfinder;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.StringReader;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.Properties;
import lamport.Cli;
import lamport.Fixtures;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What --jpf-config writes. It needs no JPF; JarIT has JPF run it. */
class JpfConfigTest {
  @TempDir Path folder;

  @Test
  void theScopeWithTheViolationComesFirstAndTheVerdictStays() {
    Cli result = Cli.run("check central --properties II --jpf-config", folder.resolve("new"));

    assertThat(result.status()).isEqualTo(1);
    assertThat(settings("new/central.jpf").getProperty("target.args"))
        .startsWith("lamport.model.mistakes.Central,processes=3,rounds=1,requests=2,properties=II");
    assertThat(folder.resolve("new/central-harness.jar")).isNotEmptyFile();
  }

  @Test
  void aLivelockGetsTheSearchThatCanShowIt() {
    Cli.run("check --jpf-config", folder, Fixtures.submission("Polite"));

    assertThat(settings("Polite.jpf").getProperty("target.args")).endsWith("must-end=true");
  }

  @Test
  void aFileIsWrittenAgainOnlyIfNobodyHasEditedIt() {
    Path file = folder.resolve("no-ack.jpf");
    Cli.run("check no-ack --jpf-config", folder);
    Fixtures.write(file, Fixtures.read(file).replace("\n", "\r\n"));
    Cli.run("check no-ack --rounds 2 --jpf-config", folder);
    assertThat(settings("no-ack.jpf").getProperty("target.args")).contains("rounds=2");

    String edited = Fixtures.read(file).replace("rounds=2", "rounds=3");
    Fixtures.write(file, edited);
    assertThat(Cli.run("check no-ack --jpf-config", folder).err()).contains("edited");
    assertThat(Fixtures.read(file)).isEqualTo(edited);
  }

  @Test
  void aFolderThatJpfCannotUseIsRefusedBeforeTheCheck() {
    Cli comma = Cli.run("check --jpf-config", folder.resolve("a,b"));
    Cli file = Cli.run("check --jpf-config", Fixtures.write(folder.resolve("Mine.java"), ""));

    assertThat(comma.err()).contains("comma");
    assertThat(file.err()).contains("is a file");
    assertThat(comma.out() + file.out()).isEmpty();
  }

  private Properties settings(String name) {
    Properties settings = new Properties();
    try {
      settings.load(new StringReader(Fixtures.read(folder.resolve(name))));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return settings;
  }
}
