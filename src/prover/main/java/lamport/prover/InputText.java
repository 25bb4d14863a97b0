package lamport.prover;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.Objects;

/** A file's text, with plain line feeds, under the name that messages give it. */
public record InputText(String name, String text) {
  public InputText {
    text = text.replaceAll("\r\n?", "\n");
  }

  /** A file that ships in the jar, under lamport/prover. */
  public static InputText resource(String path) {
    try (InputStream in = InputText.class.getResourceAsStream(path)) {
      byte[] bytes = Objects.requireNonNull(in, path).readAllBytes();
      return new InputText(path.replaceAll(".*/", ""), new String(bytes, StandardCharsets.UTF_8));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  public Place at(int offset) {
    return new Place(name, 1 + (int) text.chars().limit(offset).filter(c -> c == '\n').count());
  }
}
