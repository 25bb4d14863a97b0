package lamport.io.child;

import java.io.File;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;

/** Builds the command that starts a main class in a child JVM. */
public final class ChildJvm {
  private ChildJvm() {}

  /**
   * Returns a command that runs under a {@link ParentWatchdog}. The child halts when its standard
   * input is closed, so the caller must keep that open.
   */
  public static ProcessBuilder of(
      List<String> jvmOptions, List<Path> classPath, String mainClass, List<String> arguments) {
    List<String> all = new ArrayList<>(List.of(mainClass));
    all.addAll(arguments);
    return unwatched(jvmOptions, classPath, ParentWatchdog.class.getName(), all);
  }

  /**
   * Returns a command without the watchdog, for a child that ends at once or that watches its
   * parent itself.
   */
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
      if (options != null) { // Remove any debugger option, since this JVM holds its port.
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
