package lamport;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** The tests' input files and expected outputs. Tests run in the module's folder. */
public final class Fixtures {
  public static final Path ROOT = Path.of("").toAbsolutePath().getParent();
  public static final Path RESOURCES = Path.of("test/resources");

  private Fixtures() {}

  public static Path submission(String name) {
    return RESOURCES.resolve("submissions").resolve(name + ".java");
  }

  /**
   * Compares with a file. With {@code -Dlamport.approve} it rewrites the file, for review as a
   * diff.
   */
  public static void assertMatchesExpected(String name, String actual) {
    Path file = RESOURCES.resolve("expected").resolve(name + ".txt");
    if (Boolean.getBoolean("lamport.approve")) {
      write(file, actual);
    }
    assertThat(actual).isEqualTo(read(file));
  }

  /** A copy of a source file with pieces replaced, each given as the old text and the new. */
  public static Path edited(Path source, Path folder, String... replacements) {
    String text = read(source);
    for (int i = 0; i < replacements.length; i += 2) {
      assertThat(text).contains(replacements[i]);
      text = text.replace(replacements[i], replacements[i + 1]);
    }
    return write(folder.resolve(source.getFileName()), text);
  }

  public static String read(Path file) {
    try {
      return Files.readString(file);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  public static Path write(Path file, String text) {
    try {
      Files.createDirectories(file.toAbsolutePath().getParent());
      return Files.writeString(file, text);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
