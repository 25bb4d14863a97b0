package lamport.io.child;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.apache.commons.io.file.PathUtils;

/** A temporary folder that is gone when it is closed. */
public record TemporaryFolder(Path folder) implements AutoCloseable {
  public static TemporaryFolder create() throws IOException {
    // Its path is absolute, since a child that works in another folder must find it too.
    return new TemporaryFolder(Files.createTempDirectory("lamport").toAbsolutePath());
  }

  @Override
  public void close() {
    try {
      PathUtils.deleteDirectory(folder);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
