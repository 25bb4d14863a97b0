package lamport.io.child;

import java.io.File;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;

/** The command that starts a main class in a JVM like this one, on a {@link ParentWatchdog}. */
public final class ChildJvm {
  private ChildJvm() {}

  /** The caller must keep the child's standard input open for as long as it is to live. */
  public static ProcessBuilder of(
      List<String> jvmOptions, List<Path> classPath, String mainClass, List<String> arguments) {
    List<String> all = new ArrayList<>(List.of(mainClass));
    all.addAll(arguments);
    return unwatched(jvmOptions, classPath, ParentWatchdog.class.getName(), all);
  }

  /** For a child that ends at once, or that needs its standard input and watches by itself. */
  static ProcessBuilder unwatched(
      List<String> jvmOptions, List<Path> classPath, String mainClass, List<String> arguments) {
    List<String> command = new ArrayList<>();
    command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
    command.addAll(jvmOptions);
    command.addAll(List.of("-cp", join(classPath, File.pathSeparator), mainClass));
    command.addAll(arguments);
    ProcessBuilder child = new ProcessBuilder(command);
    for (String variable : JvmSettings.VARIABLES) {
      String options = System.getenv(variable);
      if (options != null) { // A debugger's port is taken, and the child would not start.
        child.environment().put(variable, JvmSettings.DEBUGGER.matcher(options).replaceAll(""));
      }
    }
    return child;
  }

  public static String join(List<Path> paths, String separator) {
    return paths.stream()
        .map(path -> path.toAbsolutePath().toString())
        .collect(Collectors.joining(separator));
  }
}
