package lamport.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import javax.tools.ToolProvider;
import lamport.Archives;
import lamport.Cli;
import lamport.Fixtures;
import lamport.course.exercise.Assignment;
import lamport.course.exercise.ExerciseFile;
import lamport.course.exercise.ProofExercise;
import lamport.io.proof.Provers;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/**
 * The tool's side of {@code prove} and of proof exercises. The provers are a mock here, and real in
 * {@code ProveIT}.
 */
class ProveCommandTest {
  /** Its first file is the script of what the provers say. */
  private static final String MOCK =
      """
      package lamport.prover.server;
      import java.util.List;
      import lamport.io.BadInput;
      import lamport.io.proof.*;
      public class ProverMain {
        public static void main(String[] args) throws Exception {
          lamport.io.child.ChildServer.serve(ProofRequest.class, (request, listener) -> {
            String script = request.inputs().get(0).text().replace("HOME", System.getProperty("user.home"));
            System.out.print("noise");
            while (script.equals("hang")) {
              java.util.concurrent.locks.LockSupport.park();
            }
            if (!after("error ", script).isEmpty()) {
              throw new BadInput(after("error ", script).get(0));
            } else if (after("status ", script).isEmpty()) {
              System.exit(0);
            }
            return new ProofAnswer(
                Integer.parseInt(after("status ", script).get(0)),
                String.join("", after("result ", script)),
                after("failed ", script),
                script.contains("limit time"));
          });
        }
        static List<String> after(String word, String script) {
          return script.lines().filter(line -> line.startsWith(word)).map(line -> line.substring(word.length())).toList();
        }
      }""";

  @TempDir static Path provers;
  @TempDir Path folder;

  @BeforeAll
  static void compileTheMock() {
    String source = Fixtures.write(provers.resolve("ProverMain.java"), MOCK).toString();

    assertThat(
            ToolProvider.getSystemJavaCompiler()
                .run(null, null, null, "-proc:none", "-d", provers.toString(), source))
        .isZero();
  }

  @AfterEach
  void forgetTheMock() {
    System.clearProperty(Provers.JAR_PROPERTY);
  }

  @Test
  void theResultIsPassedOnAndTheProversHomeIsRemoved() {
    Cli result = withMock("\uFEFFresult HOME\r\nnoise\r\nstatus 1");

    assertThat(result.status()).isEqualTo(1);
    assertThat(Path.of(result.out().strip())).isAbsolute().doesNotExist();
  }

  @Test
  void aProverThatExitsWithZeroButNoVerdictHasProvedNothing() {
    Cli result = withMock("result Proved");

    assertThat(result.status()).isEqualTo(3);
    assertThat(result.out()).startsWith("Not proved.");
  }

  @Test
  void theProversErrorIsBadInput() {
    assertThat(withMock("error A.java:3: no\nstatus 2"))
        .isEqualTo(new Cli(2, "", "lamport: A.java:3: no\n"));
  }

  @Tag("slow")
  @Test
  void aProverThatIgnoresTheLimitIsEnded() {
    Cli result = withMock("hang", "--time-limit", "0.1");

    assertThat(result.status()).isEqualTo(3);
    assertThat(result.out()).contains("--time-limit");
    assertThat(ProcessHandle.current().children())
        .noneMatch(child -> child.info().commandLine().orElse("").contains("ProverMain"));
  }

  @Test
  void withoutTheSecondJarItSaysHowToGetIt() {
    Cli result = Cli.run("prove", Fixtures.write(folder.resolve("A.java"), ""));

    assertThat(result.status()).isEqualTo(2);
    assertThat(result.err()).contains("lamport-prove.jar", "-Pprove package");
    assertThat(Cli.run("--help").out()).contains("Prove a mutex");
  }

  @ParameterizedTest
  @CsvSource({
    "'', name a .java or .smt2 file",
    "DIR/none.java, there is no such file",
    "DIR/notes.txt, only .java and .smt2",
    "DIR/A.java DIR/i.smt2, either Java files or one .smt2",
    "DIR/A.java --protocol DIR/i.smt2, --protocol goes alone",
    "DIR/A.java --time-limit 0, above 0"
  })
  void aWrongCommandLineIsBadInput(String arguments, String complaint) {
    Stream.of("A.java", "i.smt2", "notes.txt")
        .forEach(name -> Fixtures.write(folder.resolve(name), ""));
    Cli result = Cli.run(("prove " + arguments).replace("DIR", folder.toString()).strip());

    assertThat(result.status()).isEqualTo(2);
    assertThat(result.err()).contains(complaint);
  }

  /** All of these are refused before the provers are needed. */
  @ParameterizedTest
  @CsvSource({
    "lamport --lose 1, does not cover --lose",
    "lamport --crashes 1, does not cover --crashes",
    "lamport --phone-calls 1, does not cover --phone-calls",
    "lamport --processes 3, leave out --processes",
    "lamport --network sideways, --network",
    "lamport --properties IV, there is no property 'IV'",
    "lamport --properties jml, proved by the build",
    "give-up, has a timer",
    "state-machine, is no MutexProcess",
    "nosuch, neither a file nor a built-in",
    "test/resources/submissions/TokenRing.java, TokenRing.java:10: the protocol depends on a product",
    "test/resources/corpus/ScalarClock.java, is no MutexProcess",
    "test/resources/corpus/ScalarClock.java --properties jml --network reorder, none is being proved"
  })
  void whatAMutexsProofDoesNotCoverIsRefused(String arguments, String complaint) {
    Cli result = Cli.run("prove", arguments);

    assertThat(result.status()).isEqualTo(2);
    assertThat(result.err()).contains(complaint);
  }

  @Test
  void aPassingCheckOfAMutexPointsToProve() {
    assertThat(Cli.run("check ricart-agrawala --rounds 1 --network reorder --properties I").out())
        .endsWith("Next, `lamport prove` can try to prove it for any number of processes.\n");
    assertThat(Cli.run("check no-wait --rounds 1").out()).doesNotContain("lamport prove");
    assertThat(Cli.run("check lamport --rounds 1 --crashes 1 --properties I").out())
        .contains("holds")
        .doesNotContain("lamport prove");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "points: {proof: 5} | none has",
        "points: {I: 1, proof: 5}~faults: {lose: 1} | covers no fault",
        "points: {I: 1, proof: 5}~processes: [3] | any number of processes"
      })
  void pointsForAProofThatCannotBeMadeAreRefused(String keys, String complaint) {
    Path file =
        Fixtures.write(
            folder.resolve("ex.yaml"), "format: 2\nkind: mutex\n" + keys.replace('~', '\n'));

    assertThat(Cli.run("check lamport --exercise", file).err()).contains("ex.yaml:3", complaint);
  }

  @ParameterizedTest
  @CsvSource({
    "conjunct, status 0, holds 10 0",
    "inductive, failed Enters keeps one-holder~status 1, violated 0 1",
    "inductive, status 3, not-proved 0 3",
    "conjunct, limit time~status 3, unknown 0 3",
    "weaken, FOUR~status 1, holds 10 0",
    "weaken, status 0, too-weak 0 1",
    "weaken, FOUR~failed Theorem C2~status 1, violated 0 1",
    "weaken, FOUR~limit time~status 1, unknown 0 3"
  })
  @Tag("slow")
  void aProofExerciseIsMarked(String exercise, String script, String markScoreAndStatus) {
    List<String> four = ((ProofExercise) Assignment.named("weaken")).mustFail();
    String lines =
        script.replace("FOUR", "failed " + String.join("~failed ", four)).replace('~', '\n');
    System.setProperty(Provers.JAR_PROPERTY, provers.toString());

    Cli result =
        Cli.run(
            "check --json --exercise", exercise, Fixtures.write(folder.resolve("a.smt2"), lines));

    JsonNode mark = result.json().at("/grade/marks/proof");
    assertThat(mark.path("status").asText() + " " + mark.path("score") + " " + result.status())
        .isEqualTo(markScoreAndStatus);
  }

  @Tag("slow")
  @Test
  void proofsAreGradedAndAFailureOfTheProversIsNoZero() {
    String proved = Assignment.named("contract").starter().named("Mine") + "/*\nstatus 0\n*/";
    Archives.write(
        folder.resolve("in"),
        Map.of(
            "ann.zip",
            Map.of("Mine.java", proved),
            "bob.java",
            proved.replace("\\result && ", ""),
            "cat.java",
            "error Mine.java:1: no\nstatus 2",
            "dan.java",
            "the provers die"));
    Path summary = folder.resolve("out/summary.csv");
    Object[] grade = {
      "grade --exercise contract", folder.resolve("in"), "--out", summary.getParent()
    };

    assertThat(Cli.run(grade).status()).isEqualTo(3);
    assertThat(summary)
        .content()
        .contains("ann,not-graded,,10", "second jar")
        .doesNotContain(",0,");

    System.setProperty(Provers.JAR_PROPERTY, provers.toString());
    assertThat(Cli.run(grade).status()).isEqualTo(3);
    assertThat(summary)
        .content()
        .contains("ann,holds,10,", "bob,altered,0,", "cat,bad-input,0,", "dan,not-graded,,");
  }

  @ParameterizedTest
  @CsvSource({"contract, editable-jml", "weaken, must-fail"})
  void aProofThatAnyoneCouldPassIsNotMarked(String exercise, String key) {
    String text =
        ExerciseFile.named(exercise).selfContained().replaceFirst("(?s)\n" + key + ":.*", "\n");
    Path file = Fixtures.write(folder.resolve("ex.yaml"), text);

    assertThat(Cli.run("grade", folder, "--exercise", file).err())
        .contains("cannot be marked", key);
  }

  private Cli withMock(String script, String... options) {
    System.setProperty(Provers.JAR_PROPERTY, provers.toString());
    Path file = Fixtures.write(folder.resolve("my file.JAVA"), script);
    return Cli.run(("prove " + String.join(" ", options)).strip(), file);
  }
}
