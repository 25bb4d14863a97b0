package lamport.jpf.library;

import java.io.OutputStream;
import java.util.logging.Filter;
import java.util.logging.Formatter;
import java.util.logging.Level;

/** Replaces the JDK's log handlers. A protocol may not read their settings, so none is kept. */
public class SilentHandler {
  public SilentHandler() {}

  public SilentHandler(OutputStream out, Formatter formatter) {}

  public void setLevel(Level level) {}

  public void setFormatter(Formatter formatter) {}

  public void setFilter(Filter filter) {}

  public void setEncoding(String encoding) {}

  protected void setOutputStream(OutputStream out) {}

  public void flush() {}

  public void close() {}
}
