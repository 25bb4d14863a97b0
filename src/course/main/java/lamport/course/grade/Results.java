package lamport.course.grade;

import com.fasterxml.jackson.core.type.TypeReference;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import lamport.course.marks.MarkStatus;
import lamport.io.BadInput;
import lamport.io.Json;
import lamport.io.TextFiles;

/** The output folder of a grading, including what earlier gradings left there. */
public final class Results implements AutoCloseable {
  private static final String SUMMARY = "summary.csv";
  private static final String FEEDBACK = "feedback";

  /**
   * Most file systems allow 255 bytes, but a file is first written under a longer temporary name.
   */
  private static final int MOST_BYTES_IN_A_NAME = 200;

  public final Path summary;
  public final Path feedback;
  private final Path gradescope;
  private final Path outcomes;
  private final Path scale;
  private final Rubric rubric;
  private final boolean isSingle;
  private final Workspace workspace;
  private final EarlierTable earlier;
  private final Map<String, Summary.SummaryRow> rows = new HashMap<>();
  private final List<Grade> unscored = new ArrayList<>();

  private Results(Path folder, List<StudentWork> entries, Rubric rubric, Workspace workspace) {
    this.rubric = rubric;
    this.workspace = workspace;
    isSingle = entries.size() == 1;
    summary = folder.resolve(SUMMARY);
    feedback = folder.resolve(FEEDBACK);
    gradescope = folder.resolve("results.json");
    outcomes = folder.resolve(".checked");
    scale = outcomes.resolve("points");
    earlier = EarlierTable.read(summary, scale, entries, rubric);
  }

  /**
   * Refuses a folder that cannot be written to, that another grading has open, or where other
   * students' grades would be lost.
   */
  public static Results open(Path folder, List<StudentWork> entries, Rubric rubric) {
    createAndTry(folder);
    Workspace workspace = Workspace.in(folder);
    try {
      Results results = new Results(folder, entries, rubric, workspace);
      List.of(results.feedback, results.outcomes).forEach(Results::createAndTry);
      requireReplaceable(results.summary);
      requireReplaceable(results.gradescope);
      entries.forEach(entry -> requireReplaceable(results.feedbackOf(entry.student())));
      return results;
    } catch (BadInput e) {
      workspace.close();
      throw e;
    }
  }

  @Override
  public void close() {
    workspace.close();
  }

  Path snapshots() {
    return workspace.snapshots;
  }

  static boolean isIn(Path folder) {
    return Files.exists(folder.resolve(SUMMARY)) && Files.isDirectory(folder.resolve(FEEDBACK));
  }

  /** Whether a student who gets no score now keeps that of an earlier grading. */
  public boolean hasEarlierScore(String student) {
    return earlier.keepsScoreOf(student);
  }

  /** Returns the stored outcome of an earlier check with the same fingerprint, if there is one. */
  Optional<CheckOutcome> outcomeOf(StudentWork entry, String fingerprint) {
    try {
      List<String> lines = Files.readAllLines(outcomeFile(entry));
      return lines.size() == 2 && lines.get(0).equals(fingerprint)
          ? Json.read(lines.get(1), new TypeReference<CheckOutcome>() {})
              .filter(Results::isReadable)
          : Optional.empty();
    } catch (IOException absentOrDamaged) {
      return Optional.empty();
    }
  }

  private static boolean isReadable(CheckOutcome outcome) {
    return outcome.answer() != null || outcome.failure() != null;
  }

  void remember(StudentWork entry, String fingerprint, CheckOutcome outcome) {
    TextFiles.write(outcomeFile(entry), fingerprint + "\n" + Json.line(outcome));
  }

  /**
   * Records a grade and writes its feedback. A grade without a score leaves the feedback for an
   * earlier score in place.
   */
  void add(Grade grade) {
    if (grade.hasScore()) {
      rows.put(grade.student(), Summary.SummaryRow.of(grade, rubric));
    } else {
      unscored.add(grade);
    }
    if (grade.hasScore() || !earlier.keepsScoreOf(grade.student())) {
      writeFeedback(grade);
    }
  }

  private void writeFeedback(Grade grade) {
    Path file = feedbackOf(grade.student());
    // An interrupted grading may have written real feedback that is not in the summary yet. Keep
    // it.
    if (grade.status() != MarkStatus.NOT_GRADED || !Files.exists(file)) {
      TextFiles.write(file, Feedback.text(grade));
    }
    if (isSingle) {
      TextFiles.write(gradescope, Feedback.gradescope(grade));
    }
  }

  /** Writes summary.csv. This happens once, at the end, so that it never mixes two gradings. */
  void writeSummary(List<StudentWork> entries) {
    // The teacher may have typed a score since the grading began.
    EarlierTable latest = EarlierTable.read(summary, scale, entries, rubric);
    unscored.forEach(grade -> rows.put(grade.student(), latest.rowFor(grade)));
    List<Summary.SummaryRow> ordered =
        entries.stream().map(entry -> Objects.requireNonNull(rows.get(entry.student()))).toList();
    TextFiles.write(summary, Summary.write(ordered, rubric));
    TextFiles.write(scale, EarlierTable.scaleOf(rubric));
    try {
      if (!isSingle) {
        Files.deleteIfExists(gradescope);
      }
    } catch (IOException e) {
      throw TextFiles.failure(gradescope, "delete", e);
    }
  }

  private Path outcomeFile(StudentWork entry) {
    return outcomes.resolve(fileName(entry.student()));
  }

  private Path feedbackOf(String student) {
    return feedback.resolve(fileName(student));
  }

  private static String fileName(String student) {
    if (student.getBytes(StandardCharsets.UTF_8).length <= MOST_BYTES_IN_A_NAME) {
      return student + ".txt";
    }
    String start = student.substring(0, student.offsetByCodePoints(0, 40));
    return start + "-" + Fingerprint.hash(List.of(student)).substring(0, 16) + ".txt";
  }

  /**
   * Creates a folder and writes a test file, because permissions do not reveal a full disk or a
   * quota.
   */
  private static void createAndTry(Path folder) {
    try {
      if (!Files.isDirectory(folder)) {
        Files.createDirectories(folder);
      }
      Path probe = Files.createTempFile(folder, ".probe", "");
      try {
        Files.writeString(probe, "probe");
      } finally {
        Files.delete(probe);
      }
    } catch (FileAlreadyExistsException e) {
      throw new BadInput(e.getFile() + ": this is no folder; give another with --out", e);
    } catch (IOException e) {
      throw TextFiles.failure(folder, "write to", e);
    }
  }

  /** On Windows, a file that a spreadsheet has open cannot be replaced. */
  private static void requireReplaceable(Path file) {
    TextFiles.requireWritable(file);
    try {
      if (Files.isRegularFile(file)) {
        Files.newByteChannel(file, StandardOpenOption.WRITE).close();
      }
    } catch (IOException e) {
      throw TextFiles.failure(file, "write", e);
    }
  }
}
