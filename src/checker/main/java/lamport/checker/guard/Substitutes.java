package lamport.checker.guard;

import java.text.Format;
import java.util.Objects;
import java.util.logging.LogManager;
import java.util.logging.Logger;
import org.checkerframework.checker.nullness.qual.Nullable;

/**
 * Replacements for JDK methods that use JVM-wide state. They keep that state with the calling
 * protocol instead. Each takes the receiver and arguments of the method that it replaces, and then
 * the calling class. They are public only so that instrumented code can reach them.
 */
public final class Substitutes {

  /** It is never started. It only has a name, which is then the same in every run. */
  private static final Thread ONLY_THREAD =
      new Thread("main") {
        @Override
        public String toString() {
          return "Thread[main]";
        }
      };

  private Substitutes() {}

  public static Thread currentThread(Class<?> caller) {
    return ONLY_THREAD;
  }

  public static long getId(Thread thread, Class<?> caller) {
    return 1;
  }

  public static long threadId(Thread thread, Class<?> caller) {
    return 1;
  }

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

  /** Only the format of log lines may be set, and that has no effect, since no formatter is run. */
  public static @Nullable String setProperty(String key, String value, Class<?> caller) {
    if (!"java.util.logging.SimpleFormatter.format".equals(key)) {
      Hooks.refuse(Hazard.UNKNOWN.explain("System.setProperty"));
    }

    return null;
  }

  /**
   * A {@link Format} is not thread-safe, but one in a static field is used by all the checker's
   * threads.
   */
  public static String format(Format format, Object value, Class<?> caller) {
    synchronized (format) {
      return format.format(value);
    }
  }

  private static Loggers loggersOf(Class<?> caller) {
    return ((ProtocolLoader) Objects.requireNonNull(caller.getClassLoader())).loggers;
  }
}
