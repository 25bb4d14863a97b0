package lamport.checker.load;

import java.io.IOException;
import java.io.InputStream;
import java.nio.channels.SeekableByteChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.stream.Stream;
import lamport.io.BadInput;
import lamport.io.FailureKind;
import org.apache.commons.compress.utils.SeekableInMemoryByteChannel;
import org.apache.commons.io.function.IOSupplier;

/**
 * Collects the files with one extension from the files, folders and archives that the user named.
 */
final class InputFiles {
  private static final int MOST_FILES = 50_000;
  private static final int MOST_BYTES_PER_FILE = 4 << 20;
  private static final long MOST_BYTES = 128L << 20;
  private static final int MOST_BYTES_PER_INNER_ARCHIVE = 64 << 20;
  private static final int MOST_DEPTH = 5;
  private static final int MOST_ARCHIVES = 1000;

  /** The files that were found, sorted by name, with their contents. */
  final Map<InputFile, byte[]> files = new TreeMap<>(Comparator.comparing(InputFile::name));

  /** The names of the other files in folders and archives. */
  final List<String> others = new ArrayList<>();

  /** Why archives could not be opened. This is an error only if no protocol is found elsewhere. */
  final List<BadInput> unopened = new ArrayList<>();

  private final String extension;
  private final boolean opensInnerArchives;
  private final ToolCopies toolCopies = new ToolCopies();
  private long bytes;
  private int archives;

  private InputFiles(String extension, boolean opensInnerArchives) {
    this.extension = extension;
    this.opensInnerArchives = opensInnerArchives;
  }

  static InputFiles find(List<Path> paths, String extension, boolean opensInnerArchives) {
    InputFiles found = new InputFiles(extension, opensInnerArchives);
    paths.forEach(found::addNamed);
    found.files.keySet().removeIf(file -> found.toolCopies.contain(file.name()));
    found.others.removeIf(found.toolCopies::contain);
    found.others.sort(Comparator.naturalOrder());
    return found;
  }

  static boolean hasExtension(Object name, String... extensions) {
    return Stream.of(extensions).anyMatch(name.toString().toLowerCase(Locale.ROOT)::endsWith);
  }

  private void addNamed(Path path) {
    Path name = Objects.requireNonNullElse(path.getFileName(), path);
    try {
      if (!Files.exists(path)) {
        throw new BadInput(FailureKind.ENVIRONMENT, path + ": there is no such file");
      } else if (Files.isDirectory(path)) {
        for (Path file : Folders.filesIn(path)) {
          add(onDisk(file, path.relativize(file)), () -> Files.newInputStream(file));
        }
      } else if (Archive.isArchive(path)) {
        try (SeekableByteChannel channel = Files.newByteChannel(path)) {
          addArchive(onDisk(path, name), 0, channel);
        }
      } else if (Folders.mayHoldCode(path)) {
        add(onDisk(path, name), () -> Files.newInputStream(path));
      } else {
        throw new BadInput(path + ": give .java files, a folder, a jar or a zip");
      }
    } catch (IOException e) {
      throw Folders.unreadable(path, e);
    }
  }

  private static InputFile onDisk(Path file, Path inside) {
    return new InputFile(file.normalize().toString(), inside.toString().replace('\\', '/'), 0);
  }

  private void add(InputFile file, IOSupplier<InputStream> opener) throws IOException {
    toolCopies.note(file.name());
    if (hasExtension(file.name(), extension)) {
      byte[] content = read(opener, MOST_BYTES_PER_FILE);
      bytes += content.length;
      if (content.length > MOST_BYTES_PER_FILE
          || bytes > MOST_BYTES
          || files.size() >= MOST_FILES) {
        String rule = "a file of code may have 4 MB, and all together 128 MB in 50,000 files";
        throw new BadInput(FailureKind.NEEDS_REVIEW, file.name() + ": " + rule);
      }
      files.put(file, content);
    } else if (opensInnerArchives && Archive.isArchive(file.name())) {
      addInnerArchive(file, opener);
    } else if (others.size() < MOST_FILES) {
      others.add(file.name());
    }
  }

  private void addInnerArchive(InputFile file, IOSupplier<InputStream> opener) throws IOException {
    if (file.depth() >= MOST_DEPTH || ++archives > MOST_ARCHIVES) {
      unopened.add(Archive.cannotOpen(file.name(), "there are too many archives in archives"));
      return;
    }
    byte[] content = read(opener, MOST_BYTES_PER_INNER_ARCHIVE);
    if (content.length > MOST_BYTES_PER_INNER_ARCHIVE) {
      unopened.add(Archive.cannotOpen(file.name(), "an archive that is not named may have 64 MB"));
    } else {
      addArchive(file, file.depth() + 1, new SeekableInMemoryByteChannel(content));
    }
  }

  private void addArchive(InputFile archive, int depth, SeekableByteChannel channel) {
    try {
      Archive.read(
          archive.name(),
          channel,
          (entry, content) -> {
            if (!InputFile.isClutter(entry)) {
              String name = archive.name() + "!/" + entry;
              add(new InputFile(name, archive.inside() + "/" + entry, depth), content);
            }
          });
    } catch (BadInput problem) {
      // Forget what was read of it, or an incomplete submission could be taken for the whole.
      files.keySet().removeIf(file -> file.name().startsWith(archive.name() + "!/"));
      unopened.add(problem);
    }
  }

  private static byte[] read(IOSupplier<InputStream> opener, int most) throws IOException {
    try (InputStream in = opener.get()) {
      return in.readNBytes(most + 1);
    }
  }
}
