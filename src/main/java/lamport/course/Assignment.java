package lamport.course;

import java.util.regex.Matcher;

/** What an exercise file holds: a protocol to check, or a proof to make. */
public sealed interface Assignment permits Exercise, Assignment.Proof {

  /**
   * An exercise of the kind "proof".
   *
   * @param command starts with {@code lamport prove}, and has {@link #FILE} for the student's file
   */
  record Proof(ExerciseFile file, String title, String task, StarterCode starter, String command)
      implements Assignment {
    static final String FILE = "FILE";

    @Override
    public String commandFor(String work) {
      return command.replaceAll(
          "\\b" + FILE + "\\b", Matcher.quoteReplacement(ShellWords.quoted(work)));
    }
  }

  /** Takes a built-in's name or a file's. */
  static Assignment named(String name) {
    return new ExerciseReader(ExerciseFile.named(name)).read();
  }

  ExerciseFile file();

  String title();

  /** Empty if it has none. */
  String task();

  StarterCode starter();

  /** The command that judges the student's file, as it is to be typed. */
  String commandFor(String work);
}
