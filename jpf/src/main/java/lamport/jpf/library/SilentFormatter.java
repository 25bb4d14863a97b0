package lamport.jpf.library;

import java.util.logging.Formatter;
import java.util.logging.LogRecord;

/**
 * Replaces {@code SimpleFormatter}. It is never called, since a {@link SilentLogger} makes no
 * records.
 */
public class SilentFormatter extends Formatter {
  @Override
  public String format(LogRecord entry) {
    return "";
  }
}
