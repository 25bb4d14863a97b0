package lamport.prover.source;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import lamport.prover.InputText;
import lamport.source.JmlComment;

/** The classes that a user's code may use beside its own. */
public final class ProverLibrary {
  /**
   * The proved classes, by their paths under lamport/model. The project's build proves every
   * contract in them.
   */
  public static final List<String> PROVED =
      List.of(
          "LamportClock.java",
          "MutexRules.java",
          "ProcessIds.java",
          "TotalOrder.java",
          "clocks/VectorClock.java",
          "clocks/Vectors.java",
          "physical/PhysicalClock.java");

  /** Unchecked exceptions that are often thrown, and that KeY lacks. */
  private static final List<String> EXCEPTIONS =
      List.of(
          "java.lang.IllegalStateException",
          "java.lang.UnsupportedOperationException",
          "java.util.NoSuchElementException");

  private ProverLibrary() {}

  /** The classes of the model that the files name, or that those name in turn. */
  static List<InputText> neededBy(List<InputText> files) {
    List<InputText> left =
        new ArrayList<>(model().filter(each -> !isReplaced(each, files)).toList());
    List<InputText> all = new ArrayList<>(files);
    for (int at = 0; at < all.size(); at++) {
      String text = withoutPlainComments(all.get(at));
      for (InputText candidate : List.copyOf(left)) {
        if (text.contains("lamport.model")
            && contains(text, "\\b" + className(candidate) + "\\b")) {
          left.remove(candidate);
          all.add(candidate);
        }
      }
    }
    return all.subList(files.size(), all.size());
  }

  private static String withoutPlainComments(InputText file) {
    return SourceText.of(file).code()
        + JmlComment.in(file.text()).stream()
            .map(jml -> file.text().substring(jml.body(), jml.bodyEnd()))
            .collect(Collectors.joining(" "));
  }

  /**
   * Whether the user supplies their own version of a class of the model. The proofs of the model's
   * other classes then no longer count, since they may depend on it.
   */
  static boolean isReplacedBy(List<InputText> files) {
    return model().anyMatch(each -> isReplaced(each, files));
  }

  private static Stream<InputText> model() {
    return Stream.concat(PROVED.stream(), Stream.of("Clocked.java"))
        .map(path -> InputText.resource("model/" + path));
  }

  private static boolean isReplaced(InputText shipped, List<InputText> files) {
    String packageLine = shipped.text().substring(0, shipped.text().indexOf(';') + 1);
    return files.stream()
        .filter(file -> file.text().contains(packageLine))
        .anyMatch(
            file ->
                contains(
                    SourceText.of(file).code(),
                    "\\b(class|interface)\\s+" + className(shipped) + "\\b"));
  }

  private static String className(InputText shipped) {
    return shipped.name().replace(".java", "");
  }

  private static boolean contains(String text, String pattern) {
    return Pattern.compile(pattern).matcher(text).find();
  }

  /** Whether KeY has a declaration of this class of the JDK. */
  static boolean knows(String name) {
    String stub = "/de/uka/ilkd/key/java/JavaRedux/" + name.replace('.', '/') + ".java";
    return EXCEPTIONS.contains(name) || ProverLibrary.class.getResource(stub) != null;
  }

  /** Whether KeY has the code of a JDK method. For the others it has at most a contract. */
  static boolean hasCodeOf(String method) {
    return method.matches("java\\.lang\\.Math\\.(max|min|abs)");
  }

  /** The source of the exceptions that KeY lacks. */
  public static List<InputText> exceptions() {
    String source =
        "package %1$s; public class %2$s extends RuntimeException { public %2$s() {} public %2$s(String message) { super(message); } }";
    return EXCEPTIONS.stream()
        .map(
            name ->
                new InputText(
                    name,
                    source.formatted(
                        name.replaceAll("\\.\\w+$", ""), name.replaceAll(".*\\.", ""))))
        .toList();
  }
}
