package lamport.checker.load;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import javax.tools.Diagnostic;
import javax.tools.JavaFileObject;
import lamport.checker.guard.SourceLine;
import lamport.checker.jml.JmlProgram;
import lamport.io.FailureKind;
import lamport.io.Locations;
import lamport.io.SourceError;
import lamport.io.Text;
import lamport.io.TextFiles;
import lamport.semantics.Contracts;
import lamport.semantics.runtime.Jml;
import lamport.source.JmlComment;
import lamport.source.JmlError;
import org.checkerframework.checker.nullness.qual.Nullable;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.MethodNode;

/** Compiles a user's sources so that they check their JML. */
final class JmlCompilation {
  private static final long MOST_BYTES = 4 << 20;

  private JmlCompilation() {}

  /** Compiles the sources, with checks if JML is asked for. The result leaves out the libraries. */
  static Compiled ofSources(
      List<SourceFile> sources, Map<String, byte[]> libraries, SpecChoice spec) {
    Map<String, String> texts = Compilation.textsOf(sources);
    boolean hasJml = hasJml(texts);
    if (!hasJml || !spec.asksFor(Contracts.INSTANCE.name)) {
      return Compiled.plain(Compilation.compile(sources, libraries), Map.of(), hasJml);
    }
    return withChecks(texts, Compilation.Paths.of(libraries), Map.of());
  }

  /**
   * Looks for the classes' sources on the source path. If those have JML and it is asked for, they
   * are compiled again with checks. The result also holds the classes that have no source.
   */
  static Compiled ofClassFiles(Map<String, byte[]> classes, SpecChoice spec) {
    Map<String, String> texts = new TreeMap<>();
    Map<String, String> sources = new TreeMap<>();
    for (Map.Entry<String, byte[]> type : classes.entrySet()) {
      Path file = sourceOf(type.getValue(), spec.sourcePath());
      if (file != null) {
        String text =
            texts.computeIfAbsent(file.toString(), name -> TextFiles.read(file, MOST_BYTES));
        sources.put(type.getKey(), text);
      }
    }
    boolean hasJml = hasJml(texts);
    if (!hasJml || !spec.asksFor(Contracts.INSTANCE.name)) {
      return Compiled.plain(classes, sources, hasJml);
    }
    // A source may hold more than the protocol needs: a test, say, with its libraries.
    Compilation.Paths paths = new Compilation.Paths(classes, Locations.ofTool(), spec.sourcePath());
    Compiled code = withChecks(texts, paths, classes);
    List<String> roots = new ArrayList<String>(classes.keySet());
    return code.with(ClassFiles.neededBy(roots, code.classes()::get), sources);
  }

  /** Finds the source of a class file as javac does: in the first folder that has it. */
  private static @Nullable Path sourceOf(byte[] code, List<Path> folders) {
    for (Path folder : folders) {
      ClassNode type = ClassFiles.parse(code);
      String byDefault = type.name.replaceFirst("\\$.*", "") + ".java";
      String name = Objects.requireNonNullElse(SourceLine.pathOf(type), byDefault);
      Path file = folder.resolve(TextFiles.path(name)).normalize();
      if (Files.isRegularFile(file)) {
        return file;
      }
    }
    return null;
  }

  private static boolean hasJml(Map<String, String> texts) {
    return texts.values().stream().anyMatch(text -> !JmlComment.in(text).isEmpty());
  }

  private static Compiled withChecks(
      Map<String, String> texts, Compilation.Paths paths, Map<String, byte[]> others) {
    try {
      JmlProgram program =
          Compilation.analyze(texts, paths, (task, units) -> JmlProgram.read(task, units, texts));
      Map<String, byte[]> classes = new TreeMap<>(others);
      classes.putAll(compile(program, paths));
      classes.replaceAll((name, code) -> marked(code, program.hasInvariantsOfParts()));
      return new Compiled(classes, Map.of(), true, program.checked(), program.unchecked());
    } catch (JmlError error) {
      throw CompileErrors.ofJml(
          String.valueOf(error.getMessage()),
          List.of(new SourceError(error.file, error.line, -1, error.reason)));
    } catch (StackOverflowError e) {
      throw CompileErrors.ofJml(
          "a JML clause is too long or too deeply nested; split it", List.of());
    }
  }

  /**
   * Compiles the program with its checks. If the check of a clause does not compile, that clause is
   * marked as unchecked, and the program is compiled again without it.
   */
  private static Map<String, byte[]> compile(JmlProgram program, Compilation.Paths paths) {
    while (true) {
      JmlProgram.Rewritten checks = program.rewrite(false);
      Compilation.CompilerRun attempt = Compilation.attempt(checks.texts, paths);
      if (attempt.errors().isEmpty()) {
        return attempt.classes();
      }
      JmlProgram.Rewritten plain = program.rewrite(true);
      if (!blame(plain, Compilation.attempt(plain.texts, paths)) && !blame(checks, attempt)) {
        Diagnostic<? extends JavaFileObject> error = attempt.errors().get(0);
        String why =
            "the JML's checks cannot be added to this code (%s). With --properties, leave out jml"
                .formatted(Text.head(error.getMessage(Locale.ROOT)));
        SourceError place = new SourceError(fileOf(error), (int) error.getLineNumber(), -1, why);
        throw CompileErrors.at(FailureKind.NEEDS_REVIEW, "the JML cannot be checked:", place);
      }
    }
  }

  private static boolean blame(JmlProgram.Rewritten code, Compilation.CompilerRun attempt) {
    boolean isInAClause = false;
    for (Diagnostic<? extends JavaFileObject> error : attempt.errors()) {
      isInAClause |=
          code.blame(fileOf(error), (int) error.getPosition(), error.getMessage(Locale.ROOT));
    }
    return isInAClause;
  }

  private static String fileOf(Diagnostic<? extends JavaFileObject> error) {
    JavaFileObject source = error.getSource();
    return source == null ? "" : source.getName();
  }

  /**
   * Adds the interfaces by which the JML runtime finds objects with invariants. This is done in the
   * class file, because the source of an anonymous class cannot name a further interface.
   */
  private static byte[] marked(byte[] code, boolean hasInvariantsOfParts) {
    ClassNode type = ClassFiles.parse(code);
    for (MethodNode method : type.methods) {
      if (method.name.equals(JmlProgram.INVARIANTS_METHOD)) {
        method.access = Opcodes.ACC_PUBLIC;
        type.interfaces.add(Type.getInternalName(Jml.HasInvariants.class));
      }
    }
    if (hasInvariantsOfParts && (type.access & Opcodes.ACC_INTERFACE) == 0) {
      type.interfaces.add(Type.getInternalName(Jml.ReachesInvariants.class));
    }
    return ClassFiles.bytesOf(type);
  }
}
