package lamport.course.exercise;

import java.math.BigDecimal;
import java.util.Map;
import lamport.semantics.Requirement;

/** What an exercise file holds: a protocol to check, or a proof to make. */
public sealed interface Assignment permits Exercise, ProofExercise {
  /** Takes a built-in's name or a file's. */
  static Assignment named(String name) {
    return in(ExerciseFile.named(name));
  }

  static Assignment in(ExerciseFile file) {
    return new ExerciseReader(file).read();
  }

  ExerciseFile file();

  String title();

  /** Empty if it has none. */
  String task();

  StarterCode starter();

  EditRule edits();

  /** In the order of the file. */
  Map<Requirement, BigDecimal> points();

  /** The command that gives the student's file its marks, as it is to be typed. */
  default String commandFor(String work) {
    return "lamport check "
        + ShellWords.quoted(work)
        + " --exercise "
        + ShellWords.quoted(file().name());
  }
}
