package lamport.checker.load;

import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.channels.Channels;
import java.nio.channels.SeekableByteChannel;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.Collections;
import lamport.io.BadInput;
import lamport.io.FailureKind;
import org.apache.commons.compress.MemoryLimitException;
import org.apache.commons.compress.PasswordRequiredException;
import org.apache.commons.compress.archivers.ArchiveEntry;
import org.apache.commons.compress.archivers.sevenz.SevenZArchiveEntry;
import org.apache.commons.compress.archivers.sevenz.SevenZFile;
import org.apache.commons.compress.archivers.tar.TarArchiveInputStream;
import org.apache.commons.compress.archivers.zip.UnsupportedZipFeatureException;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipFile;
import org.apache.commons.compress.compressors.CompressorException;
import org.apache.commons.compress.compressors.CompressorStreamFactory;
import org.apache.commons.io.function.IOSupplier;
import org.apache.commons.io.input.CloseShieldInputStream;

/** Goes through the files of a zip, a jar, a 7z or a tar archive, without unpacking it to disk. */
final class Archive {
  /** The zip format's default encoding, for entry names that are not marked as UTF-8. */
  private static final Charset ZIP_NAMES = Charset.forName("IBM437");

  private static final int SIGNATURE_BYTES = 512;
  private static final int MOST_KIB_TO_UNPACK = 128 << 10;
  private static final long MOST_BYTES = 2L << 30;

  interface Visitor {
    /** The content can be opened only during the call. */
    void visit(String entry, IOSupplier<InputStream> content) throws IOException;
  }

  private final String name;
  private final Visitor visitor;
  private long bytes;

  private Archive(String name, Visitor visitor) {
    this.name = name;
    this.visitor = visitor;
  }

  static boolean isArchive(Object name) {
    return InputFiles.hasExtension(
        name, ".zip .jar .7z .rar .tar .tgz .tar.gz .tar.bz2 .tar.xz".split(" "));
  }

  static void read(String name, SeekableByteChannel channel, Visitor visitor) {
    try {
      new Archive(name, visitor).read(channel);
    } catch (UnsupportedZipFeatureException | PasswordRequiredException | MemoryLimitException e) {
      throw cannotOpen(name, "it needs a password, or is packed in an unusual way");
    } catch (IOException | IllegalArgumentException e) {
      throw new BadInput(name + ": this archive is damaged, or is no archive", e);
    }
  }

  static BadInput cannotOpen(String name, String why) {
    return new BadInput(FailureKind.NEEDS_REVIEW, name + ": " + why + "; unpack it first");
  }

  /** Detects the format from the first bytes, because people rename files to get them uploaded. */
  private void read(SeekableByteChannel channel) throws IOException {
    InputStream in = new BufferedInputStream(Channels.newInputStream(channel));
    in.mark(SIGNATURE_BYTES);
    byte[] start = in.readNBytes(SIGNATURE_BYTES);
    in.reset();
    if (new String(start, StandardCharsets.ISO_8859_1).startsWith("Rar!")
        || InputFiles.hasExtension(name, ".rar")) {
      throw cannotOpen(name, "RAR archives cannot be opened");
    } else if (SevenZFile.matches(start, start.length)) {
      readSevenZip(channel.position(0));
    } else if (TarArchiveInputStream.matches(start, start.length)) {
      readTar(in);
    } else if (isCompressed(in)) {
      readTar(
          new CompressorStreamFactory(true, MOST_KIB_TO_UNPACK).createCompressorInputStream(in));
    } else {
      readZip(channel.position(0));
    }
  }

  private static boolean isCompressed(InputStream in) {
    try {
      return !CompressorStreamFactory.detect(in).isEmpty();
    } catch (CompressorException noKnownSignature) {
      return false;
    }
  }

  private void readZip(SeekableByteChannel channel) throws IOException {
    try (ZipFile zip =
        ZipFile.builder().setSeekableByteChannel(channel).setCharset(ZIP_NAMES).get()) {
      for (ZipArchiveEntry entry : Collections.list(zip.getEntries())) {
        visit(entry, () -> zip.getInputStream(entry));
      }
    }
  }

  private void readSevenZip(SeekableByteChannel channel) throws IOException {
    try (SevenZFile archive =
        SevenZFile.builder()
            .setSeekableByteChannel(channel)
            .setMaxMemoryLimitKiB(MOST_KIB_TO_UNPACK)
            .get()) {
      for (SevenZArchiveEntry entry : archive.getEntries()) {
        visit(entry, () -> archive.getInputStream(entry));
      }
    }
  }

  private void readTar(InputStream in) throws IOException {
    try (TarArchiveInputStream tar = new TarArchiveInputStream(in, "UTF-8")) {
      for (var entry = tar.getNextEntry(); entry != null; entry = tar.getNextEntry()) {
        if (!entry.isSymbolicLink() && !entry.isLink()) {
          visit(entry, () -> CloseShieldInputStream.wrap(tar));
        }
      }
    }
  }

  private void visit(ArchiveEntry entry, IOSupplier<InputStream> content) throws IOException {
    bytes += Math.max(0, entry.getSize());
    if (bytes > MOST_BYTES) {
      throw cannotOpen(name, "it holds over 2 GB");
    } else if (!entry.isDirectory()) {
      visitor.visit(String.valueOf(entry.getName()).replace('\\', '/'), content);
    }
  }
}
