package lamport.views.report;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import javax.tools.ToolProvider;
import lamport.Cli;
import lamport.Fixtures;
import lamport.checker.pathfinder.NeedsJpf;
import lamport.io.Locations;
import lamport.model.MutexProcess;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SourceLinesTest {
  private static final Path BASE = Fixtures.RESOURCES.resolve("lines/Base.java");
  private static final Path HASTY = Fixtures.RESOURCES.resolve("lines/Hasty.java");
  private static final Path CLUTTERED = Fixtures.RESOURCES.resolve("lines/Cluttered.java");
  private static final String TWO = "--processes 2 --app-messages 0";
  private static final String ROUND =
      """
      P1 requests
      P0 receives from P1
      P1 receives from P0
      P1 enters
      P1 releases
      """;

  @TempDir Path folder;

  /** With and without the checks of JML, which wrap {@code mayEnter}. */
  @ParameterizedTest
  @ValueSource(strings = {"I", "I,jml"})
  void sendsThroughHelpersSuperclassesAndLambdasHaveTheirLines(String properties) {
    Cli result = Cli.run("replay --json", run("properties " + properties), HASTY, BASE);

    assertThat(linesIn(result.lastScope()))
        .containsExactly(
            "1 send " + place(BASE, "tell") + " " + List.of(place(BASE, "ask")),
            "2 send " + place(HASTY, "go") + " " + List.of(place(HASTY, "forEach")),
            "4 entry " + place(HASTY, "yes") + " []",
            "5 send " + place(HASTY, "done") + " []");
    assertThat(result.json().path("report").asText())
        .containsPattern("sends ask to P0 +" + place(BASE, "tell") + " from " + line(BASE, "ask"))
        .containsPattern("ENTERS +" + place(HASTY, "yes"));
  }

  @Test
  void classesNameTheirLinesIfTheyHaveThemAndOnlySourcesAreJudged() {
    Path classes = compiled("-g", HASTY, BASE, CLUTTERED);
    assertThat(Cli.run("replay", run(""), classes, "--class Hasty").out())
        .contains(place(BASE, "tell"), place(HASTY, "yes"));

    String check = "check --json --class Cluttered " + TWO;
    assertThat(Cli.run(check, classes).json().has("unreached")).isFalse();
    assertThat(unreached(Cli.run(check, classes, "--source-path", CLUTTERED.getParent())))
        .isEqualTo(saidToBeUnreached());

    assertThat(Cli.run("replay", run(""), compiled("-g:none", HASTY, BASE)).out())
        .contains("sends ask to P0\n", "ENTERS\n")
        .doesNotContain("source");
  }

  @Test
  void aSubclassOfABuiltInPointsIntoTheModel() {
    Path file =
        Fixtures.write(
            folder.resolve("Mine.java"),
            "public class Mine extends lamport.model.LamportMutex {"
                + " public Mine(int self, int n) { super(self, n); } }");
    List<String> model =
        Fixtures.read(Fixtures.ROOT.resolve("model/src/main/java/lamport/model/LamportMutex.java"))
            .lines()
            .toList();

    JsonNode lines = Cli.run("replay --json", run(""), file).lastScope().path("sourceLines");

    assertThat(lines.findValuesAsText("file")).containsOnly("LamportMutex.java");
    assertThat(lines.findValues("line").stream().map(line -> model.get(line.asInt() - 1)))
        .satisfiesExactly(
            code -> assertThat(code).contains("broadcast", "REQUEST"),
            code -> assertThat(code).contains("send", "ACK"),
            code -> assertThat(code).contains("mayEnter"),
            code -> assertThat(code).contains("broadcast", "RELEASE"));
  }

  @ParameterizedTest
  @ValueSource(strings = {"\n", "\r\n"})
  void aPassNamesTheUnreachedLinesAndNoOthers(String lineEnd) {
    String text = "\uFEFF" + Fixtures.read(CLUTTERED).replace("\n", lineEnd);
    Path file = Fixtures.write(folder.resolve("Cluttered.java"), text);
    Path page = folder.resolve("page.html");
    String properties = lineEnd.equals("\n") ? "" : "--properties I";

    Cli result = Cli.run("check --json", TWO, properties, file, "--report", page);

    assertThat(unreached(result)).isEqualTo(saidToBeUnreached());
    assertThat(result.json().path("report").asText())
        .containsPattern("No run reached these lines.*\n  Cluttered.java:14 +System.out.println");
    assertThat(Fixtures.read(page)).contains("Lines that no run reached", "new Idle();");
  }

  @Test
  void onlyAFinishedPassNamesAny() {
    Cli cutShort = Cli.run("check --json --max-states 3", TWO, CLUTTERED);
    assertThat(cutShort.status()).isEqualTo(3);
    assertThat(cutShort.json().has("unreached")).isFalse();
    assertThat(cutShort.out()).doesNotContain("No run reached");
  }

  @Test
  @Tag("slow")
  @NeedsJpf
  void javaPathFinderGivesTheSameLines() {
    Cli violated = Cli.run("check --json --engine jpf --properties I", TWO, HASTY, BASE);
    assertThat(linesIn(violated.lastScope().path("properties").path("I")))
        .anyMatch(line -> line.contains("entry " + place(HASTY, "yes")))
        .anyMatch(line -> line.contains("send " + place(HASTY, "go")));

    Cli passed = Cli.run("check --json --engine jpf --properties I", TWO, CLUTTERED);
    assertThat(passed.lastScope().path("engine").asText()).isEqualTo("jpf");
    assertThat(unreached(passed)).isEqualTo(saidToBeUnreached());
  }

  private Path run(String setting) {
    return Fixtures.write(folder.resolve("run.txt"), "lamport run 3\n" + setting + "\n" + ROUND);
  }

  private Path compiled(String debugging, Path... sources) {
    Path classes = folder.resolve(debugging.replace(':', '-').substring(1));
    List<String> arguments =
        new ArrayList<>(List.of(debugging, "-proc:none", "-d", classes.toString()));
    arguments.addAll(List.of("-cp", Locations.of(MutexProcess.class).get(0).toString()));
    Stream.of(sources).forEach(source -> arguments.add(source.toString()));
    assertThat(
            ToolProvider.getSystemJavaCompiler()
                .run(null, null, null, arguments.toArray(String[]::new)))
        .isZero();
    return classes;
  }

  private static List<String> linesIn(JsonNode run) {
    List<String> lines = new ArrayList<>();
    for (JsonNode one : run.path("sourceLines")) {
      List<String> callers = new ArrayList<>();
      one.path("calledFrom").forEach(caller -> callers.add(caller.asText()));
      lines.add(
          "%s %s %s:%s %s"
              .formatted(
                  one.path("step"),
                  one.path("kind").asText(),
                  one.path("file").asText(),
                  one.path("line"),
                  callers));
    }
    return lines;
  }

  private static List<String> unreached(Cli result) {
    return result.json().path("unreached").findValuesAsText("text");
  }

  private static List<String> saidToBeUnreached() {
    return Fixtures.read(CLUTTERED)
        .lines()
        .filter(line -> line.endsWith("// unreached"))
        .map(String::strip)
        .toList();
  }

  private static String place(Path file, String comment) {
    return file.getFileName() + ":" + line(file, comment);
  }

  private static long line(Path file, String comment) {
    return Fixtures.read(file).lines().takeWhile(line -> !line.endsWith("// " + comment)).count()
        + 1;
  }
}
