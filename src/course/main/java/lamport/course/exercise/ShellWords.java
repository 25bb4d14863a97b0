package lamport.course.exercise;

/** Quotes arguments in commands that the user is meant to paste into a shell. */
public final class ShellWords {
  private ShellWords() {}

  /** Quotes a file name so that it is a single argument and does not look like an option. */
  public static String quoted(String file) {
    String word = file.startsWith("-") ? "./" + file : file;
    return word.matches("[\\p{L}\\p{N}_./:+@-]+") ? word : "'" + word.replace("'", "'\\''") + "'";
  }
}
