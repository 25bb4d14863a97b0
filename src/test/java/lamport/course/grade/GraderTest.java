package lamport.course.grade;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.io.RandomAccessFile;
import java.math.BigDecimal;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;
import lamport.Cli;
import lamport.Fixtures;
import lamport.checker.check.Verdict;
import lamport.course.marks.Mark;
import lamport.course.marks.MarkStatus;
import lamport.course.marks.Scorecard;
import lamport.course.request.Answer;
import lamport.io.Failure;
import lamport.io.FailureKind;
import lamport.problems.mutex.Mutex;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Retrying, resuming and keeping grades, with scripted outcomes in the place of child JVMs. */
class GraderTest {
  private static final Scorecard ONE_POINT =
      new Scorecard(List.of(new Mark("I", "", MarkStatus.HOLDS, BigDecimal.ONE, "")));
  private static final CheckOutcome HOLDS =
      new CheckOutcome(
          new Answer(Verdict.HOLDS, 0, "", Map.of(), ONE_POINT, "", List.of(), false, false),
          null,
          List.of(),
          false);
  private static final CheckOutcome KILLED = failed(FailureKind.ENVIRONMENT, "ended by signal 9");

  @TempDir Path in;
  @TempDir Path out;

  private final List<String> checked = Collections.synchronizedList(new ArrayList<>());
  private Consumer<StudentWork> duringCheck = copy -> {};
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
                ? failed(FailureKind.ENVIRONMENT, words)
                : failed(FailureKind.REFUSED, words));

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

    grade(student -> failed(FailureKind.NEEDS_REVIEW, "several protocols"));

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

  @Test
  void aFileThatChangesMeanwhileIsCheckedAsItWasFingerprinted() throws IOException {
    Files.delete(in.resolve("zoë/src/Mine.java"));
    List<String> seen = new ArrayList<>();
    duringCheck =
        copy -> {
          if (copy.student().equals("ann")) {
            Fixtures.write(in.resolve("ann.java"), "b");
            seen.add(Fixtures.read(copy.folder().resolve("ann.java")));
          }
        };

    for (int run = 0; run < 3; run++) {
      grade(student -> HOLDS);
    }

    assertThat(seen).containsExactly("a", "b");
    assertThat(out.resolve(".snapshots")).doesNotExist();
  }

  @Test
  void workPastTheSizeLimitIsNotCopied() throws IOException {
    try (RandomAccessFile sparse = new RandomAccessFile(in.resolve("big.zip").toFile(), "rw")) {
      sparse.setLength(3L << 30);
    }

    assertThatThrownBy(() -> Snapshot.of(StudentWork.single(in.resolve("big.zip")), out))
        .hasMessageStartingWith("big.zip: code and archives may have 2 GB");
    assertThat(out).isEmptyDirectory();
  }

  @Test
  void aSecondGradingOfOneFolderIsRefused() {
    List<Cli> second = new ArrayList<>();
    duringCheck = copy -> second.add(Cli.run("grade", in, "--out", out));

    grade(student -> HOLDS);

    assertThat(second)
        .hasSize(2)
        .allMatch(one -> one.status() == 2 && one.err().contains("another grading"));
    assertThat(rows()).isEqualTo(Map.of("ann", "holds 2", "zoë", "holds 2"));
  }

  @Test
  void aScoreThatIsTypedMeanwhileIsKept() {
    duringCheck = copy -> Fixtures.write(out.resolve("summary.csv"), "student,score\nann,1.5\n");

    grade(student -> student.equals("ann") ? KILLED : HOLDS);

    assertThat(SummaryTable.read(out, "score")).isEqualTo(Map.of("ann", "1.5", "zoë", "2"));
  }

  @ParameterizedTest
  @CsvSource({"I=7, 7", "'I=1,III=1', 2"})
  void aScoreOnAnotherScaleMovesIntoTheNote(String newPoints, String max) {
    grade(student -> HOLDS);
    setting = "other";
    points = newPoints;

    for (int run = 0; run < 2; run++) {
      grade(student -> KILLED);

      assertThat(SummaryTable.read(out, "score", "max", "note").get("ann"))
          .isEqualTo(" " + max + " had 2 of 2 before the points changed; ended by signal 9");
    }
    grade(student -> failed(FailureKind.NEEDS_REVIEW, "two protocols"));
    assertThat(SummaryTable.read(out, "note").get("ann"))
        .startsWith("had 2 of 2")
        .endsWith("signal 9; then two protocols");
  }

  @Test
  void namesThatDifferInBlanksGetRowsThatAreReadBack() {
    Stream.of("ann .java", " ann.java", " =x.java", " .java")
        .forEach(name -> Fixtures.write(in.resolve(name), name));
    grade(student -> HOLDS);
    setting = "other";

    grade(student -> KILLED);

    assertThat(rows()).hasSize(6).containsKeys("ann", "ann .java", "'=x");
    assertThat(rows().values()).containsOnly("holds 2");
  }

  private static CheckOutcome failed(FailureKind kind, String message) {
    return CheckOutcome.failed(new Failure(kind, message));
  }

  private Map<String, String> rows() {
    return SummaryTable.read(out, "status", "score");
  }

  private void grade(Function<String, CheckOutcome> outcomes) {
    checked.clear();
    Grader.Check check =
        new Grader.Check() {
          @Override
          public CheckOutcome run(StudentWork entry) {
            checked.add(entry.student());
            duringCheck.accept(entry);
            return outcomes.apply(entry.student());
          }

          @Override
          public List<String> settings() {
            return List.of(setting);
          }
        };
    Rubric rubric = Rubric.parse(points, Mutex.CONDITIONS);
    List<StudentWork> entries = StudentWork.allIn(in, out);
    try (Results results = Results.open(out, entries, rubric)) {
      new Grader(check, rubric, results).gradeAll(entries, 1, grade -> {});
    }
  }
}
