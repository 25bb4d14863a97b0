package lamport.io;

import java.net.URISyntaxException;
import java.nio.file.Path;
import java.security.CodeSource;
import java.util.Arrays;
import java.util.List;

/** Where classes were loaded from: the one jar, or a folder or jar per module. */
public final class Locations {
  private Locations() {}

  public static List<Path> of(Class<?>... types) {
    return Arrays.stream(types).map(Locations::ofOne).distinct().toList();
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
