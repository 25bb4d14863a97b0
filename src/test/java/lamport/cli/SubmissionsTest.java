package lamport.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.spi.ToolProvider;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import lamport.Cli;
import lamport.Fixtures;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Students' files, as they hand them in. */
class SubmissionsTest {
  private static final String RING = Fixtures.read(Fixtures.submission("TokenRing"));
  private static final String SMALL = "check --json --processes 2";

  @TempDir Path folder;

  @ParameterizedTest
  @CsvSource({
    "QueueMutex, 15, holds",
    "HeadOnlyRelease, 3, III in 23",
    "TokenRing, 3, II in 6",
    "Polite, 1, III by a loop"
  })
  @Tag("slow")
  void verdicts(String name, int scopes, String summary) {
    Cli result = Cli.run("check --json", Fixtures.submission(name));

    assertThat(result.summary()).isEqualTo(summary);
    assertThat(result.decidingScope()).isEqualTo(scopes);
    assertThat(result.err()).isEmpty();
  }

  /** The benchmark compares the two. */
  @Test
  void aStudentsAckSetHasTheStatesOfTheBuiltIn() {
    String check =
        "check --json --processes 3 --max-clock 4 --rounds unbounded --app-messages 0 --properties I";

    Cli result = Cli.run(check, Fixtures.submission("AckCollector"));

    assertThat(result.lastScope().path("states").asLong()).isEqualTo(70_472);
  }

  @Test
  void sharedStateIsRefusedByName() {
    Cli result = Cli.run("check", Fixtures.submission("StaticQueue"));

    assertThat(result.status()).isEqualTo(2);
    assertThat(result.err()).contains("StaticQueue.queue", "Remove 'static'");
  }

  @Test
  void aLoopIsShownAfterItsLeadIn() {
    Fixtures.assertMatchesExpected("polite", Cli.run("check", Fixtures.submission("Polite")).out());
  }

  @Test
  void whatItPrintsIsShownUnderItsStep() {
    Fixtures.assertMatchesExpected(
        "printing",
        Cli.run(
                "check --crashes 1 --properties III --processes 3 --app-messages 0 --requests 1",
                Fixtures.submission("QueueMutex"))
            .out());
  }

  @ParameterizedTest
  @CsvSource({"--processes 2, III by a loop, 1", "--max-clock 12, III unknown, 3"})
  @Tag("slow")
  void aLivelockWithARisingClockIsNeverAPass(String bound, String summary, int status) {
    Cli result =
        Cli.run("check --json --app-messages 0", bound, Fixtures.submission("PoliteWithClock"));

    assertThat(result.summary()).endsWith(summary);
    assertThat(result.status()).isEqualTo(status);
  }

  @Test
  void endlessOvertakingTakesUnboundedRounds() {
    Path solution = Fixtures.RESOURCES.resolve("solutions/Livelock.java");

    assertThat(Cli.run("check --json --properties III --rounds 3", solution).summary())
        .isEqualTo("holds");
    assertThat(Cli.run("check --json --properties III --rounds unbounded", solution).summary())
        .isEqualTo("III by a loop");
  }

  @Test
  void aFileIsTakenAsPeopleSaveIt() throws IOException {
    String saved = "\uFEFF// Müller\r\n\r\n" + RING.replace("\n", "\r\n");
    Path renamed = Fixtures.write(folder.resolve("alice_1234 (1).JAVA"), saved);
    Path latin =
        Files.write(
            folder.resolve("Latin.java"),
            ("// Müller\n" + RING).getBytes(StandardCharsets.ISO_8859_1));
    Path wide = Files.write(folder.resolve("Wide.java"), RING.getBytes(StandardCharsets.UTF_16));
    String clean = Cli.run(SMALL, Fixtures.submission("TokenRing")).out();

    assertThat(Cli.run(SMALL, renamed).out()).isEqualTo(clean);
    assertThat(Cli.run(SMALL, latin).out()).isEqualTo(clean);
    assertThat(Cli.run(SMALL, wide).err()).contains("Wide.java", "UTF-16");
  }

  @Test
  void severalFilesAFolderAndAJar() {
    Path sources = folder.resolve("src");
    Path ring =
        Fixtures.write(
            sources.resolve("edu/TokenRing.java"),
            "package edu;\n" + RING.replace("\"token\"", "Words.TOKEN"));
    Path words =
        Fixtures.write(
            sources.resolve("edu/Words.java"),
            "package edu; class Words { static String TOKEN = \"t\"; }");
    Path classes = folder.resolve("classes");
    Path jar = folder.resolve("mine.jar");
    tool(
        "javac",
        "-cp",
        System.getProperty("java.class.path"),
        "-d",
        classes.toString(),
        ring.toString(),
        words.toString());
    tool("jar", "cf", jar.toString(), "-C", classes.toString(), ".");

    assertThat(Cli.run(SMALL, ring, words).summary()).isEqualTo("holds");
    assertThat(Cli.run(SMALL, sources).summary()).isEqualTo("holds");
    assertThat(Cli.run(SMALL, classes).summary()).isEqualTo("holds");
    assertThat(Cli.run(SMALL, jar).summary()).isEqualTo("holds");
    assertThat(Cli.run(SMALL, classes.resolve("edu/TokenRing.class")).err())
        .contains("a class is missing", "Words");
  }

  @Test
  void severalProtocolsNeedAChoice() {
    Path all = Fixtures.RESOURCES.resolve("submissions");

    assertThat(Cli.run("check", all).err())
        .contains("several protocols", "Polite", "TokenRing", "--class");
    assertThat(Cli.run(SMALL, all, "--class Polite").summary()).isEqualTo("III by a loop");
    assertThat(Cli.run("check", all, "--class Absent").err())
        .contains("no class called Absent", "these do", "Polite");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          wants = true;                   | wants = true                 | Mine.java:17: ';' expected
          TokenRing(int self, int processes) | TokenRing(int self, long processes) | does not compile
          int self, int processes         | int self, int processes, int more | no constructor (int self, int processes)
          implements MutexProcess<String> | ''                           | no class implements
          """)
  void brokenCodeGetsItsCause(String right, String wrong, String cause) {
    Cli result =
        Cli.run("check", Fixtures.write(folder.resolve("Mine.java"), RING.replace(right, wrong)));

    assertThat(result.status()).isEqualTo(2);
    assertThat(result.err()).contains(cause).doesNotContain("\tat ");
  }

  @Test
  void aCompileErrorShowsItsPlace() {
    String source = "class Mine implements MutexProcess<String> {\r\n\tint x = 1 +;\r\n}";
    Path file = Fixtures.write(folder.resolve("Mine.java"), source);

    assertThat(Cli.run("check", file).err()).contains("\n    int x = 1 +;\n               ^\n");
    Fixtures.write(file, source.replace(" +", ""));
    assertThat(Cli.run("check", file).err()).contains("import lamport.model.*;");
  }

  @ParameterizedTest
  @CsvSource({"UTF-8", "IBM437"})
  void aZipInAFolderIsOpened(String names) throws IOException {
    try (ZipOutputStream zip =
        new ZipOutputStream(
            Files.newOutputStream(folder.resolve("hw.zip")), Charset.forName(names))) {
      zip.putNextEntry(new ZipEntry("Lösung/Mine.java"));
      zip.write(RING.getBytes(StandardCharsets.UTF_8));
    }

    assertThat(Cli.run(SMALL, folder).summary()).isEqualTo("holds");
  }

  @Test
  void aFolderWithoutCodeNamesWhatItHas() {
    Fixtures.write(folder.resolve("Mine.java.txt"), RING);

    assertThat(Cli.run("check", folder).err()).contains("no Java code", "Mine.java.txt");
  }

  @Test
  void aPassThatGrantsNothingSaysSoLast() {
    Path idle =
        Fixtures.write(folder.resolve("Mine.java"), RING.replace("return has;", "return false;"));

    assertThat(Cli.run("check --processes 2 --properties I", idle).out())
        .contains("holds. But no request");
  }

  private static void tool(String name, String... arguments) {
    assertThat(ToolProvider.findFirst(name).orElseThrow().run(System.out, System.err, arguments))
        .isZero();
  }
}
