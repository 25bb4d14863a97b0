package lamport;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.TreeMap;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;

/** Builds folders and zips from maps of names to contents: text, bytes, or a map for a zip. */
public final class Archives {
  private Archives() {}

  public static Path write(Path folder, Map<String, ?> files) {
    try {
      for (Map.Entry<String, ?> file : files.entrySet()) {
        Path path = folder.resolve(file.getKey());
        Files.createDirectories(path.getParent());
        Files.write(path, bytes(file.getValue()));
      }
      return folder;
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static byte[] bytes(Object content) throws IOException {
    if (content instanceof Map<?, ?> files) {
      ByteArrayOutputStream bytes = new ByteArrayOutputStream();
      try (ZipOutputStream zip = new ZipOutputStream(bytes)) {
        for (Map.Entry<?, ?> file : new TreeMap<>(files).entrySet()) {
          zip.putNextEntry(new ZipEntry(file.getKey().toString()));
          zip.write(bytes(file.getValue()));
        }
      }
      return bytes.toByteArray();
    }
    return content instanceof byte[] raw
        ? raw
        : content.toString().getBytes(StandardCharsets.UTF_8);
  }
}
