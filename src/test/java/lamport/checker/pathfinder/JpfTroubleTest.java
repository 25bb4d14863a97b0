package lamport.checker.pathfinder;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Properties;
import lamport.Cli;
import lamport.Fixtures;
import lamport.checker.engine.Engine;
import lamport.checker.engine.Query;
import lamport.checker.engine.ScopeSearch;
import lamport.checker.load.BuiltIn;
import lamport.checker.load.Subject;
import lamport.checker.search.Control;
import lamport.semantics.Scope;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** With no JPF, or a broken one, the user is told what to do, and nothing passes. */
class JpfTroubleTest {
  @TempDir Path folder;

  @Test
  void noneIsFound() {
    assertThatThrownBy(() -> JpfHome.find(null, null, system()))
        .hasMessageContainingAll(
            "was not found", "java-17", "--jpf-home", "JPF_HOME", "site.properties");
  }

  @Test
  void theOptionComesFirstThenTheVariableThenTheSiteFile() {
    for (String name : new String[] {"option", "variable", "projects/site"}) {
      Fixtures.write(folder.resolve(name + "/build/RunJPF.jar"), "");
    }
    Fixtures.write(
        folder.resolve(".jpf/site.properties"),
        "all = ${user.home}/projects\r\njpf-core = ${all}/site \r\n");
    String variable = folder.resolve("variable").toString();

    assertThat(JpfHome.find(folder.resolve("option"), variable, system()).folder())
        .endsWith(Path.of("option"));
    assertThat(JpfHome.find(null, variable, system()).folder()).endsWith(Path.of("variable"));
    assertThat(JpfHome.find(null, null, system()).folder())
        .isEqualTo(folder.resolve("projects/site"));
  }

  @Test
  void siteFilesAreTriedInJpfsOrderAndMayNameSystemProperties() {
    for (String place : List.of("jpf", ".jpf", "course", "course/week")) {
      Path core = folder.resolve("cores/" + place);
      Fixtures.write(core.resolve("build/RunJPF.jar"), "");
      Fixtures.write(
          folder.resolve(place + "/site.properties"), "\uFEFFjpf-core=${cores}${unset}/" + place);

      assertThat(JpfHome.find(null, null, system()).folder()).isEqualTo(core);
    }
  }

  @Test
  void aCommaInItsOwnPathIsNamedAsTheCause() {
    Fixtures.write(folder.resolve("a,b/build/RunJPF.jar"), "");

    assertThatThrownBy(() -> JpfHome.find(folder.resolve("a,b"))).hasMessageContaining("comma");
  }

  @Test
  void itIsNotBuilt() {
    assertFails("no build/RunJPF.jar");
  }

  @Test
  void itsJarIsBroken() {
    Fixtures.write(folder.resolve("build/RunJPF.jar"), "not a jar");

    assertFails("failed", "fully built");
  }

  @NeedsJpf
  @Test
  void itCrashesHalfBuilt() throws IOException {
    Files.copy(
        JpfHome.find(null).launcher(),
        Files.createDirectory(folder.resolve("build")).resolve("RunJPF.jar"));

    assertFails("failed", "default engine");
  }

  @NeedsJpf
  @Test
  void itWasBuiltForAnotherJdk() throws IOException {
    Path jar = Files.createDirectory(folder.resolve("build")).resolve("RunJPF.jar");
    Files.copy(JpfHome.find(null).launcher(), jar);
    try (var archive = FileSystems.newFileSystem(jar)) {
      Path main = archive.getPath("gov/nasa/jpf/tool/RunJPF.class");
      byte[] code = Files.readAllBytes(main);
      code[7] = 127; // The class file's major version.
      Files.write(main, code);
    }

    assertFails("does not fit this JDK", "JDK 17");
  }

  @Test
  void onlyAReportThatRunsToItsEndIsAPass() {
    String rule = "=".repeat(54) + " ";
    JpfReport report = new JpfReport();

    report.read(rule + "results");
    report.read("no errors detected");
    assertThat(report.isClean()).isFalse();

    report.read(rule + "search finished: today");
    assertThat(report.isClean()).isTrue();

    report.read(rule + "search constraint");
    report.read("memory limit reached: 1048576");
    report.read(rule + "search finished: today");
    assertThat(report.isClean()).isFalse();
  }

  @Test
  void aLogThatLeavesOutAStateOrAStepIsNoPass() {
    Subject subject = BuiltIn.named("lamport").orElseThrow().load();
    Query query = new Query(subject, Scope.smallest(), subject.requirements());
    ReportedGraph graph = new ReportedGraph(query, true);
    SearchLog log = new SearchLog(query, graph);
    List.of("#lamport start 0", "--- [1] forward: 0", "printed#lamport step 0 1 0 -1 0 requests")
        .forEach(log::read);
    List.of("--- [2] forward: 1", "--- [1] backtrack: 0", "--- [1] done: 0").forEach(log::read);

    assertThat(graph.states()).isEqualTo(2);
    assertThatThrownBy(
            () -> new ScopeSearch(Engine.JPF, graph, query, new Control(1, 9, 9, 9)).run(0))
        .hasMessageContaining("unsearched");
    assertThat(log.hasUnfinishedStep).isFalse();
    log.read("--- [2] forward: 2");
    assertThat(log.hasUnfinishedStep).isTrue();
    SearchLog silent = new SearchLog(query, new ReportedGraph(query, true));
    silent.read("--- [1] forward: 0");
    assertThat(silent.hasUnfinishedStep).isTrue();
  }

  private Properties system() {
    Properties system = new Properties();
    system.setProperty("user.home", folder.toString());
    system.setProperty("user.dir", folder.resolve("course/week").toString());
    system.setProperty("cores", folder.resolve("cores").toString());
    return system;
  }

  private void assertFails(String... parts) {
    Cli result = Cli.run("check --engine jpf --jpf-home", folder);

    assertThat(result.status()).isEqualTo(2);
    assertThat(result.out()).isEmpty();
    assertThat(result.err()).hasLineCount(1).contains(parts);
  }
}
