package lamport.io;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;

/**
 * A kind of file that the tool writes. A result may overwrite only a file of the same kind, so that
 * a mistyped name destroys no work.
 */
public enum ResultKind {
  RUN("a saved run", "lamport run "),
  PAGE("a page of results", "<!doctype html"),
  PICTURE("an SVG picture", "<svg"),
  LOG("a ShiViz log", "(?<host>");

  private final String description;
  private final String beginning;

  ResultKind(String description, String beginning) {
    this.description = description;
    this.beginning = beginning;
  }

  /** Throws if the file cannot be written or holds something else. Call it before a long search. */
  public void requireWritable(Path file) {
    TextFiles.requireWritable(file);
    if (!Files.isRegularFile(file)) {
      return;
    }
    try (InputStream in = Files.newInputStream(file)) {
      String found = new String(in.readNBytes(beginning.length()), StandardCharsets.UTF_8);
      if (!found.isEmpty() && !found.equalsIgnoreCase(beginning)) {
        throw new BadInput(
            "%s is already there and is not %s, so it was left as it is; give another name"
                .formatted(file, description));
      }
    } catch (IOException e) {
      throw TextFiles.failure(file, "read", e);
    }
  }
}
