package lamport.checker.pathfinder;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.tree.ClassNode;

/**
 * The running JDK's classes that a protocol may use and that need {@link Rewriting}. JPF reads its
 * class path before its models and the JDK, so these take the place of the originals.
 */
final class JdkClasses {
  /** JPF runs only on this release, so it has no use for the classes of another. */
  private static final int JDK_OF_JPF = 17;

  /** Where the module is in the JDK's image, and where JPF looks for it in a jar. */
  private static final String MODULE = "modules/java.base/";

  private static final List<String> PACKAGES =
      List.of(
          "java/lang",
          "java/math",
          "java/time",
          "java/time/chrono",
          "java/time/format",
          "java/time/temporal",
          "java/util",
          "java/util/concurrent",
          "java/util/concurrent/atomic",
          "java/util/concurrent/locks",
          "java/util/function",
          "java/util/regex",
          "java/util/stream");

  /**
   * The classes that must not be replaced, because JPF needs its own models of them. From
   * java.lang, only the classes for text, numbers and enums are taken.
   */
  private static final Pattern LEFT_TO_JPF =
      Pattern.compile(
          "java/lang/(?!Char|(Abstract)?StringBu|StringLatin1|StringUTF16|Integer|Long|Enum)"
              + "|java/util/(Random|ServiceLoader|TimeZone)\\b"
              + "|java/util/concurrent/(CyclicBarrier|Exchanger|ThreadLocalRandom|.*FieldUpdater)");

  // The tags of a class file's constants.
  private static final int CLASS = 7;
  private static final int METHOD = 10;
  private static final int INTERFACE_METHOD = 11;
  private static final int INVOKE_DYNAMIC = 18;

  /** The rewritten classes, by their entry names in a jar. */
  static final Map<String, byte[]> REWRITTEN =
      Runtime.version().feature() == JDK_OF_JPF ? rewriteAll() : Map.of();

  private JdkClasses() {}

  private static Map<String, byte[]> rewriteAll() {
    Path module = Path.of(URI.create("jrt:/java.base"));
    Map<String, byte[]> files = new TreeMap<>();
    try {
      for (String lender : BorrowedMembers.lenders()) {
        byte[] code = Files.readAllBytes(module.resolve(lender + ".class"));
        add(BorrowedMembers.companionOf(Rewriting.parse(code)), files);
      }
      for (String folder : PACKAGES) {
        for (Path file : classesIn(module, folder)) {
          byte[] code = Files.readAllBytes(file);
          if (needsRewriting(new ClassReader(code))) {
            add(Rewriting.parse(code), files);
          }
        }
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return files;
  }

  private static void add(ClassNode type, Map<String, byte[]> files) {
    Rewriting.of(type).forEach((name, code) -> files.put(MODULE + name, code));
  }

  private static List<Path> classesIn(Path module, String folder) throws IOException {
    try (Stream<Path> all = Files.list(module.resolve(folder))) {
      return all.filter(file -> file.toString().endsWith(".class"))
          .filter(file -> !LEFT_TO_JPF.matcher(module.relativize(file).toString()).lookingAt())
          .toList();
    }
  }

  /**
   * Looks only at the constant pool, since most classes need no rewriting and parsing all is slow.
   */
  private static boolean needsRewriting(ClassReader reader) {
    char[] buffer = new char[reader.getMaxStringLength()];
    for (int item = 1; item < reader.getItemCount(); item++) {
      int at = reader.getItem(item);
      int tag = at == 0 ? 0 : reader.readByte(at - 1); // A long or a double takes two items.
      if (tag == INVOKE_DYNAMIC
          || (tag == CLASS && StandIns.existsFor(reader.readUTF8(at, buffer)))
          || ((tag == METHOD || tag == INTERFACE_METHOD) && isRedirected(reader, at, buffer))) {
        return true;
      }
    }
    return false;
  }

  private static boolean isRedirected(ClassReader reader, int at, char[] buffer) {
    String owner = reader.readClass(at, buffer);
    int nameAndType = reader.getItem(reader.readUnsignedShort(at + 2));
    String method = reader.readUTF8(nameAndType, buffer) + reader.readUTF8(nameAndType + 2, buffer);
    return BorrowedMembers.isBorrowed(owner, method) || Substitution.isSubstituted(owner, method);
  }
}
