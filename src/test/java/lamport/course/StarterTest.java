package lamport.course;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import lamport.Cli;
import lamport.Fixtures;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Each starter fails as docs/exercises.md says, and each solution passes. */
class StarterTest {
  @TempDir Path folder;

  @ParameterizedTest
  @CsvSource({
    "SKELETON, 1, 'I in 4, II in 4'",
    "CLOCK, 1, 'clock in 2, II in 20'",
    "TIE, 1, I in 8",
    "ROUNDS, 2, I in 10",
    "RELEASE, 4, III in 23",
    "LIVELOCK, 1, III by a loop",
    "RICART, 1, 'I in 4, II in 4'"
  })
  void aStarterFails(Starter starter, int scope, String summary) {
    Cli written = Cli.run("new", folder.resolve("Mine"), "--exercise " + starter);

    Cli result = Cli.run("check --json", folder.resolve("Mine.java"), starter.checkOptions());

    assertThat(written.out()).contains("Mine.java" + starter.checkOptions());
    assertThat(result.summary()).isEqualTo(summary);
    assertThat(result.decidingScope()).isEqualTo(scope);
  }

  @Test
  void undoingThePlantedMistakeSolvesFourOfThem() {
    Path mended = Fixtures.write(folder.resolve("Mine.java"), Starter.TIE.template("Mine"));

    assertThat(Cli.run("check", mended).status()).isZero();
    assertThat(new Starter[] {Starter.CLOCK, Starter.ROUNDS, Starter.RELEASE})
        .allSatisfy(
            starter -> assertThat(starter.template("Mine")).isEqualTo(Fixtures.read(mended)));
  }

  @ParameterizedTest
  @CsvSource({"LIVELOCK, Livelock", "RICART, Ricart"})
  void theOtherSolutionsPass(Starter starter, String solution) {
    Path file = Fixtures.RESOURCES.resolve("solutions/" + solution + ".java");

    assertThat(Cli.run("check", file, starter.checkOptions()).status()).isZero();
  }

  @Test
  void theStampsToPredictAreWhatTheAnswersSay() {
    String page = Fixtures.read(Fixtures.ROOT.resolve("docs/exercises.md"));
    String run =
        page.substring(
            page.indexOf("```text\n") + 8, page.indexOf("```\n", page.indexOf("```text\n") + 8));

    Cli result = Cli.run("replay", Fixtures.write(folder.resolve("stamps.txt"), run));

    assertThat(result.status()).isZero();
    assertThat(result.out().replaceAll("(?s).*?\\[(\\d+)]|.*", "$1 ").strip())
        .isEqualTo("1 2 1 3 2 3 2 4");
  }

  @Test
  void nothingIsOverwritten() {
    Path file = Fixtures.write(folder.resolve("Mine.java"), "my work");

    assertThat(Cli.run("new", file).status()).isEqualTo(2);
    assertThat(file).hasContent("my work");
  }

  @ParameterizedTest
  @CsvSource({"class", "my-mutex", "Network", "Message", "1st"})
  void aNameThatWouldNotCompileIsRefused(String name) {
    assertThat(Cli.run("new", folder.resolve(name)).err()).contains("cannot name this class");
    assertThat(folder).isEmptyDirectory();
  }
}
