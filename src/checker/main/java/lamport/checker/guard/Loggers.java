package lamport.checker.guard;

import java.util.HashMap;
import java.util.Map;
import org.checkerframework.checker.nullness.qual.Nullable;
import org.objectweb.asm.tree.MethodInsnNode;

/**
 * The loggers of one protocol. The JDK's loggers are global, so their settings would carry over to
 * the next protocol that is checked.
 */
final class Loggers {
  /**
   * One kind of logger setting, such as the level. All processes share it and no state records it,
   * so steps may either read it or change it, but not both.
   */
  static final class LoggerSetting {
    private final String name;
    private volatile boolean read;
    private volatile boolean changed;

    LoggerSetting(String name) {
      this.name = name;
    }

    void read(Call call) {
      if (!read) {
        read = true;
      }
      check(call);
    }

    void change(Call call) {
      changed = true;
      check(call);
    }

    private void check(Call call) {
      if (read && changed) {
        throw call.refuseHere(
            "a logger's "
                + name
                + " both read and changed. All processes would share that, but real ones share no"
                + " memory. Set up logging once, alike for all, in a static block or the"
                + " constructor.");
      }
    }
  }

  final LoggerSetting levels = new LoggerSetting("level is");
  final LoggerSetting handlers = new LoggerSetting("handlers are");

  /**
   * Whether the code can observe a logger's level, either by asking for it or by passing a
   * supplier, which is called only if the level is enabled.
   */
  final boolean levelsShow;

  /** Why the protocol may not log at all; null if it may. See {@link LogCallbacks}. */
  final @Nullable String unsafeCallback;

  private final Map<String, ProtocolLogger> named = new HashMap<>();

  Loggers(Hierarchy hierarchy) {
    unsafeCallback = LogCallbacks.objectionTo(hierarchy);
    levelsShow = hierarchy.calls().anyMatch(Loggers::showsLevel);
  }

  synchronized ProtocolLogger named(String name) {
    ProtocolLogger logger = named.get(name);
    if (logger == null) {
      String parent = name.substring(0, Math.max(0, name.lastIndexOf('.')));
      logger = new ProtocolLogger(this, name, name.isEmpty() ? null : named(parent));
      named.put(name, logger);
    }
    return logger;
  }

  ProtocolLogger anonymous() {
    return new ProtocolLogger(this, null, named(""));
  }

  /** As {@code LogManager.reset} does. */
  synchronized void reset() {
    named("");
    named.values().forEach(ProtocolLogger::reset);
  }

  private static boolean showsLevel(MethodInsnNode call) {
    return call.owner.equals("java/util/logging/Logger")
        && (call.name.matches("isLoggable|getLevel") || call.desc.contains("/Supplier;"));
  }
}
