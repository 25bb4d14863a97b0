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
 * One grading's hold on the results' folder: a lock, which ends with the process however that ends,
 * and a hidden folder for snapshots. Being there, it needs no temporary folder of the system's.
 */
final class Workspace implements AutoCloseable {
  final Path snapshots;
  private final FileChannel lock;

  private Workspace(FileChannel lock, Path snapshots) {
    this.lock = lock;
    this.snapshots = snapshots;
  }

  /** Refuses at once if another grading has the folder. */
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
        FileUtils.deleteQuietly(snapshots.toFile()); // A grading that was killed has left its own.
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

  /** The lock's file stays, or two later gradings could each lock one of that name. */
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
