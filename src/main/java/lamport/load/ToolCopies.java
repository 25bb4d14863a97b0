package lamport.load;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import lamport.guard.ProtocolLoader;

/**
 * Finds the copies of this tool among a user's files: lamport.jar under any name, unpacked, or
 * merged into the user's own jar. Its starters and built-in protocols are not the user's work.
 */
final class ToolCopies {
  private static final String MAIN = "lamport/cli/Main.class";

  private final List<String> roots = new ArrayList<>();

  /** Whether the tool has a class of this binary name that a protocol may use. */
  static boolean isModelClass(String name) {
    return ProtocolLoader.isTheToolsOwn(name) && has(name.replace('.', '/') + ".class");
  }

  void note(String file) {
    if (file.replace('\\', '/').endsWith(MAIN)) {
      roots.add(file.substring(0, file.length() - MAIN.length()));
    }
  }

  boolean contain(String file) {
    return roots.stream()
        .filter(file::startsWith)
        .map(root -> file.substring(root.length()).replace('\\', '/'))
        .anyMatch(ToolCopies::isPartOfTheTool);
  }

  /** A copy of another version has other classes in the same packages. */
  private static boolean isPartOfTheTool(String entry) {
    return has(entry.replaceFirst("^(lamport/[^/]+/).*", "$1"));
  }

  private static boolean has(String resource) {
    return Objects.requireNonNull(ToolCopies.class.getClassLoader()).getResource(resource) != null;
  }
}
