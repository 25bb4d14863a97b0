package lamport.corpus;

import com.sun.source.util.JavacTask;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.util.List;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticCollector;
import javax.tools.DiagnosticListener;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileManager;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.ToolProvider;
import lamport.io.Locations;
import lamport.io.child.ChildJvm;

/** The JDK's compiler, on a text in memory. */
final class Javac {
  private static final JavaCompiler COMPILER = ToolProvider.getSystemJavaCompiler();

  /** Shared, since opening the class path takes longer than compiling one class. */
  private static final JavaFileManager FILES =
      COMPILER.getStandardFileManager(null, null, StandardCharsets.UTF_8);

  private Javac() {}

  static JavacTask task(Specimen specimen, DiagnosticListener<JavaFileObject> listener) {
    URI uri = URI.create("string:///" + specimen.name() + ".java");
    JavaFileObject file =
        new SimpleJavaFileObject(uri, JavaFileObject.Kind.SOURCE) {
          @Override
          public CharSequence getCharContent(boolean ignoreEncodingErrors) {
            return specimen.text();
          }
        };
    String classPath = ChildJvm.join(Locations.ofTool(), File.pathSeparator);
    List<String> options = List.of("-proc:none", "-classpath", classPath);
    return (JavacTask) COMPILER.getTask(null, FILES, listener, options, null, List.of(file));
  }

  static boolean compiles(Specimen specimen) {
    DiagnosticCollector<JavaFileObject> found = new DiagnosticCollector<>();
    try {
      task(specimen, found).analyze();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return found.getDiagnostics().stream().noneMatch(d -> d.getKind() == Diagnostic.Kind.ERROR);
  }
}
