package lamport.course.exercise;

import java.math.BigDecimal;
import java.util.Map;
import lamport.semantics.Requirement;

/** The content of an exercise file, which asks for either a protocol or a proof. */
public sealed interface Assignment permits Exercise, ProofExercise {
  /** Reads the built-in exercise or the exercise file with this name. */
  static Assignment named(String name) {
    return in(ExerciseFile.named(name));
  }

  static Assignment in(ExerciseFile file) {
    return new ExerciseReader(file).read();
  }

  ExerciseFile file();

  String title();

  /** Returns the task's description, which may be empty. */
  String task();

  StarterCode starter();

  EditRule edits();

  /** Returns the points for each property, in the order of the file. */
  Map<Requirement, BigDecimal> points();

  /** Returns the shell command that grades the student's file. */
  default String commandFor(String work) {
    return "lamport check "
        + ShellWords.quoted(work)
        + " --exercise "
        + ShellWords.quoted(file().name());
  }
}
