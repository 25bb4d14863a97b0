package lamport.checker.pathfinder;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import lamport.io.Locations;

/** Reads and writes jars, as maps from entry names to contents. */
final class Jars {
  private Jars() {}

  /** Reads the files below some folders of a class path entry, which is a jar or a directory. */
  static Map<String, byte[]> read(Path entry, List<String> folders) throws IOException {
    try (FileSystem jar = Files.isDirectory(entry) ? null : FileSystems.newFileSystem(entry)) {
      Path root = jar == null ? entry : jar.getPath("/");
      Map<String, byte[]> files = new TreeMap<>();
      for (Path folder : folders.stream().map(root::resolve).filter(Files::exists).toList()) {
        try (Stream<Path> all = Files.walk(folder)) {
          for (Path file : all.filter(Files::isRegularFile).toList()) {
            files.put(
                root.relativize(file).toString().replace('\\', '/'), Files.readAllBytes(file));
          }
        }
      }
      return files;
    }
  }

  /** Does the same for the class path entries from which the given classes were loaded. */
  static Map<String, byte[]> ofTool(List<String> folders, Class<?>... types) {
    Map<String, byte[]> files = new TreeMap<>();
    try {
      for (Path entry : Locations.of(types)) {
        files.putAll(read(entry, folders));
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return files;
  }

  static byte[] write(Map<String, byte[]> files) {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (ZipOutputStream jar = new ZipOutputStream(bytes)) {
      for (Map.Entry<String, byte[]> file : files.entrySet()) {
        jar.putNextEntry(new ZipEntry(file.getKey()));
        jar.write(file.getValue());
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return bytes.toByteArray();
  }
}
