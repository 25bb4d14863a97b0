package lamport.checker.pathfinder;

import static lamport.checker.pathfinder.Agreement.assertAgreement;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.InstanceOfAssertFactories.INTEGER;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import javax.tools.ToolProvider;
import lamport.Cli;
import lamport.Fixtures;
import lamport.checker.search.Control;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The Java that students write runs under JPF, and computes what it does on the real JVM. */
@NeedsJpf
class OrdinaryJavaTest {
  private static final Path INPUTS = Fixtures.RESOURCES.resolve("jpf");
  private static final Path IDIOMS = INPUTS.resolve("Idioms.java");
  private static final String SMALL = "--processes 2 --rounds 1 --properties I,III --threads 1";

  @TempDir Path folder;

  @Test
  void runsLambdasAndMethodReferences() {
    assertHolds(SMALL, INPUTS.resolve("Lambdas.java"), IDIOMS);
  }

  @Test
  void runsABroadcastWithATimerAndGivesEachReceiverItsOwnList() {
    assertHolds("--processes 3", INPUTS.resolve("TimedBroadcast.java"));
  }

  @Tag("slow")
  @ParameterizedTest
  @ValueSource(strings = {"Streams", "Containers", "Concurrent", "Language", "Text", "Printing"})
  void runsTheLibrary(String name) {
    assertHolds(SMALL, INPUTS.resolve(name + ".java"), IDIOMS);
  }

  /** A counter hidden in a logger or a matcher would keep this search from ending. */
  @Tag("slow")
  @Test
  void meetsAStateOfLibraryObjectsAgain() {
    assertHolds(
        "--processes 2 --rounds unbounded --properties I,III --threads 1 --max-states 2000",
        INPUTS.resolve("KeptState.java"));
  }

  @Tag("slow")
  @Test
  void runsTheLibraryInJmlClauses() {
    assertHolds("--processes 2 --events 3", INPUTS.resolve("Contracts.java"));
  }

  /** The tool's own compilations join strings without invokedynamic, but javac's do not. */
  @Test
  void joinsStringsInClassFilesBesideAnAnonymousClass() {
    Path source =
        Fixtures.edited(
            Fixtures.submission("TokenRing"),
            folder,
            "wants = true;",
            """
            Object anonymous = new Object() { public String toString() { return "a"; } };
            String text = "P" + self, marked = text + '\\1' + (byte) next + 0.5 * self + (self < 9);
            wants = (marked + anonymous).matches("P0\\\\x0110.0truea|P1\\\\x0100.5truea");
            """);
    Path classes = folder.resolve("classes");
    String[] javac = {
      "-proc:none", "-cp", System.getProperty("java.class.path"), "-d", classes + "", source + ""
    };

    assertThat(ToolProvider.getSystemJavaCompiler().run(null, null, null, javac)).isZero();
    assertHolds(SMALL, classes);
  }

  @Tag("slow")
  @Test
  void theExportedJarRunsOnPlainJpf() throws IOException {
    Cli embedded =
        Cli.run(
            "check --json", SMALL, "--jpf-config", folder, INPUTS.resolve("Streams.java"), IDIOMS);
    Map<String, byte[]> files =
        Map.of(
            "Streams.jpf", Files.readAllBytes(folder.resolve("Streams.jpf")),
            "Streams-harness.jar", Files.readAllBytes(folder.resolve("Streams-harness.jar")));
    Control unlimited = new Control(1, Long.MAX_VALUE, Long.MAX_VALUE, Integer.MAX_VALUE);

    JpfReport report =
        JpfProcess.run(
            JpfHome.find(null), List.of(), files, List.of("Streams.jpf"), line -> false, unlimited);

    assertThat(report.isClean()).as(report.error + " " + report.trouble).isTrue();
    assertThat(report.statistics)
        .filteredOn(line -> line.contains("data="))
        .map(line -> Integer.valueOf(line.replaceAll(".*data=", "")))
        .singleElement(INTEGER)
        .isGreaterThanOrEqualTo(embedded.lastScope().path("states").intValue());
  }

  private static void assertHolds(Object... arguments) {
    assertThat(assertAgreement(arguments).summary()).isEqualTo("holds");
  }
}
