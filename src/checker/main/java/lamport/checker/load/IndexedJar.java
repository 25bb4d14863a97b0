package lamport.checker.load;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.apache.commons.io.function.IOSupplier;

/**
 * The classes in one of the tool's own jars, by package. If the compiler opened that jar itself, it
 * would take a tenth of a second to walk through it, in every compilation.
 */
final class IndexedJar {
  private static final String SUFFIX = ".class";

  /** They stay open, as they do for the class loader. */
  private static final Map<Path, IndexedJar> OPEN = new HashMap<>();

  private final ZipFile jar;
  private final Map<String, List<ZipEntry>> byFolder = new HashMap<>();

  private IndexedJar(ZipFile jar) {
    this.jar = jar;
    for (ZipEntry entry : Collections.list(jar.entries())) {
      String folder = entry.getName().substring(0, entry.getName().lastIndexOf('/') + 1);
      byFolder.computeIfAbsent(folder, first -> new ArrayList<>()).add(entry);
    }
  }

  static synchronized IndexedJar of(Path path) throws IOException {
    IndexedJar known = OPEN.get(path);
    if (known == null) {
      known = new IndexedJar(new ZipFile(path.toFile()));
      OPEN.put(path, known);
    }
    return known;
  }

  /** A way to read each class file of a package, by its binary name. */
  Map<String, IOSupplier<InputStream>> classesIn(String packageName) {
    String folder = packageName.isEmpty() ? "" : packageName.replace('.', '/') + "/";
    Map<String, IOSupplier<InputStream>> classes = new TreeMap<>();
    for (ZipEntry entry : byFolder.getOrDefault(folder, List.of())) {
      String name = entry.getName().replace('/', '.');
      if (name.endsWith(SUFFIX)) {
        classes.put(
            name.substring(0, name.length() - SUFFIX.length()),
            () -> Objects.requireNonNull(jar.getInputStream(entry)));
      }
    }
    return classes;
  }
}
