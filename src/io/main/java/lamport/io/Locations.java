package lamport.io;

import java.io.File;
import java.net.URISyntaxException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.security.CodeSource;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import lamport.model.MutexProcess;
import org.apache.commons.io.FileUtils;

/** Where classes were loaded from: the one jar, or a folder or jar per module. */
public final class Locations {
  private Locations() {}

  public static List<Path> of(Class<?>... types) {
    return Arrays.stream(types).map(Locations::ofOne).distinct().toList();
  }

  /** The class path of this tool, however a launcher or a test runner has put it together. */
  public static List<Path> ofTool() {
    // These come first, so that a project's copy of an interface cannot hide the real one.
    List<Path> entries = new ArrayList<>(of(Locations.class, MutexProcess.class));
    for (ClassLoader loader = Locations.class.getClassLoader();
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

  private static Path ofOne(Class<?> type) {
    CodeSource source = type.getProtectionDomain().getCodeSource();
    if (source == null || source.getLocation() == null) {
      throw new BadInput(type.getName() + " was not loaded from a folder or a jar");
    }
    try {
      return Path.of(source.getLocation().toURI());
    } catch (URISyntaxException e) {
      throw new IllegalStateException(e);
    }
  }
}
