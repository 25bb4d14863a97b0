package lamport.course.grade;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import lamport.Cli;
import lamport.Fixtures;
import lamport.checker.load.SpecFiles;
import lamport.course.exercise.Exercise;
import lamport.course.exercise.ExerciseFile;
import lamport.course.exercise.OptionsExercise;
import lamport.course.exercise.ScopeSettings;
import lamport.course.request.CheckRequest;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Grading under an exercise, and of every kind of work. */
class GradeKindsTest {
  private static final Path RICART = Fixtures.RESOURCES.resolve("solutions/Ricart.java");
  private static final String ONLY_FIRST =
      "public boolean mayRequest() { return self == 0; } public boolean mayEnter";

  @TempDir Path in;
  @TempDir Path out;

  @Tag("slow")
  @Test
  void ricartAgrawalaMustBeOnesOwnAndCheap(@TempDir Path own) {
    String small = "scopes: [{processes: 2}, {processes: 3, requests: 2}]\nsampling: false\n";
    Path exercise =
        Fixtures.write(own.resolve("ex.yaml"), ExerciseFile.named("ricart").text() + small);
    handIn("plan/right/Chatty", "plan/right/Borrowed", "submissions/library/BitSetClone");
    Fixtures.edited(RICART, in.resolve("first"), "public boolean mayEnter", ONLY_FIRST);
    Fixtures.edited(
        RICART,
        in.resolve("pair"),
        "public class",
        "@lamport.model.Processes(2) public class",
        "this.self = self;",
        "this.self = self; if (processes != 2) throw new IllegalArgumentException();");

    Cli.run("grade --keep-going --exercise", exercise, in, "--out", out);

    assertThat(SummaryTable.read(out, "status", "score", "messages"))
        .isEqualTo(
            Map.of(
                "Chatty",
                "violated 16 violated",
                "Borrowed",
                "borrowed 0 borrowed",
                "BitSetClone",
                "holds 20 holds",
                "first",
                "violated 0 empty",
                "pair",
                "violated 0 unknown"));
  }

  @Test
  void aProtocolIsGradedByItsTeachersPropertiesAlone(@TempDir Path own) {
    Path election = Fixtures.RESOURCES.resolve("corpus/general/RingElection.java");
    handIn("corpus/general/RingElection");
    Fixtures.edited(election, in.resolve("never"), "leads = true;", "");
    Path spec =
        Fixtures.write(
            own.resolve("Spec.java"),
            """
        import lamport.model.*;
        class Spec {
          static boolean due(GlobalState<RingElection, ?> s) { return s.process(0).stood; }
          @Eventually(after = "due") static boolean won(GlobalState<RingElection, ?> s) { return s.process(0).leads || s.process(1).leads; }
        }""");

    assertThat(Cli.run("grade --kind protocol", in, "--out", out).err())
        .contains("state them with --spec");
    Cli.run("grade --kind protocol --processes 2 --spec", spec, in, "--out", out);

    assertThat(SummaryTable.read(out, "status", "score"))
        .isEqualTo(Map.of("RingElection", "holds 1", "never", "violated 0"));
  }

  @Test
  void theStudentSeesTheSameMarksAndAChangedExerciseIsCheckedAgain(@TempDir Path own) {
    handIn("plan/right/Chatty");
    String text =
        "format: 1\nkind: mutex\nscopes: {processes: 2}\nsampling: false\nmessages: 2(N-1)\npoints: {I: 2.5, messages: 1}\n";
    Path exercise = Fixtures.write(own.resolve("ex.yaml"), text);

    Cli.run("grade", in, "--out", out, "--exercise", exercise);

    String seen =
        Cli.run("check", in, "--exercise", exercise)
            .out()
            .replaceFirst("(?s).*Grade for .*?: (.*?\n\n.*?\n\n).*", "$1");
    assertThat(seen).startsWith("2.5 of 3.5 points");
    assertThat(out.resolve("feedback/Chatty.txt")).content().startsWith("Chatty: " + seen);
    assertThat(Cli.run("grade", in, "--out", out, "--exercise", exercise).out())
        .contains("1 unchanged");

    Fixtures.write(exercise, text.replace("2(N-1)", "3(N-1)"));
    Cli.run("grade", in, "--out", out, "--exercise", exercise);
    assertThat(SummaryTable.read(out, "score")).containsEntry("Chatty", "3.5");
  }

  @Test
  void aChangedSpecFileChangesTheSetting(@TempDir Path own) {
    Path exercise =
        Fixtures.write(
            own.resolve("ex.yaml"),
            "format: 1\nkind: mutex\nspec: Tokens.java\npoints: {oneToken: 1}\n");
    List<List<String>> settings = new ArrayList<>();
    for (String count : List.of("tokens == 1", "tokens == 2")) {
      Fixtures.edited(Fixtures.RESOURCES.resolve("specs/Tokens.java"), own, "tokens == 1", count);
      Exercise read = Exercise.named(exercise.toString());
      settings.add(checkOf(read.file(), null).settings());
    }

    assertThat(settings).doesNotHaveDuplicates();
  }

  @Test
  @Tag("slow")
  void aCheckGetsTheTeachersFilesAsTheyWereRead(@TempDir Path own) throws IOException {
    String spec =
        "import lamport.model.*; class Spec { @Invariant static boolean ok(GlobalState<?, ?> s) { return false; } }";
    Path specFile = Fixtures.write(own.resolve("Spec.java"), spec);
    String text = "format: 2\nkind: mutex\nscopes: {rounds: 1}\nspec: Spec.java\npoints: {ok: 1}\n";
    Path file = Fixtures.write(own.resolve("ex.yaml"), text);
    Exercise exercise = Exercise.named(file.toString());
    Rubric rubric = new Rubric(exercise.points());
    List<ChildCheck> checks =
        List.of(
            checkOf(exercise.file(), null),
            checkOf(
                null,
                new OptionsExercise(
                    List.of("ok"),
                    null,
                    SpecFiles.textsByName(List.of(specFile)),
                    ScopeSettings.NONE)));
    Fixtures.write(specFile, "a typo");
    Files.delete(file);
    Fixtures.write(in.resolve("Spec.java"), Fixtures.read(RICART)); // It must not be written over.

    for (ChildCheck check : checks) {
      List<StudentWork> entries = StudentWork.allIn(in, out);
      try (Results results = Results.open(out, entries, rubric)) {
        new Grader(check, rubric, results).gradeAll(entries, 1, grade -> {});
      }

      assertThat(SummaryTable.read(out, "ok")).containsEntry("Spec", "violated");
      assertThat(out.resolve("feedback/Spec.txt"))
          .content()
          .contains("at Spec.java:1")
          .doesNotContain(".snapshots");
    }
  }

  private static ChildCheck checkOf(ExerciseFile file, OptionsExercise options) {
    CheckRequest request = new CheckRequest();
    request.search.exerciseFile = file;
    request.search.optionsExercise = options;
    return new ChildCheck(request, 60, 128);
  }

  @Test
  @Tag("slow")
  void plainGradingAsksAllToRequestAndTellsOfBorrowing() {
    handIn("plan/right/Borrowed");
    Fixtures.edited(RICART, in, "public boolean mayEnter", ONLY_FIRST);

    Cli.run("grade --processes 2 --timeouts 1", in, "--out", out);

    Map<String, String> rows = SummaryTable.read(out, "score", "note");
    assertThat(rows.get("Borrowed")).startsWith("4 it runs the jar's RicartAgrawala");
    assertThat(rows.get("Ricart")).startsWith("0 III");
  }

  @ParameterizedTest
  @CsvSource({
    "kinds/Causal, --kind broadcast --processes 2, violated 3 4",
    "kinds/Scalar, '--points clock=2,exact=1 --events 3', violated 2 3"
  })
  @Tag("slow")
  void plainGradingTakesOtherKinds(String work, String options, String row) {
    handIn(work);

    Cli.run("grade", options, in, "--out", out);

    assertThat(SummaryTable.read(out, "status", "score", "max").values()).containsExactly(row);
  }

  private void handIn(String... names) {
    for (String name : names) {
      Fixtures.edited(Fixtures.RESOURCES.resolve(name + ".java"), in);
    }
  }
}
