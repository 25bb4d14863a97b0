package lamport.checker.pathfinder;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import lamport.checker.load.Subject;
import lamport.io.BadInput;
import lamport.io.TextFiles;
import lamport.semantics.Bound;
import lamport.semantics.Liveness;
import lamport.semantics.Requirement;
import lamport.semantics.Scope;
import org.apache.commons.codec.digest.DigestUtils;

/** Exports a check as a commented .jpf file and a jar, which JPF's own launcher can run. */
public record JpfConfig(Path folder, Subject subject) {
  /**
   * Starts the last line of a .jpf file. The checksum tells whether the user has edited the file.
   */
  private static final String CHECKSUM = "# Checksum, so that your edits are never written over: ";

  /** Far more steps than a run of a small scope has, if it ends at all. */
  private static final int LONG_RUN = 100;

  public Path file() {
    return folder.resolve(subject.name() + ".jpf");
  }

  /** Checks that the files can be written, so that a failure comes before a long search. */
  public void requireWritable() {
    JpfHome.requireUnsplit(folder);
    if (Files.exists(folder) && !Files.isDirectory(folder)) {
      throw new BadInput(folder + " is a file; name a folder for the .jpf file and its jar");
    }
    try {
      Files.createDirectories(folder);
    } catch (IOException e) {
      throw TextFiles.failure(folder, "write", e);
    }
    TextFiles.requireWritable(file());
  }

  /**
   * Writes the jar, and the .jpf file unless it has been edited. Returns whether it wrote both.
   *
   * @param scopes the first is the one to search; the others are offered in comments
   * @param looksForLoops whether to start with the search that shows a run without end
   */
  public boolean write(
      List<Scope> scopes, List<Requirement> requirements, boolean looksForLoops, String verdict) {
    String jar = subject.name() + "-" + HarnessJar.NAME;
    TextFiles.write(folder.resolve(jar), HarnessJar.of(subject));
    if (Files.exists(file()) && isEdited(TextFiles.read(file(), 1 << 20))) {
      return false;
    }
    String others =
        scopes.stream()
            .skip(1)
            .map(scope -> "# " + arguments(scope, requirements) + "\n")
            .collect(Collectors.joining());
    Liveness liveness = Liveness.in(requirements);
    Scope counted = scopes.get(0).with(Bound.MAX_STEPS, LONG_RUN);
    String ending =
        liveness == null
            ? ""
            : TextFiles.resource("/lamport/jpf-loops.txt")
                .formatted(
                    liveness, looksForLoops ? "" : "# ", arguments(counted, List.of(liveness)));
    String text =
        escaped(
            TextFiles.resource("/lamport/jpf-config.txt")
                .formatted(
                    subject.name(),
                    verdict,
                    jar,
                    arguments(scopes.get(0), requirements),
                    others.isEmpty()
                        ? ""
                        : "# The check's other scopes. The last line without a \"#\" counts.\n"
                            + others,
                    ending));
    TextFiles.write(file(), text + CHECKSUM + checksum(text) + "\n");
    return true;
  }

  private String arguments(Scope scope, List<Requirement> requirements) {
    return "target.args = " + String.join(",", HarnessJar.arguments(subject, scope, requirements));
  }

  private static boolean isEdited(String saved) {
    String text = saved.replace("\r\n", "\n");
    String body = text.substring(0, Math.max(0, text.lastIndexOf(CHECKSUM)));
    return !text.equals(body + CHECKSUM + checksum(body) + "\n");
  }

  private static String checksum(String text) {
    return DigestUtils.sha256Hex(text).substring(0, 12);
  }

  /** JPF reads the file as Latin-1. */
  private static String escaped(String text) {
    return text.chars()
        .mapToObj(c -> c < 128 ? Character.toString(c) : String.format("\\u%04x", c))
        .collect(Collectors.joining());
  }
}
