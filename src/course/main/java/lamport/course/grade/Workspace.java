package lamport.course.grade;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.channels.FileChannel;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import lamport.io.BadInput;
import lamport.io.TextFiles;
import org.apache.commons.io.FileUtils;

/**
 * Locks the results folder for one grading, and provides a hidden folder in it for snapshots. The
 * operating system releases the lock however the process ends.
 */
final class Workspace implements AutoCloseable {
  final Path snapshots;
  private final FileChannel lock;

  private Workspace(FileChannel lock, Path snapshots) {
    this.lock = lock;
    this.snapshots = snapshots;
  }

  /** Locks the folder, and throws at once if another grading has locked it. */
  static Workspace in(Path folder) {
    Path file = folder.resolve(".lock");
    try {
      FileChannel lock =
          FileChannel.open(file, StandardOpenOption.CREATE, StandardOpenOption.WRITE);
      try {
        if (!acquires(lock)) {
          throw new BadInput(
              folder
                  + ": another grading is writing there; wait for it, or give another folder with --out");
        }
        Path snapshots = folder.resolve(".snapshots");
        FileUtils.deleteQuietly(snapshots.toFile()); // A killed grading may have left some.
        return new Workspace(lock, Files.createDirectories(snapshots));
      } catch (IOException | BadInput e) {
        lock.close();
        throw e;
      }
    } catch (IOException e) {
      throw TextFiles.failure(file, "lock", e);
    }
  }

  private static boolean acquires(FileChannel lock) throws IOException {
    try {
      return lock.tryLock() != null;
    } catch (OverlappingFileLockException heldInThisJvm) {
      return false;
    }
  }

  /**
   * Releases the lock but keeps its file. If that were deleted, two later gradings could lock
   * different files of the same name.
   */
  @Override
  public void close() {
    FileUtils.deleteQuietly(snapshots.toFile());
    try {
      lock.close();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
