package lamport.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import lamport.Cli;
import lamport.Deadline;
import lamport.Fixtures;
import lamport.Jvm;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The main class in a JVM without flags, as an IDE or {@code java -jar} starts it. */
class RelaunchTest {
  private static final Deadline DEADLINE = new Deadline(5);
  private static final String LONG_SEARCH = "check lamport --processes 5 --rounds 2 --threads 1";

  @TempDir Path folder;

  private final List<ProcessHandle> started = new ArrayList<>();

  @AfterEach
  void endWhatIsLeft() {
    started.forEach(ProcessHandle::destroyForcibly);
  }

  @Test
  void theSecondJvmReadsStandardInput() throws Exception {
    Path typed =
        Fixtures.write(folder.resolve("in"), "P0 requests\nP0 enters\nP1 requests\nP1 enters\n");

    Cli result = finish(main("", "step no-wait").redirectInput(typed.toFile()).start());

    assertThat(result.out()).contains("P0 and P1 both hold the resource");
  }

  @Test
  void theUsersOptionsWinAndTheStatusComesBack() throws Exception {
    ProcessBuilder main = main("-XX:+PrintCommandLineFlags -Xmx90m", "check no-wait --processes 2");
    main.environment().put("JAVA_TOOL_OPTIONS", "-XX:+UseSerialGC");
    main.environment().put("LAMPORT_JAVA_OPTS", " -Xmx100m  -XX:FreqInlineSize=99");

    Cli result = finish(main.start());

    assertThat(result.status()).isEqualTo(1);
    assertThat(result.err()).containsOnlyOnce("Picked up");
    assertThat(result.out().lines().skip(1).findFirst().orElseThrow())
        .contains(
            "+UseSerialGC", "MaxHeapSize=" + (100 << 20), "FreqInlineSize=99", "MaxRAMPercentage=");
  }

  @Test
  void aJvmThatCannotStartIsNoViolation() throws Exception {
    ProcessBuilder main = main("", "check");
    main.environment().put("LAMPORT_JAVA_OPTS", "-Xmx2gb");

    Cli result = finish(main.start());

    assertThat(result.status()).isEqualTo(2);
    assertThat(result.err()).contains("-Xmx2gb", "lamport: the JVM ended with status 1");
  }

  @EnabledOnOs(OS.LINUX)
  @Test
  void anyNameArrivesAsTypedEvenInTheCLocale() throws Exception {
    String script =
        "name=$(printf 'Jos\\303\\251 +%%20*\".txt'); echo 'P0 requests' >\"$name\"; LC_ALL=C \"$@\" \"$name\"";
    ProcessBuilder main = main("", "replay");
    main.command().addAll(0, List.of("sh", "-c", script, "sh"));

    Cli result = finish(main.start());

    assertThat(result.err()).isEmpty();
    assertThat(result.status()).isZero();
  }

  /** A terminal signals both JVMs, and {@code kill} only the first. */
  @Tag("slow")
  @DisabledOnOs(OS.WINDOWS)
  @ParameterizedTest
  @ValueSource(booleans = {true, false})
  void aSignalPrintsThePartialResultOnce(boolean reachesBoth) throws Exception {
    Process first = main("-Dlamport.terminal=true", LONG_SEARCH).start();
    ProcessHandle second = childOf(first);
    DEADLINE.await(first.toHandle(), () -> Files.size(folder.resolve("err")) > 0);

    if (reachesBoth) {
      second.destroy();
    }
    first.toHandle().destroy();

    Cli result = finish(first);
    assertThat(result.status()).isEqualTo(3);
    assertThat(result.out()).containsOnlyOnce("lamport: unknown").contains("interrupted");
  }

  @Test
  void theSecondJvmEndsWithAKilledFirst() throws Exception {
    Process first = main("", LONG_SEARCH).start();
    ProcessHandle second = childOf(first);
    DEADLINE.await(second, () -> second.info().commandLine().orElse("").contains("lamport.parent"));

    first.destroyForcibly();

    // The wait is short, or it could end by running out of memory.
    new Deadline(1).await(second, () -> second.info().commandLine().isEmpty());
    assertThat(second.info().commandLine()).isEmpty();
  }

  private ProcessHandle childOf(Process first) throws Exception {
    DEADLINE.await(first.toHandle(), () -> first.children().findAny().isPresent());
    ProcessHandle second = first.children().findFirst().orElseThrow();
    started.addAll(List.of(first.toHandle(), second));
    return second;
  }

  private ProcessBuilder main(String options, String arguments) {
    return Jvm.withoutSettings(
            Main.class,
            options.isEmpty() ? List.of() : List.of(options.split(" ")),
            arguments.split(" "))
        .directory(folder.toFile())
        .redirectOutput(folder.resolve("out").toFile())
        .redirectError(folder.resolve("err").toFile());
  }

  private Cli finish(Process process) throws InterruptedException {
    return new Cli(
        DEADLINE.exitStatus(process),
        Fixtures.read(folder.resolve("out")),
        Fixtures.read(folder.resolve("err")));
  }
}
