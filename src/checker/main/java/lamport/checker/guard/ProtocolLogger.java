package lamport.checker.guard;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.logging.Filter;
import java.util.logging.Handler;
import java.util.logging.Level;
import java.util.logging.LogRecord;
import java.util.logging.Logger;
import java.util.logging.SimpleFormatter;
import lamport.checker.heap.Summarized;
import org.checkerframework.checker.nullness.qual.Nullable;

/**
 * The logger that a protocol gets. The checker constructs each process thousands of times, and a
 * constructor may add a handler each time. So that these do not pile up, a new handler replaces
 * those of the same class that an earlier call added.
 */
final class ProtocolLogger extends Logger implements Summarized {
  /**
   * A handler, and the call that added it. The call is null for a static initializer, whose
   * handlers are never replaced.
   */
  private record Attached(Handler handler, @Nullable Call call, int sequence) {
    boolean isReplacedBy(Attached later) {
      return call != null
          && handler.getClass() == later.handler.getClass()
          && !(call.equals(later.call) && sequence == later.sequence);
    }
  }

  private final Loggers loggers;
  private final @Nullable ProtocolLogger parent;
  private volatile List<Attached> attached = List.of();
  private volatile @Nullable Level level;
  private volatile boolean levelWasRead;

  ProtocolLogger(Loggers loggers, @Nullable String name, @Nullable ProtocolLogger parent) {
    super(name, null);
    this.loggers = loggers;
    this.parent = parent;
  }

  static ProtocolLogger root(Loggers loggers, Level level, Handler handler) {
    ProtocolLogger root = new ProtocolLogger(loggers, "", null);
    root.level = level;
    root.attached = List.of(new Attached(handler, null, 0));
    return root;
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
  public Handler[] getHandlers() {
    Call call = Call.inStep();
    if (call != null) {
      loggers.handlers.read(call);
    }
    return attached.stream().map(Attached::handler).toArray(Handler[]::new);
  }

  @Override
  public synchronized void addHandler(Handler handler) {
    Call call = Call.current();
    Attached added =
        new Attached(
            Objects.requireNonNull(handler), call.initializers > 0 ? null : call, call.sequence);
    List<Attached> next = new ArrayList<>(attached);
    next.removeIf(earlier -> earlier.isReplacedBy(added));
    next.add(added);
    attach(next);
  }

  @Override
  @SuppressWarnings("ReferenceEquality") // A protocol's equals may be missing or wrong.
  public synchronized void removeHandler(@Nullable Handler handler) {
    attach(attached.stream().filter(one -> one.handler != handler).toList());
  }

  synchronized void reset(@Nullable Level initial) {
    attach(List.of());
    setLevel(initial);
  }

  @Override
  public void log(LogRecord entry) {
    Call call = Call.current();
    // A search logs millions of records that nobody sees. They are skipped, unless publishing them
    // could run the protocol's code: a callback, or a parameter's toString.
    boolean matters = call.printed != null || loggers.hasCallbacks || entry.getParameters() != null;
    try {
      Filter filter = getFilter();
      if (matters && (filter == null || filter.isLoggable(entry))) {
        publish(entry);
      }
    } catch (RuntimeException | AssertionError e) {
      // This is a refusal and not a violation, because whether a handler runs at all depends on
      // settings that are not part of the state.
      throw call.refuseHere(
          "a log handler or filter throws " + e.getClass().getName() + ". Mend it.");
    }
  }

  private void publish(LogRecord entry) {
    for (ProtocolLogger at = this; at != null; at = at.getUseParentHandlers() ? at.parent : null) {
      for (Attached one : at.attached) {
        applyFormat(one.handler);
        one.handler.publish(entry);
        one.handler.flush(); // Otherwise the text would appear under a later step.
      }
    }
  }

  private void applyFormat(Handler handler) {
    SimpleFormatter format = loggers.format;
    if (format != null
        && handler.getFormatter() instanceof SimpleFormatter own
        && own.getClass() == SimpleFormatter.class) {
      handler.setFormatter(format);
    }
  }

  private void attach(List<Attached> next) {
    Call call = Call.inStep();
    if (call != null) {
      loggers.handlers.change(call);
    }
    attached = next;
  }
}
