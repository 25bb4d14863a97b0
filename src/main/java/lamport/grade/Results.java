package lamport.grade;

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
import java.util.Set;
import java.util.stream.Collectors;
import lamport.child.ChildResult;
import lamport.io.BadInput;
import lamport.io.Json;
import lamport.io.Text;
import lamport.io.TextFiles;
import lamport.report.JsonReport;

/** The folder that a grading is written to, with what earlier ones left there. */
public final class Results {
  private static final String SUMMARY = "summary.csv";
  private static final String FEEDBACK = "feedback";

  /** Most file systems take 255, and a file is first written under a longer name. */
  private static final int MOST_BYTES_IN_A_NAME = 200;

  public final Path summary;
  public final Path feedback;
  private final Path gradescope;
  private final Path outcomes;
  private final Rubric rubric;
  private final boolean isSingle;
  private final Map<String, Summary.Row> earlier;
  private final Map<String, Summary.Row> rows = new HashMap<>();

  private Results(Path folder, Rubric rubric, boolean isSingle) {

    this.rubric = rubric;
    this.isSingle = isSingle;
    summary = folder.resolve(SUMMARY);
    feedback = folder.resolve(FEEDBACK);
    gradescope = folder.resolve("results.json");
    outcomes = folder.resolve(".checked");
    earlier = Files.isRegularFile(summary) ? Summary.read(summary) : Map.of();
  }

  /** Refuses a folder that cannot be written to, or where other students' grades would be lost. */
  public static Results open(Path folder, List<Entry> entries, Rubric rubric) {
    Results results = new Results(folder, rubric, entries.size() == 1);
    results.requireNoOthersThan(entries);
    List.of(folder, results.feedback, results.outcomes).forEach(Results::createAndTry);
    requireReplaceable(results.summary);
    requireReplaceable(results.gradescope);
    entries.forEach(entry -> requireReplaceable(results.feedbackOf(entry.student())));
    return results;
  }

  static boolean isIn(Path folder) {
    return Files.exists(folder.resolve(SUMMARY)) && Files.isDirectory(folder.resolve(FEEDBACK));
  }

  /** Whether a student who gets no score now keeps that of an earlier grading. */
  public boolean hasEarlierScore(String student) {
    Summary.Row row = earlier.get(Summary.keyOf(student));
    return row != null && row.hasScore();
  }

  /** What an earlier check of the same files in the same setting gave. */
  Optional<ChildResult> outcomeOf(Entry entry, String fingerprint) {
    try {
      List<String> lines = Files.readAllLines(outcomeFile(entry));
      return lines.size() == 2 && lines.get(0).equals(fingerprint)
          ? ChildResult.parse(lines.get(1)).filter(Results::isReadable)
          : Optional.empty();
    } catch (IOException absentOrDamaged) {
      return Optional.empty();
    }
  }

  private static boolean isReadable(ChildResult outcome) {
    return outcome.kind() != ChildResult.Kind.VERDICT
        || JsonReport.readCheck(outcome.json()).isPresent();
  }

  void remember(Entry entry, String fingerprint, ChildResult outcome) {
    TextFiles.write(outcomeFile(entry), fingerprint + "\n" + Json.line(outcome));
  }

  /** Writes a student's feedback. Where there is no score, nothing of an earlier one is touched. */
  void add(Grade grade) {
    Summary.Row kept = earlier.get(Summary.keyOf(grade.student()));
    if (!grade.hasScore() && kept != null && kept.hasScore()) {
      String note = "kept from an earlier grading, since now " + grade.note();
      rows.put(grade.student(), kept.withNote(note));
      return;
    }
    rows.put(grade.student(), Summary.Row.of(grade, rubric));
    Path file = feedbackOf(grade.student());
    // A grading that was cut short may have left a grade there that no summary has yet.
    if (grade.status() != Grade.Status.NOT_GRADED || !Files.exists(file)) {
      TextFiles.write(file, Feedback.text(grade));
    }
    if (isSingle) {
      TextFiles.write(gradescope, Feedback.gradescope(grade));
    }
  }

  /** It is written last, so that no table is ever half of one grading and half of another. */
  void writeSummary(List<Entry> entries) {
    List<Summary.Row> ordered =
        entries.stream().map(entry -> Objects.requireNonNull(rows.get(entry.student()))).toList();
    TextFiles.write(summary, Summary.write(ordered, rubric));
    try {
      if (!isSingle) {
        Files.deleteIfExists(gradescope);
      }
    } catch (IOException e) {
      throw TextFiles.failure(gradescope, "delete", e);
    }
  }

  private Path outcomeFile(Entry entry) {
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

  private void requireNoOthersThan(List<Entry> entries) {
    Set<String> present =
        entries.stream().map(entry -> Summary.keyOf(entry.student())).collect(Collectors.toSet());
    List<String> others = new ArrayList<>(earlier.keySet());
    others.removeAll(present);
    if (others.stream().anyMatch(name -> name.contains("\uFFFD"))) {
      throw Summary.unusable(summary, "was saved in another encoding than UTF-8");
    } else if (!others.isEmpty()) {
      String count = Text.count(others.size(), "other student");
      throw Summary.unusable(summary, "has the grades of " + count + ", such as " + others.get(0));
    }
  }

  /** Only a write tells: permissions say nothing of a full disk or a quota. */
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
