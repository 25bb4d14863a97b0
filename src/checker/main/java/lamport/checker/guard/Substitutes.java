package lamport.checker.guard;

import java.text.Format;
import java.util.Objects;
import java.util.logging.LogManager;
import java.util.logging.Logger;
import org.checkerframework.checker.nullness.qual.Nullable;

/**
 * What a protocol's code calls in place of JDK methods whose state the whole JVM shares. Each takes
 * the operands of the method of its name, and then the calling class. It is no API.
 */
public final class Substitutes {

  private Substitutes() {}

  public static Logger getLogger(String name, Class<?> caller) {
    return loggersOf(caller).named(name);
  }

  public static Logger getLogger(LogManager manager, String name, Class<?> caller) {
    return getLogger(name, caller);
  }

  public static Logger getGlobal(Class<?> caller) {
    return getLogger(Logger.GLOBAL_LOGGER_NAME, caller);
  }

  public static Logger getAnonymousLogger(Class<?> caller) {
    return loggersOf(caller).anonymous();
  }

  public static void reset(LogManager manager, Class<?> caller) {
    loggersOf(caller).reset();
  }

  /** Only the layout of log lines may be set. What it was before is not told. */
  public static @Nullable String setProperty(String key, String value, Class<?> caller) {
    if (!LogFormat.PROPERTY.equals(key)) {
      Hooks.refuse(Hazard.UNKNOWN.explain("System.setProperty"));
    }
    loggersOf(caller).format = LogFormat.of(value);
    return null;
  }

  /** A format in a static field is used by all the checker's threads, and is not made for that. */
  public static String format(Format format, Object value, Class<?> caller) {
    synchronized (format) {
      return format.format(value);
    }
  }

  private static Loggers loggersOf(Class<?> caller) {
    return ((ProtocolLoader) Objects.requireNonNull(caller.getClassLoader())).loggers;
  }
}
