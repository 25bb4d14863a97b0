package lamport.checker.load;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.net.URI;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import javax.tools.FileObject;
import javax.tools.ForwardingJavaFileManager;
import javax.tools.JavaFileManager;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.StandardLocation;
import org.apache.commons.io.function.IOSupplier;
import org.checkerframework.checker.nullness.qual.Nullable;

/**
 * Lets the compiler read class files from memory and from the tool's jars, and write them to
 * memory.
 */
final class MemoryFiles extends ForwardingJavaFileManager<JavaFileManager> {
  /** Class files by binary name. */
  final Map<String, byte[]> written = new TreeMap<>();

  private final Map<String, byte[]> libraries;
  private final List<IndexedJar> jars;

  private final class ClassFileObject extends SimpleJavaFileObject {
    private final String name;
    private final IOSupplier<InputStream> contents;

    ClassFileObject(String name, IOSupplier<InputStream> contents) {
      super(URI.create("memory:/class"), Kind.CLASS);
      this.name = name;
      this.contents = contents;
    }

    @Override
    public String getName() {
      return name + kind.extension;
    }

    @Override
    public InputStream openInputStream() throws IOException {
      return contents.get();
    }

    @Override
    public OutputStream openOutputStream() {
      return new ByteArrayOutputStream() {
        @Override
        public void close() {
          written.put(name, toByteArray());
        }
      };
    }
  }

  MemoryFiles(JavaFileManager onDisk, Map<String, byte[]> libraries, List<IndexedJar> jars) {
    super(onDisk);
    this.jars = jars;
    this.libraries = libraries;
  }

  @Override
  public Iterable<JavaFileObject> list(
      Location location, String packageName, Set<JavaFileObject.Kind> kinds, boolean recurse)
      throws IOException {
    List<JavaFileObject> files = new ArrayList<>();
    if (location == StandardLocation.CLASS_PATH && kinds.contains(JavaFileObject.Kind.CLASS)) {
      libraries.forEach(
          (name, bytes) -> {
            if (name.substring(0, Math.max(0, name.lastIndexOf('.'))).equals(packageName)) {
              files.add(new ClassFileObject(name, () -> new ByteArrayInputStream(bytes)));
            }
          });
      for (IndexedJar jar : jars) {
        jar.classesIn(packageName)
            .forEach((name, contents) -> files.add(new ClassFileObject(name, contents)));
      }
    }
    super.list(location, packageName, kinds, recurse).forEach(files::add);
    return files;
  }

  /**
   * Hides a module-info.java on the source path, since we compile the sources outside any module.
   */
  @Override
  @SuppressWarnings("nullness:override.return") // Null says that there is no such file.
  public @Nullable JavaFileObject getJavaFileForInput(
      Location location, String name, JavaFileObject.Kind kind) throws IOException {
    return name.equals("module-info") && location == StandardLocation.SOURCE_PATH
        ? null
        : super.getJavaFileForInput(location, name, kind);
  }

  @Override
  public String inferBinaryName(Location location, JavaFileObject file) {
    return file instanceof ClassFileObject own ? own.name : super.inferBinaryName(location, file);
  }

  @Override
  public JavaFileObject getJavaFileForOutput(
      Location location, String name, JavaFileObject.Kind kind, FileObject sibling) {
    return new ClassFileObject(name, InputStream::nullInputStream);
  }
}
