package lamport.prover;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** The files that the proofs are about. */
public final class ModelSources {
  public static final Path ROOT = Path.of(Files.exists(Path.of("../model")) ? ".." : "../..");
  public static final Path MODEL = ROOT.resolve("model/src/main/java/lamport/model");

  private ModelSources() {}

  public static String read(Path file) {
    try {
      return Files.readString(file).replace("\r\n", "\n");
    } catch (IOException e) {
      throw new UncheckedIOException("cannot read " + file, e);
    }
  }

  public static String starter(String name) {
    return read(ROOT.resolve("src/course/main/resources/lamport/starters").resolve(name));
  }

  public static String solution(String name) {
    return read(ROOT.resolve("src/prover/test/resources/solutions").resolve(name));
  }

  /** Seeds a mistake. It throws if the text has moved on, so that no seed misses in silence. */
  public static String replaceOnce(String text, String original, String replacement) {
    int at = text.indexOf(original);
    if (at < 0 || at != text.lastIndexOf(original)) {
      throw new IllegalArgumentException("expected exactly one occurrence of: " + original);
    }
    return text.replace(original, replacement);
  }
}
