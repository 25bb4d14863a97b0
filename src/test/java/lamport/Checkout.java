package lamport;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.stream.Stream;

/** This checkout as a user would have cloned it, with nothing built. */
public final class Checkout {
  private Checkout() {}

  public static Path copyTo(Path checkout) throws IOException {
    try (Stream<Path> files = Files.walk(Fixtures.ROOT)) {
      for (Path file : files.map(Fixtures.ROOT::relativize).toList()) {
        if (!file.toString().matches("(.*/)?(target|\\.git|node_modules)(/.*)?")) {
          Files.copy(
              Fixtures.ROOT.resolve(file),
              checkout.resolve(file),
              StandardCopyOption.COPY_ATTRIBUTES);
        }
      }
    }
    return checkout;
  }
}
