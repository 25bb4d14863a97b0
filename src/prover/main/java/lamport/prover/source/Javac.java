package lamport.prover.source;

import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.util.JavacTask;
import com.sun.source.util.SourcePositions;
import com.sun.source.util.Trees;
import java.io.IOException;
import java.io.StringWriter;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticCollector;
import javax.tools.JavaFileObject;
import lamport.io.BadInput;
import lamport.prover.InputText;
import lamport.source.JavaSource;
import lamport.source.JmlError;
import lamport.source.JmlSource;

/** Has the JDK's compiler check the files. KeY would accept some code that is not Java. */
final class Javac {
  private static final int MOST_ERRORS = 10;

  private Javac() {}

  /**
   * Compiles the files without writing anything, and returns one unit for each, in the same order.
   */
  static List<Unit> analyze(List<InputText> files) throws IOException {
    DiagnosticCollector<JavaFileObject> diagnostics = new DiagnosticCollector<>();
    List<String> options = List.of("-proc:none", "-nowarn", "-sourcepath", "");
    List<JavaSource> sources =
        files.stream().map(file -> new JavaSource(file.name(), file.text())).toList();
    JavacTask task =
        (JavacTask)
            JavaSource.compiler()
                .getTask(new StringWriter(), null, diagnostics, options, null, sources);
    List<CompilationUnitTree> trees = new ArrayList<>();
    task.parse().forEach(trees::add);
    requireNoErrors(diagnostics);
    task.analyze();
    requireNoErrors(diagnostics);
    List<Unit> units = new ArrayList<>();
    for (int at = 0; at < files.size(); at++) {
      SourceText text = SourceText.of(files.get(at));
      try {
        SourcePositions positions = Trees.instance(task).getSourcePositions();
        units.add(
            new Unit(text, JmlSource.read(text.input.text(), trees.get(at), positions), task));
      } catch (JmlError slip) {
        throw new BadInput(String.valueOf(slip.getMessage()));
      } catch (StackOverflowError e) {
        throw new BadInput(text.input.name() + ": a JML clause is too deeply nested; split it");
      }
    }
    return units;
  }

  private static void requireNoErrors(DiagnosticCollector<JavaFileObject> diagnostics) {
    List<String> errors = new ArrayList<>();
    for (Diagnostic<? extends JavaFileObject> error : diagnostics.getDiagnostics()) {
      if (error.getKind() == Diagnostic.Kind.ERROR && errors.size() < MOST_ERRORS) {
        JavaFileObject source = error.getSource();
        String place = source == null ? "" : source.getName() + ":" + error.getLineNumber() + ": ";
        errors.add(place + error.getMessage(Locale.ROOT));
      }
    }
    if (!errors.isEmpty()) {
      String all = String.join("\n", errors);
      String advice =
          all.contains("symbol:   class") || all.contains("symbol: class")
              ? "\nIf the class is in another file of yours, name that file too, or the folder."
              : "";
      throw new BadInput("the code does not compile:\n" + all + advice);
    }
  }
}
