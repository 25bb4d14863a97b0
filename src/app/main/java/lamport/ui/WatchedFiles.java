package lamport.ui;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;
import lamport.checker.load.Folders;
import lamport.io.BadInput;
import lamport.io.TextFiles;
import org.apache.commons.codec.digest.DigestUtils;

/**
 * The files and folders that the user named. They are polled by name, which works on every file
 * system and with editors that save by replacing the file.
 */
public record WatchedFiles(Supplier<List<Path>> named) {
  /** A larger file is unlikely to be hand-written, so it is not read. */
  private static final int MOST_BYTES_READ = 4 << 20;

  /**
   * Returns a value that changes with every write to a file, even one that restores earlier text.
   */
  List<String> fingerprint() {
    try {
      return all().stream().map(file -> file + " " + fingerprintOf(file)).toList();
    } catch (BadInput unreadable) {
      return List.of(unreadable.failure.summary());
    }
  }

  /**
   * Finds the source file that an error message names by its path or its simple name. Returns empty
   * if none or several match.
   */
  Optional<Path> sourceCalled(String name) {
    try {
      List<Path> sources =
          all().stream().filter(Files::isRegularFile).map(Path::normalize).distinct().toList();
      List<Path> namesakes =
          sources.stream().filter(file -> name.equals(String.valueOf(file.getFileName()))).toList();
      return sources.stream()
          .filter(file -> name.equals(file.toString()))
          .findFirst()
          .or(() -> namesakes.size() == 1 ? Optional.of(namesakes.get(0)) : Optional.empty());
    } catch (BadInput unreadable) {
      return Optional.empty();
    }
  }

  static String read(Path file) {
    return TextFiles.read(file, MOST_BYTES_READ);
  }

  private List<Path> all() {
    return named.get().stream()
        .flatMap(
            path ->
                Files.isDirectory(path)
                    ? Folders.filesIn(path).stream().filter(Folders::mayHoldCode)
                    : Stream.of(path))
        .toList();
  }

  private static String fingerprintOf(Path file) {
    try {
      BasicFileAttributes facts = Files.readAttributes(file, BasicFileAttributes.class);
      // Hash the content too, because some file systems record times only to the second or two.
      boolean isRead =
          facts.isRegularFile()
              && facts.size() <= MOST_BYTES_READ
              && !file.toString().matches("(?i).*\\.(class|jar)");
      String content = isRead ? DigestUtils.sha256Hex(Files.readAllBytes(file)) : "";
      return facts.size() + " " + facts.lastModifiedTime() + " " + facts.fileKey() + " " + content;
    } catch (IOException missing) {
      return missing.toString();
    }
  }
}
