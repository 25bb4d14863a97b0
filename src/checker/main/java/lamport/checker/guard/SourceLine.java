package lamport.checker.guard;

import org.checkerframework.checker.nullness.qual.Nullable;
import org.objectweb.asm.tree.ClassNode;

/**
 * A line of a protocol's source.
 *
 * @param path the file below its package's folders, as {@code lamport/model/LamportMutex.java}
 * @param number from 1
 */
public record SourceLine(String path, int number) {
  /** Null if the class was compiled without the name of its file. */
  public static @Nullable String pathOf(ClassNode type) {
    return type.sourceFile == null
        ? null
        : type.name.substring(0, type.name.lastIndexOf('/') + 1) + type.sourceFile;
  }

  public String fileName() {
    return path.substring(path.lastIndexOf('/') + 1);
  }

  /** As {@code Mine.java:12}. */
  @Override
  public String toString() {
    return fileName() + ":" + number;
  }
}
