package lamport.jpf.library;

import java.util.logging.Formatter;
import java.util.logging.LogRecord;

/** Stands for SimpleFormatter. A {@link SilentLogger} makes no record for it to format. */
public class SilentFormatter extends Formatter {
  @Override
  public String format(LogRecord entry) {
    return "";
  }
}
