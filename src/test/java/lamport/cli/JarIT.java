package lamport.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import lamport.Checkout;
import lamport.Cli;
import lamport.Deadline;
import lamport.Fixtures;
import lamport.checker.pathfinder.JpfHome;
import lamport.checker.pathfinder.NeedsJpf;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The shipped jar and the launcher, as processes of their own and away from the checkout. */
class JarIT {
  private static final Path JAR = Path.of(System.getProperty("lamport.jar"));
  private static final String JAVA =
      Path.of(System.getProperty("java.home"), "bin", "java").toString();
  private static final Deadline DEADLINE = new Deadline(10);

  @TempDir Path folder;

  @BeforeEach
  void takeTheJarAway() throws IOException {
    Files.copy(JAR, folder.resolve("lamport.jar"));
  }

  @Test
  @Tag("slow")
  void aStudentsClassIsCheckedInASmallHeapAndPrintsNothing() throws Exception {
    Cli result =
        finish(jar("-Xmx512m", "check " + Fixtures.submission("QueueMutex").toAbsolutePath()));

    assertThat(result.status()).isZero();
    assertThat(result.out()).contains("QueueMutex: holds.").doesNotContain(" got ");
    assertThat(result.err()).isEmpty();
  }

  /** Which thread meets the end of the heap, and where, differs from run to run. */
  @ParameterizedTest
  @CsvSource({"-Xmx40m", "-Xmx44m", "-Xmx48m", "-Xmx56m"})
  @Tag("slow")
  void runningOutOfMemoryIsUnknownAndKeepsWhatWasFound(String heap) throws Exception {
    Cli result =
        finish(
            jar(
                heap,
                "check no-wait --processes 4 --rounds 2 --properties I,III --keep-going --json"));

    assertThat(result.err()).isEmpty();

    assertThat(result.summary()).isEqualTo("I in 4, III unknown");
    assertThat(result.lastScope().path("limit").asText()).isEqualTo("memory");
    assertThat(result.lastScope().path("depth").asInt()).isGreaterThan(4);
  }

  @Test
  void aSignalEndsTheSearchWithItsResult() throws Exception {
    Process search =
        jar("-Dlamport.terminal=true", "check lamport --processes 5 --rounds 2 --threads 1");
    // The first line of progress may come before any depth is complete.
    DEADLINE.await(
        search.toHandle(),
        () -> Files.readString(folder.resolve("err")).matches("(?s).*depth (?:[2-9]|\\d\\d).*"));

    search.toHandle().destroy();

    Cli result = finish(search);
    assertThat(result.status()).isEqualTo(3);
    assertThat(result.out()).contains("the search was interrupted; all runs of up to");
    assertThat(result.err()).containsPattern("states, .* a second, depth \\d+, [\\d,]+ MB");
  }

  @Test
  void theJarKnowsItsVersion() throws Exception {
    assertThat(finish(jar("-ea", "--version")).out()).matches("Lamport Check \\d.*\\s");
  }

  @EnabledOnOs(OS.LINUX)
  @Test
  void aNameThatTheLocaleCannotSpellStopsTheGradingAtOnce() throws Exception {
    String script =
        "mkdir -p in/$(printf 'Jos\\303\\251') && LC_ALL=C \"$0\" -jar lamport.jar grade in";

    Cli result = finish(start("sh", "-c", script, JAVA));

    assertThat(result.status()).isEqualTo(2);
    assertThat(result.err()).hasLineCount(1).contains("LC_ALL=C.UTF-8");
  }

  @Test
  void neitherProverNorJpfIsInTheJar() throws IOException {
    try (ZipFile jar = new ZipFile(JAR.toFile())) {
      assertThat(jar.stream().map(ZipEntry::getName))
          .contains("lamport/cli/Main.class")
          .noneMatch(
              name -> name.matches("(?i).*(z3|key_project|uka/ilkd|gov/nasa|lamport/prover).*"));
    }
  }

  @NeedsJpf
  @Test
  void theJpfEngineRunsFromTheJar() throws Exception {
    assertThat(finish(jar("-ea", "check no-ack --engine jpf --properties III --json")).summary())
        .isEqualTo("III in 2");
  }

  @NeedsJpf
  @Test
  void noChildOutlivesAKilledParent() throws Exception {
    Process parent = jar("-ea", "check --engine jpf --processes 3 --requests 2");
    DEADLINE.await(parent.toHandle(), () -> jpfOf(parent).isPresent());
    ProcessHandle child = jpfOf(parent).orElseThrow();

    parent.destroyForcibly();

    // Its command line is gone once it has ended, whether or not anyone has reaped it.
    // The wait is short, or the child could end by finishing its search.
    new Deadline(1).await(child, () -> child.info().commandLine().isEmpty());
    assertThat(child.info().commandLine()).isEmpty();
  }

  @NeedsJpf
  @ParameterizedTest
  @CsvSource({
    "lamport, data=1031",
    "lamport-ends, no errors detected",
    "no-tie-break, violated: I (",
    "central, violated: II ("
  })
  void theExamplesRunUnderJpfsOwnLauncher(String name, String expected) throws Exception {
    Cli result =
        plainJpf("+classpath=" + JAR, Fixtures.ROOT.resolve("jpf/" + name + ".jpf").toString());

    assertThat(result.out())
        .contains(expected, name.startsWith("lamport") ? "no errors detected" : " enters");
  }

  @NeedsJpf
  @Test
  void theJarAloneWritesAllThatPlainJpfNeedsForAStudentsClass() throws Exception {
    Fixtures.edited(
        Fixtures.submission("TokenRing"),
        folder,
        "if (self == 0) network",
        "if (self < 2) network");
    finish(jar("-Xmx512m", "check TokenRing.java --properties I --jpf-config made"));
    Files.delete(folder.resolve("lamport.jar"));
    Files.move(folder.resolve("made"), folder.resolve("moved away"));

    assertThat(plainJpf("moved away/TokenRing.jpf").out()).contains("violated: I (", "P1 enters");
  }

  @NeedsJpf
  @Test
  void aCommaInThePathOfTheJarOrOfTemporaryFilesDoesNotTroubleJpf() throws Exception {
    Path place = Files.createDirectory(folder.resolve("Doe, Jane"));
    String moved = Files.move(folder.resolve("lamport.jar"), place.resolve("l.jar")).toString();

    Cli result =
        finish(
            start(
                JAVA,
                "-Djava.io.tmpdir=" + place,
                "-jar",
                moved,
                "check",
                "no-ack",
                "--engine=jpf",
                "--verbose"));

    assertThat(result.err()).isEmpty();
    assertThat(result.out()).contains("III: violated in 2 steps", "data=273");
  }

  @Tag("slow")
  @Test
  void theLauncherBuildsThroughASymlinkAndAgainAfterAChange() throws Exception {
    Path checkout = Checkout.copyTo(folder.resolve("a checkout"));
    String link =
        Files.createSymbolicLink(folder.resolve("link"), Path.of("a checkout/lamport")).toString();

    assertThat(finish(start(link, "list")).err()).contains("building");
    assertThat(finish(start(link, "check", "no-wait")).err()).isEmpty();

    Path source = checkout.resolve("src/checker/main/java/lamport/checker/load/BuiltIn.java");
    Fixtures.write(source, Fixtures.read(source).replace("rule 2 sends nothing", "changed"));
    assertThat(finish(start(link, "list")).out()).contains("Mistake: changed");
  }

  /** It is the child of the second JVM. */
  private static Optional<ProcessHandle> jpfOf(Process first) {
    return first.children().flatMap(ProcessHandle::children).findFirst();
  }

  private Cli plainJpf(String... arguments) throws IOException, InterruptedException {
    String opens = "--add-opens=java.base/jdk.internal.misc=ALL-UNNAMED";
    String launcher = JpfHome.find(null).launcher().toString();
    List<String> command = new ArrayList<>(List.of(JAVA, "-ea", opens, "-jar", launcher));
    command.addAll(List.of(arguments));
    return finish(start(command.toArray(String[]::new)));
  }

  private Process jar(String jvmOption, String arguments) throws IOException {
    List<String> command = new ArrayList<>(List.of(JAVA, jvmOption, "-jar", "lamport.jar"));
    command.addAll(List.of(arguments.split(" ")));
    return start(command.toArray(String[]::new));
  }

  private Process start(String... command) throws IOException {
    return new ProcessBuilder(command)
        .directory(folder.toFile())
        .redirectOutput(folder.resolve("out").toFile())
        .redirectError(folder.resolve("err").toFile())
        .start();
  }

  private Cli finish(Process process) throws InterruptedException {
    return new Cli(
        DEADLINE.exitStatus(process),
        Fixtures.read(folder.resolve("out")),
        Fixtures.read(folder.resolve("err")));
  }
}
