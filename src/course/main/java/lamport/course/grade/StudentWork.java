package lamport.course.grade;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;
import lamport.checker.load.Folders;
import lamport.io.BadInput;
import lamport.io.TextFiles;

/**
 * One student's work.
 *
 * @param folder the folder that contains it
 * @param names the names of its files, archives and subfolders in that folder
 * @param remark a note for the teacher, such as which attempt was chosen; may be empty
 */
public record StudentWork(String student, Path folder, List<String> names, String remark) {
  private static final int MOST = 10_000;
  private static final int MOST_FILES = 200_000;

  /**
   * Returns the submissions in a folder, skipping hidden files and grading results. An entry
   * without code is included too, so that no student is silently dropped.
   */
  public static List<StudentWork> allIn(Path folder, Path results) {
    List<String> names = namesIn(folder, results);
    Map<String, UploadNames.Owner> owners = UploadNames.ownersOf(names);
    Map<String, TreeMap<String, List<String>>> attempts = new LinkedHashMap<>();
    List<StudentWork> entries = new ArrayList<>();
    for (String name : names) {
      UploadNames.Owner owner = owners.get(name);
      if (owner == null) {
        entries.add(single(folder.resolve(name)));
      } else {
        attempts
            .computeIfAbsent(owner.student(), student -> new TreeMap<>())
            .computeIfAbsent(owner.attempt(), attempt -> new ArrayList<>())
            .add(name);
      }
    }
    attempts.forEach((student, files) -> entries.add(latest(student, folder, files)));
    if (entries.isEmpty() || entries.size() > MOST) {
      throw new BadInput(folder + ": it must hold from 1 to " + MOST + " submissions");
    }
    return withDistinctNames(entries);
  }

  public static StudentWork single(Path given) {
    Path path = given.toAbsolutePath().normalize();
    String name = nameOf(path);
    String student =
        Files.isDirectory(path)
            ? name
            : name.replaceFirst("(?i)(?<=.)\\.(java|jar|zip|7z|rar|smt2|tgz|tar(\\.\\w+)?)$", "");
    return new StudentWork(composed(student), path.resolveSibling(""), List.of(name), "");
  }

  private static List<String> namesIn(Path folder, Path results) {
    if (!Files.exists(folder)) {
      throw new BadInput(folder + ": there is no such folder");
    } else if (!Files.isDirectory(folder)) {
      String advice = "unpack a download first, or add --single for one student's work";
      throw new BadInput(folder + ": this is no folder; " + advice);
    }
    try (Stream<Path> all = Files.list(folder)) {
      List<String> names =
          all.limit(MOST_FILES + 1L)
              .filter(
                  path -> !nameOf(path).matches("(?is)\\..*|__MACOSX|Thumbs\\.db|desktop\\.ini"))
              .filter(path -> !holdsOnlyResults(path, results))
              .map(StudentWork::nameOf)
              .sorted()
              .toList();
      if (names.size() >= MOST_FILES) {
        throw new BadInput(folder + ": it has over 200,000 files");
      }
      return names;
    } catch (IOException e) {
      throw TextFiles.failure(folder, "read", e);
    }
  }

  private static boolean holdsOnlyResults(Path path, Path results) {
    return (results.toAbsolutePath().normalize().startsWith(path.toAbsolutePath().normalize())
            || Results.isIn(path))
        && Folders.filesIn(path).stream().noneMatch(Folders::mayHoldCode);
  }

  /** Returns the code files of the student's last attempt that has any. */
  private static StudentWork latest(
      String student, Path folder, TreeMap<String, List<String>> attempts) {
    List<String> any = List.of();
    for (Map.Entry<String, List<String>> attempt : attempts.descendingMap().entrySet()) {
      List<String> code =
          attempt.getValue().stream()
              .filter(
                  name ->
                      Files.isDirectory(folder.resolve(name)) || Folders.mayHoldCode(Path.of(name)))
              .toList();
      if (!code.isEmpty()) {
        String remark =
            "of " + attempts.size() + " attempts, that of " + attempt.getKey() + " was graded";
        return new StudentWork(composed(student), folder, code, attempts.size() == 1 ? "" : remark);
      }
      // If no attempt has code, keep one file to report on. Take the last, because Blackboard's
      // receipt sorts first.
      any = any.isEmpty() ? List.of(attempt.getValue().get(attempt.getValue().size() - 1)) : any;
    }
    return new StudentWork(composed(student), folder, any, "");
  }

  /**
   * Makes the students' names unique, ignoring surrounding spaces as the table does, and letter
   * case as some file systems do.
   */
  private static List<StudentWork> withDistinctNames(List<StudentWork> entries) {
    List<StudentWork> distinct = new ArrayList<>();
    Set<String> taken = new HashSet<>(Set.of(""));
    // A late "Ann Lee .java" must not take over the row of "Ann Lee.java".
    Comparator<StudentWork> plainFirst =
        Comparator.comparing(one -> !one.student.equals(one.student.strip()));
    for (StudentWork entry : entries.stream().sorted(plainFirst).toList()) {
      String student = entry.student;
      for (int n = 1; !taken.add(Summary.keyOf(student).toLowerCase(Locale.ROOT)); n++) {
        student = composed(entry.names.get(0)) + (n == 1 ? "" : " (" + n + ")");
      }
      distinct.add(new StudentWork(student, entry.folder, entry.names, entry.remark));
    }
    distinct.sort(Comparator.comparing(StudentWork::student));
    return distinct;
  }

  /**
   * Normalizes a name to NFC. macOS stores accents as separate characters, which a spreadsheet
   * lookup would not match.
   */
  private static String composed(String name) {
    return Normalizer.normalize(name, Normalizer.Form.NFC);
  }

  private static String nameOf(Path path) {
    // A name that changes when converted to a string could not be passed to the child JVM.
    if (!TextFiles.path(path.toString()).equals(path)) {
      throw new BadInput(path + ": its name is not in this system's encoding; rename it");
    }
    return String.valueOf(path.getFileName());
  }
}
