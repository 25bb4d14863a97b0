package lamport.checker.load;

import java.io.IOException;
import java.nio.file.FileSystemException;
import java.nio.file.FileSystemLoopException;
import java.nio.file.FileVisitOption;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import lamport.io.BadInput;
import lamport.io.FailureKind;
import lamport.io.TextFiles;

/** Lists the files that loading looks at. */
public final class Folders {
  private static final int MOST_FILES = 200_000;

  private Folders() {}

  /** Whether loading would open a file of this name. */
  public static boolean mayHoldCode(Path file) {
    return InputFiles.hasExtension(file, ".java", ".class", ".smt2") || Archive.isArchive(file);
  }

  /**
   * Lists the files at any depth, sorted by name, without hidden files and other clutter. If the
   * path is a file, it lists just that file.
   */
  public static List<Path> filesIn(Path folder) {
    List<Path> files = new ArrayList<>();
    SimpleFileVisitor<Path> visitor =
        new SimpleFileVisitor<>() {
          @Override
          public FileVisitResult preVisitDirectory(Path inner, BasicFileAttributes attributes) {
            return isClutter(inner) ? FileVisitResult.SKIP_SUBTREE : FileVisitResult.CONTINUE;
          }

          @Override
          public FileVisitResult visitFile(Path file, BasicFileAttributes attributes) {
            if (attributes.isRegularFile() && !isClutter(file)) {
              files.add(file);
            }
            if (files.size() > MOST_FILES) {
              throw new BadInput(FailureKind.NEEDS_REVIEW, folder + ": it has over 200,000 files");
            }
            return FileVisitResult.CONTINUE;
          }

          @Override
          public FileVisitResult visitFileFailed(Path file, IOException e) throws IOException {
            if (e instanceof FileSystemLoopException || isClutter(file)) {
              return FileVisitResult.CONTINUE;
            }
            throw e;
          }

          private boolean isClutter(Path file) {
            return !file.equals(folder) && InputFile.isClutter(String.valueOf(file.getFileName()));
          }
        };
    try {
      Files.walkFileTree(folder, Set.of(FileVisitOption.FOLLOW_LINKS), Integer.MAX_VALUE, visitor);
    } catch (IOException e) {
      throw unreadable(folder, e);
    }
    files.sort(Comparator.naturalOrder());
    return files;
  }

  public static BadInput unreadable(Path named, IOException cause) {
    String file = cause instanceof FileSystemException known ? known.getFile() : null;
    BadInput worded = TextFiles.failure(file == null ? named : TextFiles.path(file), "read", cause);
    return new BadInput(worded.failure.as(FailureKind.ENVIRONMENT, ""), cause);
  }
}
