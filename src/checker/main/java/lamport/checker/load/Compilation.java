package lamport.checker.load;

import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.util.JavacTask;
import java.io.IOException;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.BiFunction;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticCollector;
import javax.tools.JavaFileObject;
import javax.tools.StandardJavaFileManager;
import javax.tools.StandardLocation;
import lamport.io.BadInput;
import lamport.io.Failure;
import lamport.io.FailureKind;
import lamport.io.Locations;
import lamport.io.Text;
import lamport.model.MutexProcess;
import lamport.semantics.runtime.Jml;
import lamport.source.JavaSource;
import org.checkerframework.checker.nullness.qual.Nullable;

/** Compiles a user's sources in memory with the JDK's compiler. Nothing is written beside them. */
final class Compilation {
  /** Inline string concatenation starts faster than the invokedynamic kind, and JPF can run it. */
  private static final List<String> OPTIONS =
      List.of("-g", "-proc:none", "-nowarn", "-Xprefer:source", "-XDstringConcat=inline");

  /** Where the compiler finds what the sources refer to, besides the tool's interfaces. */
  record Paths(Map<String, byte[]> libraries, List<Path> classPath, List<Path> sourcePath) {
    static Paths of(Map<String, byte[]> libraries) {
      return new Paths(libraries, List.of(), List.of());
    }

    private MemoryFiles open() throws IOException {
      StandardJavaFileManager files =
          JavaSource.compiler().getStandardFileManager(null, Locale.ROOT, StandardCharsets.UTF_8);
      List<Path> all = new ArrayList<>();
      List<IndexedJar> jars = new ArrayList<>();
      for (Path own : Locations.of(MutexProcess.class, Jml.class, Nullable.class)) {
        if (Files.isDirectory(own)) {
          all.add(own);
        } else {
          jars.add(IndexedJar.of(own));
        }
      }
      all.addAll(classPath);
      files.setLocationFromPaths(StandardLocation.CLASS_PATH, all);
      files.setLocationFromPaths(StandardLocation.SOURCE_PATH, sourcePath);
      return new MemoryFiles(files, libraries, jars);
    }
  }

  record CompilerRun(
      Map<String, byte[]> classes, List<Diagnostic<? extends JavaFileObject>> errors) {}

  private final DiagnosticCollector<JavaFileObject> diagnostics = new DiagnosticCollector<>();

  /** Where the compiler reports its own failures. */
  private final StringWriter log = new StringWriter();

  private Compilation() {}

  /** Parses each text separately, so that it is known which files have syntax errors. */
  static List<SourceFile> parse(Map<InputFile, String> texts) {
    if (texts.isEmpty()) {
      return List.of(); // Checking class files must work without a compiler.
    }
    List<SourceFile> sources = new ArrayList<>();
    try (MemoryFiles files = Paths.of(Map.of()).open()) {
      for (Map.Entry<InputFile, String> entry : texts.entrySet()) {
        InputFile file = entry.getKey();
        Compilation run = new Compilation();
        JavacTask task = run.task(files, Map.of(file.name(), entry.getValue()));
        try {
          CompilationUnitTree tree = task.parse().iterator().next();
          sources.add(SourceFile.of(file, entry.getValue(), tree, !run.errors().isEmpty()));
        } catch (IllegalStateException e) {
          throw crash(file.name(), String.valueOf(e.getCause()));
        } catch (StackOverflowError e) {
          throw crash(file.name(), e.toString());
        }
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return sources;
  }

  /** Compiles the sources, or throws their errors. Both maps hold class files by binary name. */
  static Map<String, byte[]> compile(List<SourceFile> sources, Map<String, byte[]> libraries) {
    Map<String, String> texts = textsOf(sources);
    CompilerRun attempt = attempt(texts, Paths.of(libraries));
    if (!attempt.errors.isEmpty()) {
      throw CompileErrors.of(attempt.errors, texts);
    }
    return attempt.classes;
  }

  /** Compiles the texts, and returns the compiler's errors instead of throwing them. */
  static CompilerRun attempt(Map<String, String> texts, Paths paths) {
    Compilation run = new Compilation();
    try (MemoryFiles files = paths.open()) {
      if (!run.task(files, texts).call() && run.errors().isEmpty()) {
        throw crash(String.join(", ", texts.keySet()), run.log.toString());
      }
      return new CompilerRun(files.written, run.errors());
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Resolves names and types, and hands the trees to a reader while the class path is open. */
  static <T> T analyze(
      Map<String, String> texts,
      Paths paths,
      BiFunction<JavacTask, Iterable<? extends CompilationUnitTree>, T> reader) {
    Compilation run = new Compilation();
    try (MemoryFiles files = paths.open()) {
      JavacTask task = run.task(files, texts);
      Iterable<? extends CompilationUnitTree> units;
      try {
        units = task.parse();
        if (run.errors().isEmpty()) {
          task.analyze();
        }
      } catch (IllegalStateException e) {
        throw crash(String.join(", ", texts.keySet()), String.valueOf(e.getCause()));
      }
      if (!run.errors().isEmpty()) {
        throw CompileErrors.of(run.errors(), texts);
      }
      return reader.apply(task, units);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Returns the texts by their file names. */
  static Map<String, String> textsOf(List<SourceFile> sources) {
    Map<String, String> texts = new LinkedHashMap<>();
    sources.forEach(source -> texts.put(source.file.name(), source.text));
    return texts;
  }

  private JavacTask task(MemoryFiles files, Map<String, String> texts) {
    List<JavaSource> units = new ArrayList<>();
    texts.forEach((name, text) -> units.add(new JavaSource(name, text)));
    return (JavacTask) JavaSource.compiler().getTask(log, files, diagnostics, OPTIONS, null, units);
  }

  private List<Diagnostic<? extends JavaFileObject>> errors() {
    return diagnostics.getDiagnostics().stream()
        .filter(diagnostic -> diagnostic.getKind() == Diagnostic.Kind.ERROR)
        .toList();
  }

  /** Describes a crash of javac. It catches its own exceptions, so we only have their text. */
  private static BadInput crash(String files, String log) {
    if (log.contains(StackOverflowError.class.getName())) {
      String advice = "split the expression that is so long or so deeply nested";
      return CompileErrors.of(
          FailureKind.DOES_NOT_COMPILE, files + ": the compiler's stack overflowed; " + advice);
    }
    String cause = log.lines().filter(line -> line.startsWith("java.")).findFirst().orElse(log);
    String why = files + ": the compiler failed: ";
    return new BadInput(
        new Failure(FailureKind.NEEDS_REVIEW, why + cause, why + Text.head(cause)), null);
  }
}
