package lamport.checker.load;

import java.util.Locale;
import java.util.regex.Pattern;

/**
 * A file that the user named, or that lies in a folder or an archive.
 *
 * @param name as messages show it
 * @param inside its path within what the user named, with forward slashes
 * @param depth how many archives that the user did not name lie around it
 */
record InputFile(String name, String inside, int depth) {
  /** What editors, archivers and package managers leave behind. */
  private static final Pattern CLUTTER =
      Pattern.compile("(^|/)(\\.[^/]+|__MACOSX|META-INF|node_modules|module-info\\.\\w+)(/|$)");

  /**
   * Words that mark a file as a leftover: a copy, a backup or a starter, and not the final version.
   */
  private static final Pattern LEFTOVER =
      Pattern.compile(
          "(?<!\\p{L})(copy(of)?|kopie|copie|copia|cópia|kopia|kopi|kopio|kopya|копия|副本|コピー|복사본"
              + "|old|bak|backup|orig|starter|skeleton|template|handout)(?!\\p{L})");

  static boolean isClutter(String path) {
    return CLUTTER.matcher(path).find();
  }

  /**
   * Counts the words in its path that mark it as a leftover. Callers compare the counts, because an
   * upload site may put such a word into the names of all of a student's files.
   */
  int leftoverMarks() {
    String words = inside.replaceAll("(?<=\\p{Ll})(?=\\p{Lu})", " ").toLowerCase(Locale.ROOT);
    return (int) LEFTOVER.matcher(words).results().count();
  }

  /**
   * Whether it lies in a folder of tests. A package or a whole project that happens to be called
   * "test" does not count as one.
   */
  boolean isInTestFolder(String packageName) {
    String folder = "/" + inside.substring(0, inside.lastIndexOf('/') + 1);
    String packageFolder = "/" + packageName.replace('.', '/') + "/";
    String root =
        folder.endsWith(packageFolder)
            ? folder.substring(0, folder.length() - packageFolder.length() + 1)
            : folder;
    return root.matches("(?is).*/(tests?|test-classes)/(?!(.*/)?src/).*");
  }
}
