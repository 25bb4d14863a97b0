package lamport.child;

import java.io.File;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import lamport.io.Locations;
import lamport.model.MutexProcess;
import org.apache.commons.io.FileUtils;

/**
 * The class path that this tool runs on, however a launcher or a test runner has put it together.
 */
public final class ToolPath {
  private ToolPath() {}

  public static List<Path> entries() {
    // These come first, so that a project's copy of an interface cannot hide the real one.
    List<Path> entries = new ArrayList<>(Locations.of(ToolPath.class, MutexProcess.class));
    for (ClassLoader loader = ToolPath.class.getClassLoader();
        loader != null;
        loader = loader.getParent()) {
      if (loader instanceof URLClassLoader isolated) {
        for (URL url : isolated.getURLs()) {
          Stream.ofNullable(FileUtils.toFile(url)).forEach(file -> entries.add(file.toPath()));
        }
      }
    }
    for (String property : List.of("java.class.path", "jdk.module.path")) {
      split(System.getProperty(property, "")).map(Path::of).forEach(entries::add);
    }
    return entries.stream().map(entry -> entry.toAbsolutePath().normalize()).distinct().toList();
  }

  /** The entries of a class path as it is written. */
  public static Stream<String> split(String classPath) {
    return Stream.of(classPath.split(File.pathSeparator, -1)).filter(entry -> !entry.isEmpty());
  }
}
