package lamport.checker.pathfinder;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import javax.tools.ToolProvider;
import lamport.Fixtures;
import lamport.io.Locations;
import lamport.io.child.ChildJvm;
import lamport.io.child.ParentWatchdog;
import lamport.jpf.lock.TwoContenders;
import lamport.model.threads.LamportLock;
import org.checkerframework.checker.nullness.qual.Nullable;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Runs the .jpf files that ship, as they are but for the class path: the jar is not built yet. */
@NeedsJpf
class LockUnderJpfTest {
  private static final String PASS = "no errors detected";
  private static final int MINUTES_BEFORE_GIVING_UP = 20;
  private static final List<Path> PROGRAM =
      Locations.of(TwoContenders.class, LamportLock.class, Nullable.class);

  @TempDir Path folder;

  @Test
  void theLockHasNoRaceDeadlockOrOverlap() throws Exception {
    assertClean(jpf("lock.jpf"));
  }

  @Test
  @EnabledIfSystemProperty(named = "lamport.exhaustive", matches = "true")
  void norDoesItWhenEachThreadTakesItTwice() throws Exception {
    assertClean(jpf("lock.jpf", "+target.args=lamport,2"));
  }

  @Test
  void theTwinRacesOnItsClock() throws Exception {
    assertThat(jpf("lock-race.jpf"))
        .containsPattern("race for field lamport.model.LamportClock@\\w+\\.time")
        .doesNotContain(PASS);
  }

  @Test
  void withoutAcknowledgmentsTheThreadsDeadlock() throws Exception {
    assertThat(jpf("lock-deadlock.jpf"))
        .contains("deadlock encountered", "LamportLock.awaitGrant")
        .doesNotContain(PASS);
  }

  @Test
  void withoutWaitingToHearTheThreadsOverlap() throws Exception {
    assertThat(jpf("lock-overlap.jpf"))
        .contains("AssertionError: overlap: two threads hold the lock")
        .doesNotContain(PASS);
  }

  /** The edits in docs/exercises.md. The last is found only with race.exclude empty. */
  @ParameterizedTest
  @Tag("slow")
  @CsvSource(
      delimiter = '|',
      value = {
        "LamportLock | notifyAll(); | ; | deadlock encountered",
        "LamportLock | public void unlock | public synchronized void unlock | deadlock encountered",
        "LamportLock | while (!isGranted()) | if (!isGranted()) | .occupied",
        "Mailbox | synchronized void put | void put | at java.util.ArrayDeque"
      })
  void eachSlipInTheSynchronizationIsFound(String type, String right, String slip, String error)
      throws Exception {
    String name = type + ".java";
    String source =
        Fixtures.read(Fixtures.ROOT.resolve("model/src/main/java/lamport/model/threads/" + name));
    assertThat(source).containsOnlyOnce(right);
    Path edited = Fixtures.write(folder.resolve(name), source.replace(right, slip));
    String[] javac = {
      "--release=11",
      "-proc:none",
      "-cp",
      ChildJvm.join(PROGRAM, File.pathSeparator),
      "-d",
      editedClasses().toString(),
      edited.toString()
    };
    assertThat(ToolProvider.getSystemJavaCompiler().run(null, null, null, javac)).isZero();
    assertThat(jpf("lock.jpf")).contains(error).doesNotContain(PASS);
  }

  private Path editedClasses() {
    return folder.resolve("edited");
  }

  /** A search that was cut short, or in which no thread ever waited, would be an empty pass. */
  private static void assertClean(String report) {
    assertThat(report).contains(PASS, "constraints=0").containsPattern("signal=[1-9]");
    assertThat(report).containsPattern("sharedRef=[1-9]").containsPattern("end=[1-9]");
    assertThat(report).doesNotContain("out of memory", "search constraint");
  }

  private String jpf(String file, String... settings) throws IOException, InterruptedException {
    JpfHome home = JpfHome.find(null);
    String core = home.folder().toString().replace('\\', '/');
    Path site =
        Fixtures.write(
            folder.resolve("site.properties"),
            "jpf-core = " + core + "\nextensions = ${jpf-core}\n");
    List<String> arguments = new ArrayList<>(List.of(settings));
    arguments.add("+site=" + site);
    arguments.add("+classpath=" + editedClasses() + ";" + ChildJvm.join(PROGRAM, ";"));
    arguments.add(Fixtures.ROOT.resolve("jpf").resolve(file).toString());
    List<Path> classPath = new ArrayList<>(List.of(home.launcher()));
    classPath.addAll(Locations.of(ParentWatchdog.class));
    List<String> options =
        List.of(
            "-ea",
            "--add-opens=java.base/jdk.internal.misc=ALL-UNNAMED",
            "-XX:+UseSerialGC",
            "-Xmn128m");
    Path report = folder.resolve("report.txt");
    Process jpf =
        ChildJvm.of(options, classPath, "gov.nasa.jpf.tool.RunJPF", arguments)
            .directory(folder.toFile())
            .redirectErrorStream(true)
            .redirectOutput(report.toFile())
            .start();
    try {
      assertThat(jpf.waitFor(MINUTES_BEFORE_GIVING_UP, TimeUnit.MINUTES)).as("JPF ended").isTrue();
    } finally {
      jpf.destroyForcibly();
    }
    String text = Fixtures.read(report);
    assertThat(text).contains("search finished");
    return text;
  }
}
