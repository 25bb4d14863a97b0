package lamport;

import java.io.File;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import lamport.io.Locations;
import lamport.io.child.ChildJvm;

/** JVMs as a user starts them. */
public final class Jvm {
  private Jvm() {}

  /** On the tests' class path, with no options but these. */
  public static ProcessBuilder withoutSettings(
      Class<?> main, List<String> options, String... arguments) {
    List<String> command = new ArrayList<>();
    command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
    command.addAll(options);
    command.addAll(
        List.of("-cp", ChildJvm.join(Locations.ofTool(), File.pathSeparator), main.getName()));
    command.addAll(List.of(arguments));
    return new ProcessBuilder(command);
  }
}
