package lamport.course.exercise;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import lamport.Cli;
import lamport.Fixtures;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.FieldSource;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * Each starter fails as docs/exercises.md says, and each solution gets full marks. See also {@link
 * CheatsTest}.
 */
class BuiltInExercisesTest {
  static final List<String> NAMES = ExerciseFile.BUILT_IN;

  @TempDir Path folder;

  @ParameterizedTest
  @CsvSource({
    "--exercise clock, --processes 2, clock in 2",
    "--exercise TIE, --processes 2, I in 8",
    "--exercise rounds, --rounds 2 --properties I, I in 10",
    "--exercise release, --processes 3 --app-messages 0, III in 23",
    "--exercise invariant, --network reorder --properties I, I in 7",
    "--exercise vector, '', 'exact in 2, clock in 3'",
    "--exercise lost-message, --lose 1, III in 2",
    "--exercise maekawa, '', III in 12",
    "--kind protocol, '', allKnow in 2",
    "--kind mutex, '', 'I in 4, II in 4'",
    "--kind broadcast, --properties same-order, same-order in 2",
    "--kind clock, --properties clock, clock in 2"
  })
  void aStarterFails(String choice, String options, String summary) {
    Cli.run("new", folder.resolve("Mine"), choice);

    assertThat(Cli.run("check --json", folder.resolve("Mine.java"), options).summary())
        .isEqualTo(summary);
  }

  /** Each of these has the same plan as one that is solved in full below. */
  @ParameterizedTest
  @CsvSource({
    "skeleton, Ricart",
    "clock, rules",
    "rounds, rules",
    "release, rules",
    "maekawa, ../plan/right/Maekawa",
    "election, Election"
  })
  void aSolutionKeepsTheRules(String exercise, String solution) {
    assertFullMarks(CheatsTest.inSmallScopes(exercise, folder), solution);
  }

  @Test
  void aQuickExerciseIsSolved() {
    assertSolved("livelock", "Livelock");
  }

  @Tag("slow")
  @ParameterizedTest
  @CsvSource({
    "tie, rules",
    "ricart, Ricart",
    "vector, ExactVector",
    "matrix, matrix",
    "multicast, Multicast",
    "lost-message, Resending",
    "maekawa, OrderedVoting",
    "invariant, Explained",
    "snapshot, Snapshot",
    "durable-clock, DurableClock",
    "hybrid-clock, HybridClock"
  })
  void assertSolved(String exercise, String solution) {
    Path starter = folder.resolve("Mine.java");

    assertThat(Cli.run("new", starter, "--exercise " + exercise).out())
        .contains("lamport check " + starter + " --exercise " + exercise);
    assertFullMarks(exercise, solution);
  }

  private static void assertFullMarks(Object exercise, String solution) {
    // The repairs are the starters' common source, and a worked example is its own.
    Path solved =
        solution.matches("[a-z]+")
            ? Path.of("course/main/resources/lamport/starters/" + solution + ".java")
            : Fixtures.RESOURCES.resolve("solutions/" + solution + ".java");

    Cli mended = Cli.run("check --exercise", exercise, solved);

    assertThat(mended.out()).containsPattern("Grade for .*: (\\d+) of \\1 points");
    assertThat(mended.status()).isZero();
  }

  @ParameterizedTest
  @FieldSource("NAMES")
  void aCopyNeedsNoOtherFile(String name) {
    Path copy = folder.resolve("copy.yaml");
    Cli.run("new", copy, "--exercise " + name);

    assertThat(Assignment.named(copy.toString()).starter())
        .isEqualTo(Assignment.named(name).starter());
  }

  @Test
  void everyFileIsListed() {
    String list = Cli.run("list").out();

    assertThat(Path.of("course/main/resources/lamport/exercises").toFile().list())
        .hasSameSizeAs(NAMES)
        .allSatisfy(file -> assertThat(list).contains("  " + file.replace(".yaml", " ")));
  }

  @Test
  void theStampsToPredictAreWhatTheAnswersSay() {
    String run = block("exercises", "text");

    Cli result = Cli.run("replay", Fixtures.write(folder.resolve("stamps.txt"), run));

    assertThat(result.status()).isZero();
    assertThat(result.out().replaceAll("(?s).*?\\[(\\d+)]|.*", "$1 ").strip())
        .isEqualTo("1 2 1 3 2 3 2 4");
  }

  @Test
  void theManualsExerciseOpens() {
    Path file = Fixtures.write(folder.resolve("week3.yaml"), block("grading", "yaml"));

    assertThat(Exercise.named(file.toString()).propertyNames()).contains("messages");
  }

  @Test
  void nothingIsOverwritten() {
    Path file = Fixtures.write(folder.resolve("Mine.java"), "my work");

    assertThat(Cli.run("new", file).status()).isEqualTo(2);
    assertThat(file).hasContent("my work");
  }

  @ParameterizedTest
  @ValueSource(strings = {"class", "my-mutex", "Network", "Message", "1st"})
  void aNameThatWouldNotCompileIsRefused(String name) {
    assertThat(Cli.run("new", folder.resolve(name)).err()).contains("cannot name this class");
    assertThat(folder).isEmptyDirectory();
  }

  private static String block(String page, String language) {
    String text = Fixtures.read(Fixtures.ROOT.resolve("docs/" + page + ".md"));
    return text.split("```" + language + "\n", -1)[1].split("```", -1)[0];
  }
}
