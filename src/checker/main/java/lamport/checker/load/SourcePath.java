package lamport.checker.load;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import lamport.checker.guard.SourceLine;
import lamport.io.TextFiles;
import org.objectweb.asm.tree.ClassNode;

/** Finds the sources of class files, as javac's source path does. */
final class SourcePath {
  private static final long MOST_BYTES = 4 << 20;

  private SourcePath() {}

  /** Their files, by binary name. The first folder that has a class's source wins. */
  static Map<String, Path> filesOf(Map<String, byte[]> classes, List<Path> folders) {
    Map<String, Path> files = new TreeMap<>();
    for (byte[] code : folders.isEmpty() ? List.<byte[]>of() : classes.values()) {
      ClassNode type = ClassFiles.parse(code);
      String name =
          Objects.requireNonNullElse(
              SourceLine.pathOf(type), type.name.replaceFirst("\\$.*", "") + ".java");
      folders.stream()
          .map(folder -> folder.resolve(TextFiles.path(name)).normalize())
          .filter(Files::isRegularFile)
          .findFirst()
          .ifPresent(file -> files.put(type.name.replace('/', '.'), file));
    }
    return files;
  }

  /** By file name. */
  static Map<String, String> textsOf(Collection<Path> files) {
    Map<String, String> texts = new TreeMap<>();
    files.forEach(
        file -> texts.computeIfAbsent(file.toString(), key -> TextFiles.read(file, MOST_BYTES)));
    return texts;
  }
}
