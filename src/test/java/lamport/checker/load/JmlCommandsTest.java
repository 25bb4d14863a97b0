package lamport.checker.load;

import static lamport.junit.ProtocolAssert.assertThatProtocol;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import javax.tools.ToolProvider;
import lamport.Cli;
import lamport.Fixtures;
import lamport.checker.pathfinder.NeedsJpf;
import lamport.io.Locations;
import lamport.junit.ProtocolAssert;
import lamport.model.MutexProcess;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

/** JML on whole protocols, through the commands. */
class JmlCommandsTest {
  private static final Path FALSE_JML = Fixtures.RESOURCES.resolve("jml/FalseJml.java");
  private static final Path RING = Fixtures.RESOURCES.resolve("jml/Ring.java");
  private static final Path NEVER_RUNS = Fixtures.RESOURCES.resolve("jml/NeverRuns.java");
  private static final String CHECK = "check --rounds 1 --app-messages 0";

  /** Each false clause, and a true one for it. */
  private static final Map<String, String> REPAIRS =
      Map.of(
          "invariant clock < 2", "invariant 0 <= mine && mine <= clock",
          "ensures clock == \\old(clock) + 2", "ensures clock == \\old(clock) + 1",
          "ensures false", "ensures \\result <==> replies == n - 1");

  @TempDir Path folder;

  static Stream<String> falseClauses() {
    return REPAIRS.keySet().stream().sorted();
  }

  private Path repairedBut(String kept) {
    return Fixtures.edited(
        FALSE_JML,
        folder,
        falseClauses()
            .filter(clause -> !clause.equals(kept))
            .flatMap(clause -> Stream.of(clause, REPAIRS.get(clause)))
            .toArray(String[]::new));
  }

  @ParameterizedTest
  @MethodSource("falseClauses")
  void eachFalseClauseIsFoundAlone(String clause) {
    Cli check = Cli.run(CHECK, repairedBut(clause));
    assertThat(check.prose()).contains(clause + "` (FalseJml.java:", "violated (jml).");
    assertThat(check.status()).isEqualTo(1);
  }

  @Test
  void trueJmlHoldsAndAddsNoState() {
    for (Path file : List.of(repairedBut(""), RING)) {
      Cli with = Cli.run(CHECK, "--json --properties I,jml", file);
      Cli without = Cli.run(CHECK, "--json --properties I", file);
      assertThat(with.lastScope().at("/properties/jml/verdict").asText()).isEqualTo("holds");
      assertThat(with.lastScope().get("states"))
          .isNotNull()
          .isEqualTo(without.lastScope().get("states"));
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          token.count++;   | token.count += 2;      | is false after the step: count = 2, MOST = 1.
          LEAST = 1        | LEAST = 0              | is false after the step: LEAST = 0.
          requires !wants  | requires sends(net)    | (a clause must not send)
          """)
  void whatNoWrappedMethodSeesIsFoundToo(String right, String wrong, String said) {
    String sender = "boolean sends(Network<String> net) { net.broadcast(\"\"); return true; }";
    Path file =
        Fixtures.edited(
            RING, folder, right, wrong, "static final int MOST", sender + "static final int MOST");
    assertThat(Cli.run(CHECK, "--properties jml", file).prose()).contains(said);
  }

  @ParameterizedTest
  @CsvSource({
    "Thrower, the call throws IllegalStateException",
    "GhostName, count = -1",
    "FalseAssignable, the call changes n"
  })
  void whatStandardJmlForbidsIsViolated(String name, String said) {
    Cli check =
        Cli.run(CHECK, "--properties jml", Fixtures.RESOURCES.resolve("jml/" + name + ".java"));
    assertThat(check.prose()).contains(said, "violated (jml).");
  }

  @Test
  void jmlThatNeverRanIsNamedAndDoesNotHold() {
    Cli check = Cli.run(CHECK, "--json --properties jml", NEVER_RUNS);
    assertThat(check.json().at("/properties/jml/verdict").asText()).isEqualTo("not-applicable");
    assertThat(check.json().at("/neverRan/0").asText())
        .isEqualTo("`ensures false` (NeverRuns.java:4)");
  }

  @Test
  void oneClauseThatCannotBeCheckedMakesItUnknown() {
    Path file =
        Fixtures.edited(repairedBut(""), folder, "0 <= mine && mine <= clock", "(* sound *)");
    for (String command : List.of(CHECK, "simulate --processes 2 --runs 3")) {
      Cli check = Cli.run(command, file);
      assertThat(check.prose())
          .contains("jml: unknown", "Unchecked JML: `public invariant (* sound *)`");
      assertThat(check.status()).isEqualTo(3);
    }
  }

  @Test
  void aQuantifierThatIsTooLargeIsBlamedOnItsOwnLine() {
    Path file =
        Fixtures.edited(
            NEVER_RUNS,
            folder,
            "//@ ensures false;",
            "//@ invariant (\\forall long i; 0 <= i && i < 1L << 40; i >= 0);");
    assertThat(Cli.run(CHECK, file).err())
        .contains("NeverRuns.java:4: this JML clause takes too long");
  }

  @Test
  void aSlipMattersOnlyIfJmlIsAskedFor() {
    Path file = Fixtures.edited(FALSE_JML, folder, "ensures false;", "ensures false");
    assertThat(Cli.run(CHECK, file).err()).contains("FalseJml.java:23: ';' expected");
    assertThat(Cli.run(CHECK, "--properties I", file).status()).isZero();
  }

  @Test
  void aSampledRunFindsItAndAReplayShowsIt() {
    Path run = folder.resolve("run.txt");
    Path wrong = repairedBut("invariant clock < 2");
    assertThat(Cli.run("simulate --processes 3 --save", run, wrong).prose()).contains("clock < 2");
    assertThat(Cli.run("replay", run, wrong).prose()).contains("`public invariant clock < 2`");
    assertThat(Cli.run("replay", run, repairedBut("")).status()).isZero();
  }

  @Test
  @Tag("slow")
  void theModelsOwnJmlHoldsAndCatchesABug() {
    Path model = Fixtures.ROOT.resolve("model/src/main/java/lamport/model");
    for (String name :
        "LamportClock MutexRules TotalOrder ProcessIds clocks/VectorClock clocks/Vectors"
            .split(" ", -1)) {
      Path file = model.resolve(name + ".java");
      String text = Fixtures.read(file).replaceFirst("package .*;", "package own;");
      Fixtures.write(folder.resolve(file.getFileName()), text);
    }
    Fixtures.edited(Fixtures.RESOURCES.resolve("jml/OnTheModel.java"), folder);
    assertThat(Cli.run(CHECK, folder).prose())
        .contains("jml: unknown", "Unchecked JML: `accessible");
    Fixtures.edited(folder.resolve("LamportClock.java"), folder, "accessible \\inv : time;", "");
    Cli right = Cli.run(CHECK, folder);
    assertThat(right.status()).as(right.out() + right.err()).isZero();
    assertThat(right.prose())
        .contains("jml every JML clause is true holds")
        .doesNotContain("could not", "no finite range");

    Fixtures.edited(
        folder.resolve("VectorClock.java"), folder, "Math.max(time[k], stamp[k])", "time[k]");
    assertThat(Cli.run(CHECK, folder).prose())
        .contains("(VectorClock.java:", "is false: k = 1, i = 0");
  }

  @Test
  void classFilesAreCheckedByTheirSources() {
    Path classes = classFilesOf(repairedBut(""));
    Fixtures.write(folder.resolve("module-info.java"), "module mine {}");
    Cli right = Cli.run(CHECK, "--class-path", classes, "--source-path", folder);
    assertThat(right.prose()).as(right.err()).contains("jml every JML clause is true holds");
    assertThat(
            Cli.run(CHECK, "--class-path", classes, "--source-path", FALSE_JML.getParent()).prose())
        .contains("violated (jml).");
  }

  @Test
  @NeedsJpf
  @Tag("slow")
  void jpfFindsEachClauseAndCountsTheSameStates() {
    falseClauses()
        .forEach(
            clause ->
                assertThat(Cli.run(CHECK, "--engine jpf", repairedBut(clause)).prose())
                    .contains(clause + "` (FalseJml.java:", "violated (jml)."));
    Path quiet = Fixtures.edited(RING, folder, "java.time.LocalTime.now().plusHours(1)", "from");
    for (Path file : List.of(repairedBut(""), quiet)) {
      Cli with = Cli.run(CHECK, "--engine jpf --json --properties I,jml", file);
      Cli without = Cli.run(CHECK, "--engine jpf --json --properties I", file);
      assertThat(with.lastScope().at("/properties/jml/verdict").asText()).isEqualTo("holds");
      assertThat(with.lastScope().get("states")).isEqualTo(without.lastScope().get("states"));
    }
  }

  @Test
  @Tag("slow")
  @SuppressWarnings("unchecked")
  void junitChecksIt() throws IOException, ClassNotFoundException {
    URL[] path = {classFilesOf(FALSE_JML).toUri().toURL()};
    try (URLClassLoader loader = new URLClassLoader(path, getClass().getClassLoader())) {
      var type = (Class<? extends MutexProcess<?>>) loader.loadClass("FalseJml");
      ProtocolAssert protocol = assertThatProtocol(type).rounds(1).with("source-path", folder);
      for (String clause : falseClauses().toList()) {
        repairedBut(clause);
        assertThat(protocol.violates("jml").replaceAll("\\s+", " ")).contains(clause);
      }
      repairedBut("");
      protocol.holds("jml");
    }
  }

  @Test
  @Tag("slow")
  void gradingGivesPointsForTrueJmlOnly() {
    String grade = "grade --single --rounds 1 --points jml=1 --out";
    Path results = folder.resolve("out/results.json");
    Cli.run(grade, results.getParent(), FALSE_JML);
    assertThat(results).content().contains("\"failed\"").doesNotContain("\"passed\"");
    Cli.run(grade, folder.resolve("never"), NEVER_RUNS);
    assertThat(folder.resolve("never/results.json"))
        .content()
        .contains("empty: none of its clauses ever ran");
    Cli.run(grade, results.getParent(), repairedBut(""));
    assertThat(results).content().contains("\"passed\"").doesNotContain("\"failed\"");
  }

  private Path classFilesOf(Path source) {
    Path classes = folder.resolve("classes");
    String classPath = Locations.of(MutexProcess.class).get(0).toString();
    int status =
        ToolProvider.getSystemJavaCompiler()
            .run(
                null,
                null,
                null,
                "-proc:none",
                "-cp",
                classPath,
                "-d",
                classes.toString(),
                source.toString());
    assertThat(status).isZero();
    return classes;
  }
}
