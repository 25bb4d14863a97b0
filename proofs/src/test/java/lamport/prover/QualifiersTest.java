package lamport.prover;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticCollector;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileObject;
import javax.tools.StandardJavaFileManager;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Under the checkers that model/ is built with, mix-ups that plain Java accepts do not compile. */
@Tag("slow")
class QualifiersTest {
  private static final String VARIANT =
      """
      import lamport.model.*;
      import org.checkerframework.checker.fenum.qual.Fenum;

      abstract class Variant extends MutexRules {
        Variant() { super(0, 2, new LamportClock()); }

        void rule(@Fenum("id") int from, long stamp) {
          %s
        }
      }
      """;

  private static final List<String> RIGHT =
      List.of(
          "clock.receive(stamp);",
          "hear(from, stamp);",
          "queue[ProcessIds.slot(from, queue)] = stamp;",
          "TotalOrder.precedes(stamp, from, queue[self], self);");

  @TempDir private Path scratch;

  @Test
  void idsAndStampsAreKeptApart() throws IOException {
    List<String> mixUps =
        List.of(
            "clock.receive(from);",
            "hear((int) stamp, stamp);",
            "queue[self] = from;",
            "if (from > queue[self]) {}");

    assertThat(rejected(mixUps)).isEqualTo(mixUps);
  }

  @Test
  void anUncheckedIdIsNoIndex() throws IOException {
    List<String> unchecked = List.of("heard[from] = true;");

    assertThat(rejected(unchecked)).isEqualTo(unchecked);
  }

  /** The lines with an error, when these statements are compiled after some that are right. */
  private List<String> rejected(List<String> statements) throws IOException {
    String source =
        VARIANT.formatted(String.join("\n", RIGHT) + "\n" + String.join("\n", statements));
    Path file = Files.writeString(scratch.resolve("Variant.java"), source);
    String checkers =
        ModelSources.read(ModelSources.ROOT.resolve("model/pom.xml"))
            .replaceAll("(?s).*<checkers>(.*)</checkers>.*", "$1");
    String folder = scratch.toString();

    assertThat(errors(file, List.of("-proc:none", "-d", folder))).isEmpty();
    return errors(file, List.of("-processor", checkers, "-d", folder));
  }

  private static List<String> errors(Path file, List<String> options) throws IOException {
    JavaCompiler javac = ToolProvider.getSystemJavaCompiler();
    DiagnosticCollector<JavaFileObject> found = new DiagnosticCollector<>();
    try (StandardJavaFileManager files = javac.getStandardFileManager(null, null, null)) {
      javac.getTask(null, files, found, options, null, files.getJavaFileObjects(file)).call();
    }
    List<String> lines = Files.readAllLines(file);
    return found.getDiagnostics().stream()
        .filter(diagnostic -> diagnostic.getKind() == Diagnostic.Kind.ERROR)
        .map(error -> lines.get((int) error.getLineNumber() - 1).strip())
        .distinct()
        .toList();
  }
}
