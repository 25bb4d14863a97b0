package lamport.jpf.library;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import java.util.logging.Filter;
import java.util.logging.Level;
import org.checkerframework.checker.nullness.qual.Nullable;

/**
 * Replaces {@code Logger}, and keeps only what a protocol can observe: names, levels, handlers, and
 * whether a supplier is called. The real logger gives each record a sequence number and a time, so
 * JPF would never see the same state twice.
 */
public final class SilentLogger {
  private final @Nullable String name;
  private final @Nullable SilentLogger parent;
  private final List<SilentHandler> handlers = new ArrayList<>();
  private @Nullable Level level;

  SilentLogger(@Nullable String name, @Nullable SilentLogger parent) {
    this.name = name;
    this.parent = parent;
  }

  public static SilentLogger getLogger(String name) {
    return SilentLogManager.getLogManager().getLogger(name);
  }

  public static SilentLogger getGlobal() {
    return getLogger("global");
  }

  public static SilentLogger getAnonymousLogger() {
    return new SilentLogger(null, getLogger(""));
  }

  public @Nullable String getName() {
    return name;
  }

  public @Nullable SilentLogger getParent() {
    return parent;
  }

  public @Nullable Level getLevel() {
    return level;
  }

  public void setLevel(@Nullable Level next) {
    level = next;
  }

  public boolean isLoggable(Level asked) {
    if (level == null && parent != null) {
      return parent.isLoggable(asked);
    }
    int least = (level == null ? Level.INFO : level).intValue();
    return asked.intValue() >= least && least != Level.OFF.intValue();
  }

  public SilentHandler[] getHandlers() {
    return handlers.toArray(new SilentHandler[0]);
  }

  /** Keeps one handler of each class, since the harness constructs each process many times. */
  public void addHandler(SilentHandler handler) {
    if (handlers.stream().noneMatch(earlier -> earlier.getClass() == handler.getClass())) {
      handlers.add(handler);
    }
  }

  public void removeHandler(SilentHandler handler) {
    handlers.remove(handler);
  }

  void reset(@Nullable Level initial) {
    handlers.clear();
    level = initial;
  }

  public void setFilter(Filter filter) {}

  public void setUseParentHandlers(boolean uses) {}

  public void log(Level at, Supplier<String> message) {
    if (isLoggable(at)) {
      String unused = message.get();
    }
  }

  public void log(Level at, Throwable thrown, Supplier<String> message) {
    log(at, message);
  }

  public void logp(Level at, String type, String method, Supplier<String> message) {
    log(at, message);
  }

  public void logp(
      Level at, String type, String method, Throwable thrown, Supplier<String> message) {
    log(at, message);
  }

  public void log(Level at, String message) {}

  public void log(Level at, String message, Object parameter) {}

  public void log(Level at, String message, Object[] parameters) {}

  public void log(Level at, String message, Throwable thrown) {}

  public void logp(Level at, String type, String method, String message) {}

  public void logp(Level at, String type, String method, String message, Object parameter) {}

  public void logp(Level at, String type, String method, String message, Object[] parameters) {}

  public void logp(Level at, String type, String method, String message, Throwable thrown) {}

  public void severe(String message) {}

  public void severe(Supplier<String> message) {
    log(Level.SEVERE, message);
  }

  public void warning(String message) {}

  public void warning(Supplier<String> message) {
    log(Level.WARNING, message);
  }

  public void info(String message) {}

  public void info(Supplier<String> message) {
    log(Level.INFO, message);
  }

  public void config(String message) {}

  public void config(Supplier<String> message) {
    log(Level.CONFIG, message);
  }

  public void fine(String message) {}

  public void fine(Supplier<String> message) {
    log(Level.FINE, message);
  }

  public void finer(String message) {}

  public void finer(Supplier<String> message) {
    log(Level.FINER, message);
  }

  public void finest(String message) {}

  public void finest(Supplier<String> message) {
    log(Level.FINEST, message);
  }

  public void entering(String type, String method) {}

  public void entering(String type, String method, Object parameter) {}

  public void entering(String type, String method, Object[] parameters) {}

  public void exiting(String type, String method) {}

  public void exiting(String type, String method, Object result) {}

  public void throwing(String type, String method, Throwable thrown) {}
}
