package lamport.checker.guard;

import java.io.PrintWriter;
import java.io.StringWriter;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.ZonedDateTime;
import java.util.IllegalFormatException;
import java.util.logging.LogRecord;
import java.util.logging.SimpleFormatter;

/**
 * A {@link SimpleFormatter} whose format comes from one protocol. The JDK's own reads it from a
 * system property, which would stay set for every protocol that is checked later.
 */
final class LogFormat extends SimpleFormatter {
  static final String PROPERTY = "java.util.logging.SimpleFormatter.format";

  private final String format;

  private LogFormat(String format) {
    this.format = format;
  }

  /** As in the JDK, a format that is not valid is ignored. */
  static SimpleFormatter of(String format) {
    try {
      String unused = format.formatted(ZonedDateTime.now(ZoneOffset.UTC), "", "", "", "", "");
      return new LogFormat(format);
    } catch (IllegalFormatException e) {
      return new SimpleFormatter();
    }
  }

  @Override
  public String format(LogRecord entry) {
    StringWriter trace = new StringWriter();
    Throwable thrown = entry.getThrown();
    if (thrown != null) {
      thrown.printStackTrace(new PrintWriter(trace.append(System.lineSeparator())));
    }
    return format.formatted(
        entry.getInstant().atZone(ZoneId.systemDefault()),
        entry.getSourceClassName() + " " + entry.getSourceMethodName(),
        String.valueOf(entry.getLoggerName()),
        entry.getLevel().getLocalizedName(),
        formatMessage(entry),
        trace.toString());
  }
}
