package lamport.course.grade;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import lamport.checker.check.Checker;
import lamport.checker.load.Folders;
import lamport.io.Locations;
import lamport.model.MutexProcess;
import lamport.semantics.World;
import lamport.specs.Property;
import lamport.views.report.TextReport;
import org.apache.commons.codec.digest.DigestUtils;

/**
 * Hashes everything that a check's outcome depends on, so that unchanged work is not checked again.
 * It uses file contents, not modification times.
 */
final class Fingerprint {
  private Fingerprint() {}

  /** Hashes the tool's code, the Java version and the options. */
  static String ofSetting(List<String> options) {
    List<String> parts = new ArrayList<>(options);
    parts.add(Runtime.version().toString());
    for (Path part :
        Locations.of(
            Grader.class,
            TextReport.class,
            Checker.class,
            Property.class,
            World.class,
            MutexProcess.class)) {
      parts.addAll(hashesOfCode(part));
    }
    return hash(parts);
  }

  static String of(StudentWork entry, String setting) {
    List<String> parts = new ArrayList<>(List.of(setting));
    for (String name : entry.names()) {
      parts.add(name);
      parts.addAll(hashesOfCode(entry.folder().resolve(name)));
    }
    return hash(parts);
  }

  static List<String> hashesOfCode(Path root) {
    List<String> parts = new ArrayList<>();
    for (Path file : Folders.filesIn(root)) {
      if (Folders.mayHoldCode(file)) {
        try (InputStream in = Files.newInputStream(file)) {
          parts.add(DigestUtils.sha256Hex(in) + root.relativize(file));
        } catch (IOException e) {
          throw Folders.unreadable(file, e);
        }
      }
    }
    return parts;
  }

  static String hash(List<String> parts) {
    return DigestUtils.sha256Hex(String.join("\0", parts));
  }
}
