package lamport.checker.pathfinder;

import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.ProviderNotFoundException;
import java.security.MessageDigest;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import lamport.io.BadInput;
import lamport.io.Locations;
import lamport.io.TextFiles;
import lamport.io.child.ChildJvm;
import lamport.io.child.TemporaryFolder;
import lamport.jpf.ReportingHarness;
import lamport.source.JavaSource;
import org.apache.commons.codec.digest.DigestUtils;
import org.apache.commons.io.FilenameUtils;
import org.checkerframework.checker.nullness.qual.Nullable;

/** The classes of {@code lamport.extensions}, compiled against one JPF. */
final class Extensions {
  static final String JAR = "extensions.jar";

  private static final String PACKAGE = "lamport.extensions.";
  private static final List<String> FOLDER = List.of("lamport/extensions");

  private final Map<String, byte[]> classes;

  private Extensions(Map<String, byte[]> classes) {
    this.classes = classes;
  }

  static Map<String, byte[]> sources() {
    return Jars.ofTool(FOLDER, ReportingHarness.class);
  }

  static Path defaultCache() {
    String named = System.getenv("XDG_CACHE_HOME");
    Path caches =
        named != null && Path.of(named).isAbsolute()
            ? Path.of(named)
            : Path.of(System.getProperty("user.home"), ".cache");
    return caches.resolve("lamport");
  }

  /**
   * Loads the extensions from the cache. If they are not there, compiles them, and caches them once
   * they have passed the test.
   *
   * @throws BadInput if they do not fit this JPF
   */
  static Extensions of(
      JpfHome home, Map<String, byte[]> sources, Path cache, Consumer<Extensions> test) {
    Path file = cache.resolve("jpf-extensions-" + fingerprint(home, sources) + ".jar");
    try {
      return new Extensions(Jars.read(file, FOLDER));
    } catch (IOException | ProviderNotFoundException absentOrDamaged) {
      Extensions compiled = compile(home, sources);
      test.accept(compiled);
      compiled.save(file);
      return compiled;
    }
  }

  /**
   * Returns the JPF settings that turn the extensions on. Use all or none: {@code VersionedHeap} is
   * sound only with {@code DeltaSerializer}, and with garbage collection off.
   */
  static List<String> settings(boolean isDepthFirst) {
    return List.of(
        "+native_classpath=" + JAR,
        "+vm.gc=false",
        "+vm.heap.class=" + PACKAGE + "VersionedHeap",
        "+vm.statics.class=" + PACKAGE + "VersionedStatics",
        "+vm.serializer.class=" + PACKAGE + "DeltaSerializer",
        "+vm.scheduler.sharedness.class=" + PACKAGE + "UnsharedPolicy",
        "+vm.class=" + PACKAGE + "UnobservedVm",
        "+jvm.insn_factory.class=" + PACKAGE + "InlineCaches",
        "+search.class="
            + PACKAGE
            + "UnprobedSearches$"
            + (isDepthFirst ? "DepthFirst" : "BreadthFirst"),
        "+peer_packages=lamport.extensions",
        "+listener=" + PACKAGE + "SearchLogger",
        "+vm.tree_output=false");
  }

  byte[] jar() {
    return Jars.write(classes);
  }

  static Extensions compile(JpfHome home, Map<String, byte[]> sources) {
    try (TemporaryFolder scratch = TemporaryFolder.create()) {
      Path out = Files.createDirectory(scratch.folder().resolve("classes"));
      List<Path> classPath = new ArrayList<>(List.of(home.library()));
      classPath.addAll(Locations.of(Nullable.class));
      List<String> arguments =
          new ArrayList<>(
              List.of("-proc:none", "-nowarn", "-XDstringConcat=inline", "-d", out.toString()));
      arguments.addAll(List.of("-cp", ChildJvm.join(classPath, File.pathSeparator)));
      for (Map.Entry<String, byte[]> source : sources.entrySet()) {
        Path file = scratch.folder().resolve(FilenameUtils.getName(source.getKey()));
        arguments.add(Files.write(file, source.getValue()).toString());
      }
      ByteArrayOutputStream log = new ByteArrayOutputStream();
      if (JavaSource.compiler().run(null, log, log, arguments.toArray(String[]::new)) != 0) {
        String first = log.toString(Charset.defaultCharset()).lines().findFirst().orElse("");
        throw new BadInput(first.replace(scratch.folder() + File.separator, ""));
      }
      return new Extensions(Jars.read(out, FOLDER));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private void save(Path file) {
    try {
      Files.createDirectories(file.resolveSibling(""));
      TextFiles.write(file, jar());
    } catch (IOException | BadInput e) {
      // Without a cache, the next check spends a few seconds on the same work.
    }
  }

  private static String fingerprint(JpfHome home, Map<String, byte[]> sources) {
    MessageDigest digest = DigestUtils.getSha256Digest();
    DigestUtils.updateDigest(digest, Runtime.version().toString());
    sources.values().forEach(digest::update);
    try {
      return HexFormat.of().formatHex(DigestUtils.digest(digest, home.library()), 0, 16);
    } catch (IOException e) {
      throw TextFiles.failure(home.library(), "read", e);
    }
  }
}
