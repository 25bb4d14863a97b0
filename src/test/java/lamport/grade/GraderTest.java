package lamport.grade;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import lamport.Cli;
import lamport.Fixtures;
import lamport.child.ChildResult;
import lamport.problems.mutex.Mutex;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Retrying, resuming and keeping grades, with scripted outcomes in the place of child JVMs. */
class GraderTest {
  private static final ChildResult HOLDS =
      ChildResult.of(
          ChildResult.Kind.VERDICT,
          "{\"verdict\": \"holds\", \"properties\": {\"I\": {\"verdict\": \"holds\"}}}",
          "",
          List.of(),
          false);
  private static final ChildResult KILLED = ChildResult.failed("ended by signal 9");

  @TempDir Path in;
  @TempDir Path out;

  private final List<String> checked = Collections.synchronizedList(new ArrayList<>());
  private String setting = "";
  private String points = "I=2";

  @BeforeEach
  void handIn() {
    Fixtures.write(in.resolve("ann.java"), "a");
    Fixtures.write(in.resolve("zoë/src/Mine.java"), "z");
  }

  @Test
  void whatFailedIsTriedAgainAfterTheOthers() {
    grade(student -> checked.size() == 1 ? KILLED : HOLDS);

    assertThat(checked).containsExactly("ann", "zoë", "ann");
    assertThat(rows()).isEqualTo(Map.of("ann", "holds 2", "zoë", "holds 2"));
  }

  @Test
  void aSecondFailureLeavesTheScoreEmptyUntilTheNextRun() {
    grade(student -> student.equals("ann") ? KILLED : HOLDS);
    assertThat(rows()).containsEntry("ann", "not-graded ");
    assertThat(out.resolve("feedback/ann.txt")).content().contains("not graded", "signal 9");

    grade(student -> HOLDS);

    assertThat(checked).containsExactly("ann");
    assertThat(rows()).containsEntry("ann", "holds 2");
  }

  @Test
  void aFailureKeepsTheEarlierGrade() {
    grade(student -> HOLDS);
    setting = "other";

    grade(student -> KILLED);

    assertThat(SummaryTable.read(out, "score", "I", "note").get("ann"))
        .isEqualTo("2 holds kept from an earlier grading, since now ended by signal 9");
    assertThat(out.resolve("feedback/ann.txt")).content().contains("2 of 2 points");
  }

  @Test
  void gradescopeGetsNoZeroForAFailure() throws IOException {
    Files.delete(in.resolve("ann.java"));

    grade(student -> KILLED);

    assertThat(out.resolve("results.json"))
        .content()
        .contains("signal 9")
        .doesNotContain("score", "tests");
  }

  @Test
  void aRememberedReportThatCannotBeReadIsCheckedAgain() {
    grade(student -> HOLDS);
    Path remembered = out.resolve(".checked/ann.txt");
    Fixtures.write(remembered, Fixtures.read(remembered).replace("verdict", "other"));

    grade(student -> HOLDS);

    assertThat(checked).containsExactly("ann");
  }

  @Test
  void theKindComesFromDataAndNotFromWords() {
    String words = "lamport: the code does not compile";

    grade(
        student ->
            student.equals("ann")
                ? ChildResult.failed(words)
                : ChildResult.of(ChildResult.Kind.REFUSED, "", words, List.of(words), false));

    assertThat(rows()).isEqualTo(Map.of("ann", "not-graded ", "zoë", "refused 0"));
  }

  @Test
  void anInterruptedGradingHasItsFeedbackAndIsResumed() {
    assertThatThrownBy(
            () ->
                grade(
                    student -> {
                      if (student.equals("zoë")) {
                        throw new IllegalStateException("the power fails");
                      }
                      return HOLDS;
                    }))
        .hasMessage("the power fails");
    assertThat(out.resolve("feedback/ann.txt")).content().contains("2 of 2 points");

    grade(student -> HOLDS);

    assertThat(checked).containsExactly("zoë");
    assertThat(rows()).isEqualTo(Map.of("ann", "holds 2", "zoë", "holds 2"));
  }

  @Test
  void onlyWhatHasChangedIsCheckedAgain() throws IOException {
    grade(student -> HOLDS);

    points = "I=7";
    Files.delete(out.resolve("feedback/ann.txt"));
    grade(student -> KILLED);
    assertThat(checked).isEmpty();
    assertThat(out.resolve("feedback/ann.txt")).content().contains("7 of 7 points");

    Fixtures.write(in.resolve("zoë/src/Mine.java"), "y");
    grade(student -> HOLDS);
    assertThat(checked).containsExactly("zoë");

    Fixtures.write(
        out.resolve(".checked/ann.txt"),
        Fixtures.read(out.resolve(".checked/ann.txt")).substring(0, 80));
    grade(student -> HOLDS);
    assertThat(checked).containsExactly("ann");

    setting = "--rounds=2";
    grade(student -> HOLDS);
    assertThat(checked).containsExactly("ann", "zoë");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "student,status,score\nann,holds,1.5\nzoë,holds,1\n",
        "\uFEFF\"Student\";\"Score\";mine\r\n\r\nann;1,5;x\r\n;;\r\nzoë;1\r\n",
        "Homework 2\t\t\nscore\tstudent\n1.5\t ann \n"
      })
  void aScoreIsKeptHoweverTheTableWasSaved(String table) {
    Fixtures.write(out.resolve("summary.csv"), table);

    grade(
        student ->
            ChildResult.of(
                ChildResult.Kind.NEEDS_REVIEW,
                "",
                "several protocols",
                List.of("several protocols"),
                false));

    assertThat(SummaryTable.read(out, "score")).containsEntry("ann", "1.5");
  }

  @Test
  void aTableThatCannotBeMatchedIsLeftAlone() throws IOException {
    Path summary = out.resolve("summary.csv");
    Files.writeString(summary, "student,score\nzoë,1\n", StandardCharsets.ISO_8859_1);
    assertThatThrownBy(() -> grade(student -> HOLDS)).hasMessageContaining("another encoding");
    Files.writeString(summary, "student,score\nann,1\nann,2\n");
    assertThatThrownBy(() -> grade(student -> HOLDS)).hasMessageContaining("ann in line 3");
    Files.writeString(summary, "my,notes\n");
    assertThatThrownBy(() -> grade(student -> HOLDS)).hasMessageContaining("no table of grades");
    assertThat(summary).hasContent("my,notes");
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "/feedback", "/summary.csv/x", "/feedback/zoë.txt/x"})
  void aFolderThatCannotTakeTheResultsIsRefusedBeforeAnyCheck(String obstacle) {
    Fixtures.write(out.resolve("grades" + obstacle), "");

    Cli result = Cli.run("grade", in, "--out", out.resolve("grades"));

    assertThat(result.status()).isEqualTo(2);
    assertThat(result.err()).hasLineCount(1).contains("folder");
  }

  @Test
  void theLongestNameGetsItsFeedback() {
    Fixtures.write(in.resolve("n".repeat(250) + ".java"), "");

    grade(student -> HOLDS);

    assertThat(out.resolve("feedback").toFile().list()).hasSize(3);
  }

  private Map<String, String> rows() {
    return SummaryTable.read(out, "status", "score");
  }

  private void grade(Function<String, ChildResult> outcomes) {
    checked.clear();
    Grader.Check check =
        new Grader.Check() {
          @Override
          public ChildResult run(Entry entry) {
            checked.add(entry.student());
            return outcomes.apply(entry.student());
          }

          @Override
          public List<String> settings() {
            return List.of(setting);
          }
        };
    Rubric rubric = Rubric.parse(points, Mutex.CONDITIONS);
    List<Entry> entries = Entry.allIn(in, out);
    new Grader(check, rubric, Results.open(out, entries, rubric)).gradeAll(entries, 1, grade -> {});
  }
}
