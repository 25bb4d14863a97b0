package lamport.child;

import java.io.File;
import java.net.URISyntaxException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import lamport.io.Locations;
import lamport.model.MutexProcess;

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
        entries.addAll(filesOf(isolated));
      }
    }
    for (String property : List.of("java.class.path", "jdk.module.path")) {
      for (String entry : System.getProperty(property, "").split(File.pathSeparator, -1)) {
        if (!entry.isEmpty()) {
          entries.add(Path.of(entry));
        }
      }
    }
    return entries.stream().map(entry -> entry.toAbsolutePath().normalize()).distinct().toList();
  }

  private static List<Path> filesOf(URLClassLoader loader) {
    List<Path> files = new ArrayList<>();
    for (URL url : loader.getURLs()) {
      if (url.getProtocol().equals("file")) {
        try {
          files.add(Path.of(url.toURI()));
        } catch (URISyntaxException unescaped) {
          files.add(new File(url.getPath()).toPath());
        }
      }
    }
    return files;
  }
}
