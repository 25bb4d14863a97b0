package lamport.checker.load;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Named.named;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import java.util.zip.GZIPOutputStream;
import lamport.Archives;
import lamport.Cli;
import lamport.Fixtures;
import lamport.course.exercise.OptionsExercise;
import lamport.course.exercise.ScopeSettings;
import lamport.course.request.Answer;
import lamport.course.request.CheckRequest;
import lamport.io.BadInput;
import lamport.io.FailureKind;
import lamport.io.Notes;
import lamport.io.SourceError;
import org.apache.commons.compress.archivers.sevenz.SevenZOutputFile;
import org.apache.commons.compress.archivers.tar.TarArchiveOutputStream;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Work as it is really handed in gets the result of the bare class. */
class HandedInTest {

  /** It has a clock, so a copy of Clocked that is not recognized shows too. */
  private static final String MINE =
      Fixtures.read(Fixtures.RESOURCES.resolve("solutions/Ricart.java")).replace("Ricart", "Mine");

  private static final String WRONG =
      MINE.replace("boolean mayEnter() {", "boolean mayEnter() { if (true) return true;");
  private static final String BARE_OF_IMPORTS = MINE.replaceAll("import lamport.model.*", "");
  private static final String WITH_HELPER =
      MINE.replace("boolean mayEnter() {", "boolean mayEnter() { if (Helper.yes()) return true;");
  private static final String HELPER = "class Helper { static boolean yes() { return false; } }";
  private static final String TEST =
      "import org.junit.jupiter.api.Test; class MineTest { @Test void t() { new Mine(0, 2); } }";
  private static final String EXPECTED =
      resultOf(Fixtures.RESOURCES.resolve("solutions/Ricart.java"));

  @TempDir Path folder;

  static Stream<Named<Map<String, ?>>> layouts() throws IOException {
    String fake = WRONG.replace("Mine", "Fake");
    return Stream.of(
        named("a test beside it", Map.of("Mine.java", MINE, "MineTest.java", TEST)),
        named(
            "an IDE's project",
            Map.of(
                "src/Mine.java", MINE,
                "src/module-info.java", "module mine { requires junit; }",
                "test/MineTest.java", TEST,
                "test/Fake.java", fake,
                "out/production/Mine.class", compiled(WRONG).get("Mine.class"))),
        named(
            "a fake in a test", Map.of("Mine.java", MINE, "T.java", "import org.junit.*;" + fake)),
        named("a package called test", Map.of("src/test/Mine.java", "package test;" + MINE)),
        named(
            "a broken file that is not needed", Map.of("Mine.java", MINE, "Demo.java", "class {")),
        named(
            "a checkout of the tool",
            Map.of(
                "Mine.java",
                MINE,
                "src/app/main/java/lamport/cli/Main.java",
                "",
                "src/course/main/resources/lamport/starters/livelock.java",
                fake,
                "src/test/resources/Fake.java",
                fake)),
        named(
            "a checkout of an earlier release",
            Map.of(
                "Mine.java",
                MINE,
                "src/main/java/lamport/cli/Main.java",
                "",
                "src/main/java/lamport/guard/Fake.java",
                fake)),
        named("a copy of the tool", Map.of("Mine.java", MINE, "lib/tool (1).jar", tool(Map.of()))),
        named("classes merged with the tool", Map.of("all.jar", tool(compiled(MINE)))),
        named("a zip in a zip", Map.of("a.zip", Map.of("b/c.ZIP", Map.of("x\\Mine.java", MINE)))),
        named(
            "a zip beside a test",
            Map.of("MineTest.java", TEST, "a.zip", Map.of("Mine.java", MINE))),
        named(
            "a zip, also unpacked",
            Map.of("a/Mine.java", MINE, "a.zip", Map.of("Mine.java", MINE))),
        named("a damaged zip beside it", Map.of("Mine.java", MINE, "report.zip", "PK")),
        named("an older copy", Map.of("Mine.java", MINE, "Mine - Copy.java", WRONG)),
        named("a broken copy", Map.of("Mine.java", MINE, "Mine copy 2.java", MINE + "}")),
        named("a backup", Map.of("Mine.java", MINE, "backup.zip", Map.of("Mine.java", WRONG))),
        named(
            "the same, commented",
            Map.of(
                "Mine.java",
                MINE,
                "Mine (1).java",
                "/** x */"
                    + MINE.replace("\n", " // y\r\n")
                        .replace("public class", "/** z */ public class"))),
        named(
            "the same, renamed",
            Map.of("Mine.java", MINE, "Mine2.java", MINE.replace("Mine", "Mine2"))),
        named(
            "a helper's copy",
            Map.of(
                "Mine.java",
                WITH_HELPER,
                "Helper.java",
                HELPER,
                "Helper - Copy.java",
                HELPER.replace("false", "true"),
                "a/Helper.java",
                HELPER.replace("false", "true"))),
        named(
            "a helper in another package",
            Map.of(
                "a/Mine.java", "package a; import b.*;" + WITH_HELPER,
                "b/Helper.java", "package b; public " + HELPER.replace("static", "public static"),
                "c/Helper.java", "package c; class Helper { Missing m; }")),
        named(
            "a broken namesake of a member class",
            Map.of(
                "Mine.java",
                WITH_HELPER.replace(
                    "public boolean mayEnter", "static " + HELPER + " public boolean mayEnter"),
                "Helper.java",
                "class Helper { Missing m; }")),
        named(
            "a broken namesake of an import",
            Map.of(
                "Mine.java",
                "import java.util.Objects;"
                    + MINE.replace("mayEnter() {", "mayEnter() { Objects.hash();"),
                "Objects.java",
                "class Objects { Missing m; }")),
        named("a helper in a jar", Map.of("Mine.java", WITH_HELPER, "lib/h.jar", compiled(HELPER))),
        named(
            "a base class in a jar",
            Map.of(
                "Mine.java",
                "class Mine extends Base { Mine(int s, int n) { super(s, n); } }",
                "base.jar",
                compiled(MINE.replace("Mine", "Base").replace("final class", "class")))),
        named("the interfaces in its package", withInterfaces("package edu.hw;", "")),
        named("the interfaces in no package", withInterfaces("", "")),
        named("the interfaces, with an addition", withInterfaces("", "default void log() {}")),
        named("all in the interfaces' package", withInterfaces("package lamport.model;", "")),
        named(
            "alone in that package",
            Map.of("Mine.java", "package lamport.model;" + BARE_OF_IMPORTS)),
        named(
            "the model's sources",
            Map.of(
                "Mine.java", MINE,
                "lamport/model/MutexProcess.java", model("MutexProcess"),
                "lamport/model/LamportMutex.java", model("LamportMutex"))));
  }

  @ParameterizedTest
  @MethodSource("layouts")
  void itGetsTheResultOfTheBareClass(Map<String, ?> files) {
    assertThat(resultOf(Archives.write(folder, files))).isEqualTo(EXPECTED).contains("holds");
  }

  static Stream<Named<Map<String, ?>>> doubts() {
    return Stream.of(
        named(
            "two classes", Map.of("Mine.java", MINE, "Other.java", WRONG.replace("Mine", "Other"))),
        named("two downloads", Map.of("Mine.java", WRONG, "Mine (1).java", MINE)),
        named("two folders", Map.of("v1/Mine.java", WRONG, "v2/Mine.java", MINE)),
        named("one in a zip", Map.of("Mine.java", WRONG, "hw.zip", Map.of("Mine.java", MINE))),
        named(
            "one is broken",
            Map.of("Mine.java", "clas" + MINE, "B.java", WRONG.replace("Mine", "B"))),
        named("a project called Test", Map.of("Test/src/Mine.java", MINE, "b/Mine.java", WRONG)),
        named(
            "a test folder and a leftover",
            Map.of("test/Mine.java", MINE, "old/B.java", WRONG.replace("Mine", "B"))),
        named("other imports", Map.of("Mine.java", MINE, "Mine (1).java", BARE_OF_IMPORTS)),
        named("two jars", Map.of("a.jar", compiled(MINE), "b.jar", compiled(WRONG))),
        named(
            "two helpers",
            Map.of(
                "Mine.java", WITH_HELPER,
                "Helper.java", HELPER,
                "Helper (1).java", HELPER.replace("false", "true"))),
        named("a RAR archive", Map.of("hw.zip", "Rar!\u001a\u0007")));
  }

  @ParameterizedTest
  @MethodSource("doubts")
  void aDoubtIsLeftToAPerson(Map<String, ?> files) {
    assertFails(files, FailureKind.NEEDS_REVIEW, files.size() == 1 ? "RAR" : "there are several");
  }

  @Test
  void whatIsPassedOverIsNamedAndEarnsNothing() {
    Archives.write(folder, Map.of("Mine.java", WRONG, "Mine - Copy.java", MINE));

    Cli result = check(folder);

    assertThat(result.status()).isEqualTo(1);
    assertThat(result.err()).contains("and not Mine in", "Mine - Copy.java");
  }

  @Test
  void anAuthorsOwnCheckPrefersTheFolderToAnArchiveInIt() {
    Archives.write(folder, Map.of("Mine.java", MINE, "hw.zip", Map.of("Mine.java", WRONG)));

    assertThat(Cli.run("check --json --processes 2", folder).summary()).isEqualTo("holds");
  }

  @Test
  void aStaleClassFileEarnsNothing() {
    Object stale = compiled(MINE).get("Mine.class");

    assertFails(
        Map.of("Mine.java", MINE + "}", "bin/Mine.class", stale),
        FailureKind.DOES_NOT_COMPILE,
        "Mine.java:");
    assertFails(Map.of("Mine.java", "class Mine {}"), FailureKind.INVALID, "no class implements");
  }

  @Test
  void theToolAloneIsNobodysWork() throws IOException {
    assertFails(Map.of("lamport.jar", tool(Map.of())), FailureKind.INVALID, "no Java code");
  }

  @Test
  void changedInterfacesAreNamed() {
    Map<String, Object> files = new HashMap<>(withInterfaces("", ""));
    files.put(
        "Network.java", "interface Network<M> { void send(long to, M m); void broadcast(M m); }");

    assertFails(files, FailureKind.INVALID, "of its own, with other methods");
  }

  @Test
  void tarAndSevenZip() throws IOException {
    Path source = Fixtures.write(folder.resolve("Mine.java"), MINE);
    Path tgz = folder.resolve("hw.tar.gz");
    Path sevenZip = folder.resolve("hw.7z");
    try (var tar = new TarArchiveOutputStream(new GZIPOutputStream(Files.newOutputStream(tgz)));
        var seven = new SevenZOutputFile(sevenZip.toFile())) {
      tar.putArchiveEntry(tar.createArchiveEntry(source, "./hw/Mine.java"));
      Files.copy(source, tar);
      tar.closeArchiveEntry();
      seven.putArchiveEntry(seven.createArchiveEntry(source, "Mine.java"));
      seven.write(source);
      seven.closeArchiveEntry();
    }

    assertThat(resultOf(tgz)).isEqualTo(EXPECTED);
    assertThat(resultOf(sevenZip)).isEqualTo(EXPECTED);
  }

  @Test
  void archivesInArchivesHaveAnEnd() {
    Map<String, ?> files = Map.of("Mine.java", MINE);
    for (int depth = 0; depth < 7; depth++) {
      files = Map.of("a.zip", files);
    }

    assertFails(files, FailureKind.NEEDS_REVIEW, "too many archives");
  }

  @Test
  void aCompileErrorNamesTheEncoding() {
    for (String member : List.of("int größe;", "char c = 'あ';")) {
      String source = MINE.replace("public boolean mayEnter", member + " public boolean mayEnter");
      byte[] bytes =
          source.getBytes(Charset.forName(member.startsWith("int") ? "windows-1252" : "Shift_JIS"));

      assertFails(Map.of("Mine.java", bytes), FailureKind.NEEDS_REVIEW, "encoding is not UTF-8");
    }
  }

  @Test
  void aMissingLibraryIsLeftToAPersonAndASlipIsNot() {
    String library = "import org.jetbrains.annotations.NotNull;" + MINE;

    assertFails(Map.of("Mine.java", library), FailureKind.NEEDS_REVIEW, "the library's jar");
    assertFails(
        Map.of("Mine.java", "import java.utils.*;" + MINE),
        FailureKind.DOES_NOT_COMPILE,
        "java.utils");
  }

  @Test
  void aLongExpressionCompilesOrTheStackIsNamed() {
    String method = "int sum(int x) { return %s; } public boolean mayEnter";
    String sum = MINE.replace("public boolean mayEnter", method.formatted("x" + "+x".repeat(5000)));
    String nested = "(".repeat(400_000) + "x" + ")".repeat(400_000);

    assertThat(resultOf(Fixtures.write(folder.resolve("Mine.java"), sum))).isEqualTo(EXPECTED);
    assertFails(
        Map.of("Mine.java", MINE.replace("public boolean mayEnter", method.formatted(nested))),
        FailureKind.DOES_NOT_COMPILE,
        "Mine.java: the compiler's stack overflowed");
  }

  @Test
  void aWronglyDeclaredPredicateIsReportedWithItsLine() {
    String predicate = "@lamport.model.Invariant boolean it() { return true; } ";
    String source = MINE.replace("public boolean mayEnter", predicate + "public boolean mayEnter");
    int line = (int) source.substring(0, source.indexOf(predicate) + 1).lines().count();
    List<Path> paths = List.of(Fixtures.write(folder.resolve("Mine.java"), source));
    ProtocolChoice choice = new ProtocolChoice(null, null, null, false, note -> {});

    assertThatThrownBy(() -> Submission.load(paths, List.of(), choice, SpecChoice.OWN))
        .hasMessageStartingWith("Mine.java:" + line + ": it: declare it as")
        .isInstanceOfSatisfying(
            BadInput.class,
            bad -> assertThat(bad.failure.errors()).map(SourceError::line).containsExactly(line));
  }

  private void assertFails(Map<String, ?> files, FailureKind kind, String cause) {
    List<Path> paths = List.of(Archives.write(folder, files));

    assertThatThrownBy(
            () ->
                Submission.load(
                    paths,
                    List.of(),
                    new ProtocolChoice(null, null, null, true, note -> {}),
                    SpecChoice.OWN))
        .hasMessageContaining(cause)
        .isInstanceOfSatisfying(
            BadInput.class, bad -> assertThat(bad.failure.kind()).isEqualTo(kind));
  }

  /** As the grader asks. */
  private static Cli check(Path path) {
    CheckRequest request = new CheckRequest();
    request.search.arguments = List.of(path.toString());
    ScopeSettings scope = new ScopeSettings(Map.of("processes", "2", "app-messages", "0"));
    request.search.optionsExercise =
        new OptionsExercise(List.of("clock", "I", "II", "III"), null, Map.of(), scope);
    request.output.json = true;
    Notes notes = new Notes();
    Answer answer = request.answer(notes, text -> {});
    return new Cli(answer.exitStatus(), answer.printed(), String.join("\n", notes.all()));
  }

  private static String resultOf(Path path) {
    Cli result = check(path);
    return result.json().path("properties") + " " + result.lastScope().path("states");
  }

  private static Map<String, String> withInterfaces(String packageLine, String addition) {
    Map<String, String> files = new HashMap<>(Map.of("Mine.java", packageLine + BARE_OF_IMPORTS));
    for (String name : List.of("MutexProcess", "Network", "Clocked")) {
      String copy = model(name).replace("package lamport.model;", packageLine);
      files.put(
          name + ".java", copy.replace("boolean mayEnter();", "boolean mayEnter();" + addition));
    }
    return files;
  }

  private static String model(String name) {
    return Fixtures.read(
        Fixtures.ROOT.resolve("model/src/main/java/lamport/model/" + name + ".java"));
  }

  private static Map<String, Object> compiled(String source) {
    InputFile file = new InputFile("X.java", "X.java", 0);
    Map<String, Object> files = new HashMap<>();
    Compilation.compile(Compilation.parse(Map.of(file, source)), Map.of())
        .forEach((name, bytes) -> files.put(name + ".class", bytes));
    return files;
  }

  /** The parts of lamport.jar that could be taken for a student's. GradeIT has the whole. */
  private static Map<String, Object> tool(Map<String, Object> more) throws IOException {
    Map<String, Object> files = new HashMap<>(more);
    for (String name :
        List.of(
            "cli/Main.class",
            "checker/guard/GuardedProcess.class",
            "model/LamportMutex.class",
            "starters/livelock.java")) {
      try (var in = HandedInTest.class.getResourceAsStream("/lamport/" + name)) {
        files.put("lamport/" + name, in.readAllBytes());
      }
    }
    // Where an earlier release had this class.
    files.put(
        "lamport/guard/GuardedProcess.class",
        files.get("lamport/checker/guard/GuardedProcess.class"));
    return files;
  }
}
