package lamport.checker.guard;

import java.nio.charset.StandardCharsets;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.logging.ConsoleHandler;
import java.util.logging.Handler;
import java.util.logging.Level;
import java.util.logging.LogRecord;
import java.util.logging.Logger;
import java.util.logging.SimpleFormatter;
import lamport.checker.heap.Summarized;
import org.checkerframework.checker.nullness.qual.Nullable;

/**
 * The logger that a protocol gets. It prints each record that passes its level, under the step that
 * logged it. It runs no handler, formatter or filter.
 */
final class ProtocolLogger extends Logger implements Summarized {
  /** It only puts the parameters into the message. */
  private static final SimpleFormatter FORMATTER = new SimpleFormatter();

  private final Loggers loggers;
  private final @Nullable ProtocolLogger parent;

  /** One of each class, since the checker runs a constructor that adds one thousands of times. */
  private final Map<Class<?>, Handler> handlers = new LinkedHashMap<>();

  private volatile @Nullable Level level;
  private volatile boolean levelWasRead;

  ProtocolLogger(Loggers loggers, @Nullable String name, @Nullable ProtocolLogger parent) {
    super(name, null);
    this.loggers = loggers;
    this.parent = parent;
    if (parent == null) {
      level = Level.INFO;
      handlers.put(ConsoleHandler.class, new ConsoleHandler());
    }
  }

  @Override
  public String summary() {
    return getName() == null ? "Logger(level " + level + ")" : "Logger(\"" + getName() + "\")";
  }

  @Override
  public @Nullable Logger getParent() {
    return parent;
  }

  @Override
  public @Nullable Level getLevel() {
    Call call = loggers.levelsShow ? Call.inStep() : null;
    if (call != null) {
      if (!levelWasRead) {
        levelWasRead = true;
      }
      loggers.levels.read(call);
    }
    return level;
  }

  @Override
  public void setLevel(@Nullable Level next) {
    Call call = Call.active();
    if (call != null && !Objects.equals(next, level) && (levelWasRead || Call.inStep() != null)) {
      loggers.levels.change(call);
    }
    level = next;
  }

  @Override
  public boolean isLoggable(Level asked) {
    for (ProtocolLogger at = this; at != null; at = at.parent) {
      Level set = at.getLevel();
      if (set != null) {
        return asked.intValue() >= set.intValue() && set.intValue() != Level.OFF.intValue();
      }
    }
    return asked.intValue() >= Level.INFO.intValue();
  }

  @Override
  public synchronized Handler[] getHandlers() {
    Call call = Call.inStep();
    if (call != null) {
      loggers.handlers.read(call);
    }
    return handlers.values().toArray(Handler[]::new);
  }

  @Override
  public void addHandler(Handler handler) {
    changeHandlers(() -> handlers.put(handler.getClass(), handler));
  }

  @Override
  public void removeHandler(@Nullable Handler handler) {
    changeHandlers(
        () -> handlers.keySet().removeIf(type -> handler != null && type == handler.getClass()));
  }

  void reset() {
    changeHandlers(handlers::clear);
    setLevel(parent == null ? Level.INFO : null);
  }

  @Override
  public void log(LogRecord entry) {
    Call call = Call.current();
    if (loggers.unsafeCallback != null) {
      throw call.refuseHere(loggers.unsafeCallback);
    }
    // A search logs millions of records that nobody sees. Only a parameter's toString could matter.
    if (call.printed != null || entry.getParameters() != null) {
      String line = entry.getLevel().getName() + ": " + FORMATTER.formatMessage(entry);
      Throwable thrown = entry.getThrown();
      if (call.printed != null) {
        call.printed.writeBytes(
            (line + (thrown == null ? "" : " (" + thrown.getClass().getName() + ")") + "\n")
                .getBytes(StandardCharsets.UTF_8));
      }
    }
  }

  private synchronized void changeHandlers(Runnable change) {
    Call call = Call.inStep();
    if (call != null) {
      loggers.handlers.change(call);
    }
    change.run();
  }
}
