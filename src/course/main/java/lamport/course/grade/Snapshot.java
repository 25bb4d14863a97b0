package lamport.course.grade;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import lamport.checker.load.Folders;
import lamport.io.BadInput;
import lamport.io.FailureKind;
import org.apache.commons.io.FileUtils;
import org.apache.commons.io.IOUtils;

/**
 * A private copy of one submission, so that the files cannot change between fingerprinting and
 * checking. The files keep their names, so messages do not mention the copy.
 */
record Snapshot(StudentWork entry) implements AutoCloseable {
  /** The size limit on a submission, which is the same as that on an archive. */
  private static final long MOST_BYTES = 2L << 30;

  /** Copies the submission into a new folder under {@code parent}. */
  static Snapshot of(StudentWork original, Path parent) throws IOException {
    Path folder = Files.createTempDirectory(parent, "");
    Snapshot snapshot =
        new Snapshot(
            new StudentWork(original.student(), folder, original.names(), original.remark()));
    try {
      long room = MOST_BYTES;
      for (String name : original.names()) {
        room = copy(original.folder().resolve(name), folder.resolve(name), room);
      }
      return snapshot;
    } catch (IOException | BadInput e) {
      snapshot.close();
      throw e;
    }
  }

  /**
   * Copies a file or folder, and returns how many bytes may still be copied. Files that cannot hold
   * code are created empty, since only their names are used.
   */
  private static long copy(Path from, Path to, long room) throws IOException {
    long left = room;
    if (Files.isDirectory(from)) {
      Files.createDirectories(to);
    }
    for (Path file : Folders.filesIn(from)) {
      Path copy = to.resolve(from.relativize(file));
      Files.createDirectories(copy.resolveSibling(""));
      if (!Folders.mayHoldCode(file)) {
        Files.createFile(copy);
        continue;
      } else if (Files.size(file) > left) {
        throw new BadInput(
            FailureKind.NEEDS_REVIEW,
            file.getFileName()
                + ": code and archives may have 2 GB in all; remove what is not needed");
      }
      try (InputStream in = Files.newInputStream(file);
          OutputStream out = Files.newOutputStream(copy)) {
        left -= IOUtils.copyLarge(in, out, 0, left);
      }
    }
    return left;
  }

  /** Deletes the copy. Anything left over is deleted when the results folder is next opened. */
  @Override
  public void close() {
    FileUtils.deleteQuietly(entry.folder().toFile());
  }
}
