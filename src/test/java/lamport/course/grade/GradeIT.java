package lamport.course.grade;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import lamport.Archives;
import lamport.Deadline;
import lamport.Fixtures;
import lamport.checker.guard.Watchdog;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** The jar's grading, on a machine that gives it trouble. */
@EnabledOnOs(OS.LINUX)
@Tag("slow")
class GradeIT {
  private static final Path JAR = Path.of(System.getProperty("lamport.jar"));
  private static final String RIGHT =
      Fixtures.read(Fixtures.RESOURCES.resolve("solutions/Ricart.java"));
  private static final String SMALL = "--processes 2";
  private static final String SOME_SECONDS =
      "--processes 3 --rounds 2 --requests 3 --app-messages 0 --time-limit 5";
  private static final Deadline DEADLINE = new Deadline(30);

  @TempDir Path folder;

  /** For the grader's JVM and its children's. */
  private String javaOptions = "";

  @Test
  void neitherAnUnusableTemporaryFolderNorACopyOfTheJarMatters() throws Exception {
    Map<String, ?> project = Map.of("Mine.java", RIGHT, "lib/lamport.jar", Files.readAllBytes(JAR));
    Archives.write(folder, Map.of("in/ann.zip", Map.of("hw.zip", project)));
    javaOptions = "-Djava.io.tmpdir=absent";

    assertThat(DEADLINE.exitStatus(grader(SMALL).start())).isZero();
    assertThat(rows()).isEqualTo(Map.of("ann", "holds 4"));
  }

  @Test
  void aJavaWithoutACompilerGivesNoZeros() throws Exception {
    Archives.write(folder, Map.of("in/ann.java", RIGHT));
    javaOptions = "--limit-modules java.se";

    assertThat(DEADLINE.exitStatus(grader(SMALL).start())).isEqualTo(3);
    assertThat(SummaryTable.read(folder.resolve("grades"), "score", "note").get("ann"))
        .startsWith(" compiling needs a JDK");
  }

  @Test
  void aKilledCheckIsTriedAgainAndNeverScored() throws Exception {
    Archives.write(folder, Map.of("in/ann.java", RIGHT));

    assertThat(gradeAndKill(SMALL, 2)).isEqualTo(3);
    assertThat(rows()).isEqualTo(Map.of("ann", "not-graded "));

    assertThat(gradeAndKill(SMALL, 1)).isZero();
    assertThat(rows()).isEqualTo(Map.of("ann", "holds 4"));

    assertThat(gradeAndKill(SMALL + " --rounds 2", 2)).isEqualTo(3);
    assertThat(SummaryTable.read(folder.resolve("grades"), "score", "note").get("ann"))
        .startsWith("4 kept from an earlier grading");
  }

  /** The pause is longer than the time limit, and than the minute that a call may stand still. */
  @Test
  void aLongSuspensionDoesNotCount() throws Exception {
    gradeWithAPause(65);
  }

  @Test
  void sixJobsDoNotShareOneTimeLimit() throws Exception {
    for (int i = 0; i < 6; i++) {
      Archives.write(folder, Map.of("in/" + i + ".java", RIGHT));
    }

    assertThat(DEADLINE.exitStatus(grader("--jobs 6 " + SOME_SECONDS).start())).isZero();
    assertThat(rows().values()).hasSize(6).containsOnly("holds 4");
  }

  @Test
  void aClassGetsTheSameGradesHoweverItIsGraded() throws Exception {
    int size = Boolean.getBoolean("lamport.exhaustive") ? 200 : 16; // Each kind in two wrappings.
    Map<String, String> expected = handInAClassOf(size);
    javaOptions = "-XX:TieredStopAtLevel=1"; // Most of so small a check is starting up.
    String options = "--processes 3 --requests 2 --memory 256 --out ";

    assertThat(DEADLINE.exitStatus(grader(options + "one --jobs 1").start())).isZero();
    assertThat(DEADLINE.exitStatus(grader(options + "eight --jobs 8").start())).isZero();
    Process first = grader(options + "resumed --jobs 2").start();
    DEADLINE.await(
        first.toHandle(),
        () -> Fixtures.read(folder.resolve("log")).contains("[" + size / 2 + "/" + size + "]"));
    DEADLINE.exitStatus(first.destroyForcibly());
    assertThat(folder.resolve("resumed/summary.csv")).doesNotExist();
    assertThat(DEADLINE.exitStatus(grader(options + "resumed --jobs 2").start())).isZero();

    assertThat(folder.resolve("log"))
        .content()
        .containsPattern("\\((" + (size == 16 ? "8|9|1[01]" : "10\\d") + ") unchanged\\)");
    for (String out : List.of("one", "eight", "resumed")) {
      assertThat(
              SummaryTable.read(folder.resolve(out), "status", "score", "clock", "I", "II", "III"))
          .isEqualTo(expected);
    }
  }

  /** Every kind of protocol in every kind of wrapping. Returns the rows that they must get. */
  private Map<String, String> handInAClassOf(int size) {
    List<GradeTest.Kind> kinds = List.copyOf(GradeTest.kinds().values());
    Map<String, String> expected = new TreeMap<>();
    for (int i = 0; i < size; i++) {
      String source = kinds.get(i % kinds.size()).source();
      String student = "zoë_" + (100 + i);
      String test = "import org.junit.Test; class MineTest { @Test void t() {} }";
      List<Map<String, ?>> wrappings =
          List.of(
              Map.of(student + ".java", source),
              Map.of(student + "/src/Mine.java", source, student + "/test/MineTest.java", test),
              Map.of(student + ".zip", Map.of("hw.zip", Map.of("Mine.java", source))),
              Map.of(student + "_1_Mine.java", source, student + "_2_report.pdf", "%PDF"),
              Map.of(student + "_assignsubmission_file/Mine.java", source));
      Archives.write(folder.resolve("in"), wrappings.get(i % wrappings.size()));
      expected.put(student, kinds.get(i % kinds.size()).row());
    }
    return expected;
  }

  /** Ends the first children that appear: one by signal 9, and the next by signal 15. */
  private int gradeAndKill(String options, int children) throws Exception {
    Process grader = grader(options).start();
    Set<ProcessHandle> ended = new HashSet<>();
    DEADLINE.await(
        grader.toHandle(),
        () -> {
          for (ProcessHandle child : checksOf(grader)) {
            if (ended.add(child)) {
              assertThat(ended.size() == 1 ? child.destroyForcibly() : child.destroy()).isTrue();
            }
          }
          return ended.size() >= children;
        });
    return DEADLINE.exitStatus(grader);
  }

  /** Suspends the grader and its child in the middle of the search, for longer than its limit. */
  private void gradeWithAPause(int seconds) throws Exception {
    Archives.write(folder, Map.of("in/ann.java", RIGHT));
    Process grader = grader(SOME_SECONDS).start();
    List<ProcessHandle> children = new ArrayList<>();
    DEADLINE.await(
        grader.toHandle(),
        () -> children.addAll(checksOf(grader).stream().filter(GradeIT::isSearching).toList()));
    TimeUnit.MILLISECONDS.sleep(2 * Watchdog.POLL_MILLIS);
    for (String signal : List.of("STOP", "CONT")) {
      String command = "kill -" + signal + " " + grader.pid() + " " + children.get(0).pid();
      DEADLINE.exitStatus(new ProcessBuilder("sh", "-c", command).start());
      TimeUnit.SECONDS.sleep(signal.equals("STOP") ? seconds : 0);
    }

    assertThat(DEADLINE.exitStatus(grader)).isZero();
    assertThat(rows()).isEqualTo(Map.of("ann", "holds 4"));
  }

  private static boolean isSearching(ProcessHandle child) {
    try (Stream<Path> threads = Files.list(Path.of("/proc/" + child.pid() + "/task"))) {
      return threads.anyMatch(id -> Fixtures.read(id.resolve("comm")).contains("lamport-worker"));
    } catch (IOException | UncheckedIOException aThreadHasEnded) {
      return false;
    }
  }

  private static List<ProcessHandle> checksOf(Process grader) {
    return grader
        .children()
        .filter(child -> child.info().commandLine().orElse("").contains("lamport.hasJvmSettings"))
        .toList();
  }

  private Map<String, String> rows() {
    return SummaryTable.read(folder.resolve("grades"), "status", "score");
  }

  private ProcessBuilder grader(String options) throws IOException {
    String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
    List<String> command = new ArrayList<>(List.of(java, "-Xmx64m", "-jar", JAR.toString()));
    command.addAll(List.of(("grade in " + options).split(" ")));
    ProcessBuilder grader = new ProcessBuilder(command);
    grader.environment().put("JDK_JAVA_OPTIONS", javaOptions);
    return grader
        .directory(folder.toFile())
        .redirectErrorStream(true)
        .redirectOutput(Files.writeString(folder.resolve("log"), "").toFile());
  }
}
