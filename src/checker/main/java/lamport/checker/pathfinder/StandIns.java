package lamport.checker.pathfinder;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import lamport.jpf.library.PlainHandle;
import lamport.jpf.library.SilentFormatter;
import lamport.jpf.library.SilentHandler;
import lamport.jpf.library.SilentLogManager;
import lamport.jpf.library.SilentLogger;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.commons.Remapper;
import org.objectweb.asm.commons.SimpleRemapper;

/** The JDK classes that are replaced as a whole when a protocol runs under JPF. */
final class StandIns {
  /**
   * JPF's own versions of these classes lack methods, or keep state that is not restored when the
   * search backtracks. Renaming them makes JPF interpret the JDK's real code, without a native
   * peer.
   */
  private static final List<String> BADLY_MODELLED =
      List.of(
          "java/util/concurrent/atomic/AtomicInteger",
          "java/util/concurrent/atomic/AtomicIntegerArray",
          "java/util/concurrent/atomic/AtomicLong",
          "java/util/concurrent/atomic/AtomicLongArray",
          "java/util/concurrent/atomic/AtomicReference",
          "java/util/concurrent/atomic/AtomicReferenceArray",
          "java/util/regex/Matcher",
          "java/util/regex/Pattern");

  private static final Map<String, Class<?>> OURS =
      Map.of(
          "java/lang/invoke/MethodHandles", PlainHandle.Lookup.class,
          "java/lang/invoke/MethodHandles$Lookup", PlainHandle.Lookup.class,
          "java/lang/invoke/VarHandle", PlainHandle.class,
          "java/util/logging/ConsoleHandler", SilentHandler.class,
          "java/util/logging/Handler", SilentHandler.class,
          "java/util/logging/StreamHandler", SilentHandler.class,
          "java/util/logging/LogManager", SilentLogManager.class,
          "java/util/logging/Logger", SilentLogger.class,
          "java/util/logging/SimpleFormatter", SilentFormatter.class);

  private static final Map<String, String> NAMES = names();

  static final Remapper RENAMING = new SimpleRemapper(Opcodes.ASM9, NAMES);

  private StandIns() {}

  static boolean existsFor(String name) {
    return NAMES.containsKey(name);
  }

  private static Map<String, String> names() {
    Map<String, String> names = new HashMap<>();
    // JPF takes a class's module from the part of its name before the first dollar sign.
    BADLY_MODELLED.forEach(name -> names.put(name, name + "$$Unmodelled"));
    OURS.forEach((name, ours) -> names.put(name, Type.getInternalName(ours)));
    return names;
  }
}
