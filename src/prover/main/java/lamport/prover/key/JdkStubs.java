package lamport.prover.key;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import lamport.prover.InputText;
import lamport.prover.source.Program;

/**
 * KeY's declarations of the JDK's classes. Parsing their JML takes longer than a short proof, so a
 * class keeps its JML only if the program may use it.
 */
final class JdkStubs {
  private static final String FOLDER = "/de/uka/ilkd/key/java/JavaRedux/";

  /** A program can use these without naming them. */
  private static final Pattern IMPLICIT =
      Pattern.compile("Object|Math|Throwable|.*Exception|.*Error");

  private static final Pattern COMMENT = Pattern.compile("(?s:/\\*.*?\\*/)|//.*");

  private JdkStubs() {}

  static void write(Program program, Path folder) throws IOException {
    // A program with a string literal uses String.
    String code =
        program.sources().stream()
            .map(InputText::text)
            .collect(Collectors.joining(" "))
            .replace("\"", " String ");
    for (String name : resource("JAVALANG.TXT").strip().split("\\s+", -1)) {
      String simpleName = name.substring(name.lastIndexOf('.') + 1);
      boolean mayBeUsed = IMPLICIT.matcher(simpleName).matches() || code.contains(simpleName);
      String path = name.replace('.', '/') + ".java";
      String text = resource(path);
      write(folder.resolve(path), mayBeUsed ? text : COMMENT.matcher(text).replaceAll(" "));
    }
    write(folder.resolve("java/lang/String.key"), resource("java/lang/String.key"));
  }

  private static void write(Path file, String text) throws IOException {
    Files.createDirectories(Objects.requireNonNull(file.getParent()));
    Files.writeString(file, text, StandardCharsets.ISO_8859_1);
  }

  private static String resource(String path) throws IOException {
    try (InputStream in =
        Objects.requireNonNull(JdkStubs.class.getResourceAsStream(FOLDER + path))) {
      return new String(in.readAllBytes(), StandardCharsets.ISO_8859_1);
    }
  }
}
