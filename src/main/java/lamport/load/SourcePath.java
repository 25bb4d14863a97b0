package lamport.load;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import lamport.io.TextFiles;
import org.objectweb.asm.tree.ClassNode;

/** Finds the sources of class files, as javac's source path does. */
final class SourcePath {
  private static final long MOST_BYTES = 4 << 20;

  private SourcePath() {}

  /** Their texts by file name. The first folder that has a class's source wins. */
  static Map<String, String> sourcesOf(Map<String, byte[]> classes, List<Path> folders) {
    Map<String, String> texts = new TreeMap<>();
    for (byte[] code : folders.isEmpty() ? List.<byte[]>of() : classes.values()) {
      ClassNode type = ClassFiles.parse(code);
      String packageFolder = type.name.substring(0, type.name.lastIndexOf('/') + 1);
      String name =
          type.sourceFile == null
              ? type.name.replaceFirst("\\$.*", "") + ".java"
              : packageFolder + type.sourceFile;
      folders.stream()
          .map(folder -> folder.resolve(TextFiles.path(name)).normalize())
          .filter(Files::isRegularFile)
          .findFirst()
          .ifPresent(
              file ->
                  texts.computeIfAbsent(file.toString(), key -> TextFiles.read(file, MOST_BYTES)));
    }
    return texts;
  }
}
