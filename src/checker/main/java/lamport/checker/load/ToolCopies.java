package lamport.checker.load;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import lamport.checker.guard.ProtocolLoader;

/**
 * Finds the copies of this tool among a user's files: lamport.jar under any name, unpacked, or
 * merged into the user's own jar, and a checkout. Its starters and built-in protocols are not the
 * user's work.
 */
final class ToolCopies {
  private static final String MAIN = "lamport/cli/Main.class";

  private static final Pattern CHECKOUT =
      Pattern.compile("(.*)src/(app/)?main/java/lamport/cli/Main\\.java");

  private final List<String> roots = new ArrayList<>();
  private final List<String> checkouts = new ArrayList<>();

  /** Whether the tool has a class of this binary name that a protocol may use. */
  static boolean isModelClass(String name) {
    return ProtocolLoader.isTheToolsOwn(name) && has(name.replace('.', '/') + ".class");
  }

  void note(String file) {
    String name = file.replace('\\', '/');
    if (name.endsWith(MAIN)) {
      roots.add(name.substring(0, name.length() - MAIN.length()));
    }
    Matcher checkout = CHECKOUT.matcher(name);
    if (checkout.matches()) {
      checkouts.add(Objects.requireNonNull(checkout.group(1)));
    }
  }

  boolean contain(String file) {
    return within(roots, file).anyMatch(ToolCopies::isPartOfTheTool)
        || within(checkouts, file).anyMatch(ToolCopies::isPartOfACheckout);
  }

  private static Stream<String> within(List<String> folders, String file) {
    String name = file.replace('\\', '/');
    return folders.stream().filter(name::startsWith).map(root -> name.substring(root.length()));
  }

  /**
   * Whether a file in a checkout is the tool's. Files that the user added are not, except for
   * tests.
   */
  private static boolean isPartOfACheckout(String path) {
    String entry = path.replaceFirst("^(\\w+/)*main/(java|resources)/", "");
    if (entry.startsWith("lamport/model/")) {
      return has(entry.replaceFirst("\\.java$", ".class"));
    }
    return path.matches("(\\w+/){0,2}(src/test|target)/.*|src/\\w+/test/.*|proofs/.*")
        || (entry.startsWith("lamport/") && isPartOfTheTool(entry));
  }

  /**
   * Compares packages and not classes, because another version of the tool has other classes. It
   * may also have a package directly under "lamport" that is now inside one of the parts.
   */
  private static boolean isPartOfTheTool(String entry) {
    return Stream.of("", "semantics/", "io/", "checker/", "views/", "course/")
        .anyMatch(part -> has(entry.replaceFirst("^lamport/([^/]+/).*", "lamport/" + part + "$1")));
  }

  private static boolean has(String resource) {
    return Objects.requireNonNull(ToolCopies.class.getClassLoader()).getResource(resource) != null;
  }
}
