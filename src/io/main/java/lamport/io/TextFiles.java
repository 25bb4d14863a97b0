package lamport.io;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.Locale;
import java.util.Objects;

/** Reads and writes the user's files, with errors in the user's terms. */
public final class TextFiles {
  private TextFiles() {}

  /** UTF-8 text without its byte order mark. */
  public static String read(Path file, long mostBytes) {
    try {
      if (Files.size(file) > mostBytes) {
        throw new BadInput(file + ": it is larger than the limit of " + (mostBytes >> 20) + " MB");
      }
      return decode(file.toString(), Files.readAllBytes(file));
    } catch (IOException e) {
      throw failure(file, "read", e);
    }
  }

  public static String decode(String name, byte[] bytes) {
    String text = new String(bytes, StandardCharsets.UTF_8);
    if (text.indexOf('\0') >= 0) {
      throw new BadInput(name + ": this is not UTF-8 text; if it is UTF-16, save it as UTF-8");
    }
    return text.startsWith("\uFEFF") ? text.substring(1) : text;
  }

  public static Path path(String name) {
    try {
      return Path.of(name);
    } catch (InvalidPathException e) {
      String why =
          "this cannot be a file's name here; for letters beyond ASCII, set LC_ALL=C.UTF-8";
      throw new BadInput(name + ": " + why, e);
    }
  }

  /** Writes a file atomically, so that a failure leaves the old content in place. */
  public static void write(Path file, String text) {
    write(file, text.getBytes(StandardCharsets.UTF_8));
  }

  public static void write(Path file, byte[] bytes) {
    requireWritable(file);
    Path draft =
        file.resolveSibling("." + file.getFileName() + "." + ProcessHandle.current().pid());
    try {
      if (Files.exists(file) && !Files.isRegularFile(file)) {
        Files.write(file, bytes); // A pipe or a device, which a move would destroy.
        return;
      }
      try {
        Files.write(draft, bytes);
        Files.move(draft, file, StandardCopyOption.ATOMIC_MOVE);
      } finally {
        Files.deleteIfExists(draft);
      }
    } catch (IOException e) {
      throw failure(file, "write", e);
    }
  }

  /** Writes a file that must not exist yet. */
  public static void create(Path file, String text) {
    requirePlace(file);
    try {
      Files.writeString(file, text, StandardOpenOption.CREATE_NEW);
    } catch (FileAlreadyExistsException e) {
      throw new BadInput(file + " is already there, and was left as it is", e);
    } catch (IOException e) {
      throw failure(file, "write", e);
    }
  }

  /** A text that ships in the jar. */
  public static String resource(String path) {
    try (InputStream in = TextFiles.class.getResourceAsStream(path)) {
      return new String(Objects.requireNonNull(in, path).readAllBytes(), StandardCharsets.UTF_8);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Throws if a result could not be written to the file. Call it before a long search. */
  public static void requireWritable(Path file) {
    // A mistake such as "--save Mine.java" would otherwise destroy a student's work.
    if (file.toString().toLowerCase(Locale.ROOT).endsWith(".java")) {
      throw new BadInput(file + ": a result is not written over Java source; give another name");
    }
    requirePlace(file);
  }

  /** Throws if an output file is the same as one of the command's other files. */
  public static void requireApart(Path file, List<Path> others) {
    try {
      for (Path other : others) {
        if (other.toFile().getCanonicalFile().equals(file.toFile().getCanonicalFile())) {
          throw new BadInput(
              file + " is named twice, and would be written over; give another name");
        }
      }
    } catch (IOException e) {
      throw failure(file, "write", e);
    }
  }

  private static void requirePlace(Path file) {
    Path folder = file.toAbsolutePath().getParent();
    if (folder == null || Files.isDirectory(file)) {
      throw new BadInput(file + ": cannot write it: it is a folder");
    } else if (!Files.isDirectory(folder)) {
      throw new BadInput(file + ": cannot write it: there is no folder " + folder);
    } else if (!Files.isWritable(folder)) {
      throw new BadInput(file + ": cannot write it: permission denied");
    }
  }

  public static BadInput failure(Path file, String action, IOException cause) {
    String why =
        cause instanceof NoSuchFileException
            ? "there is no such file"
            : cause instanceof AccessDeniedException ? "permission denied" : cause.getMessage();
    return new BadInput(file + ": cannot " + action + " it: " + why, cause);
  }
}
