package lamport.course.exercise;

/** For commands that are printed to be pasted into a shell. */
public final class ShellWords {
  private ShellWords() {}

  /** A file's name as one argument, which is no option. */
  public static String quoted(String file) {
    String word = file.startsWith("-") ? "./" + file : file;
    return word.matches("[\\p{L}\\p{N}_./:+@-]+") ? word : "'" + word.replace("'", "'\\''") + "'";
  }
}
