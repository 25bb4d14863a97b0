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
import org.checkerframework.checker.nullness.qual.Nullable;

/** Lets the compiler read class files from memory, and write them there. */
final class MemoryFiles extends ForwardingJavaFileManager<JavaFileManager> {
  /** Class files by binary name. */
  final Map<String, byte[]> written = new TreeMap<>();

  private final Map<String, byte[]> libraries;

  private final class CompilerOutput extends SimpleJavaFileObject {
    private final String name;

    CompilerOutput(String name) {
      super(URI.create("memory:/class"), Kind.CLASS);
      this.name = name;
    }

    @Override
    public String getName() {
      return name + kind.extension;
    }

    @Override
    public InputStream openInputStream() {
      return new ByteArrayInputStream(libraries.getOrDefault(name, new byte[0]));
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

  MemoryFiles(JavaFileManager onDisk, Map<String, byte[]> libraries) {
    super(onDisk);
    this.libraries = libraries;
  }

  @Override
  public Iterable<JavaFileObject> list(
      Location location, String packageName, Set<JavaFileObject.Kind> kinds, boolean recurse)
      throws IOException {
    List<JavaFileObject> files = new ArrayList<>();
    if (location == StandardLocation.CLASS_PATH && kinds.contains(JavaFileObject.Kind.CLASS)) {
      libraries.keySet().stream()
          .filter(name -> name.substring(0, Math.max(0, name.lastIndexOf('.'))).equals(packageName))
          .forEach(name -> files.add(new CompilerOutput(name)));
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
    return file instanceof CompilerOutput own ? own.name : super.inferBinaryName(location, file);
  }

  @Override
  public JavaFileObject getJavaFileForOutput(
      Location location, String name, JavaFileObject.Kind kind, FileObject sibling) {
    return new CompilerOutput(name);
  }
}
