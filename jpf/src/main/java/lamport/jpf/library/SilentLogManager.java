package lamport.jpf.library;

import java.util.HashMap;
import java.util.Map;
import java.util.logging.Level;

/** Replaces {@code LogManager}, which reads files and starts a thread. */
public final class SilentLogManager {
  private static final SilentLogManager INSTANCE = new SilentLogManager();

  private final Map<String, SilentLogger> named = new HashMap<>();

  private SilentLogManager() {
    SilentLogger root = new SilentLogger("", null);
    root.setLevel(Level.INFO);
    root.addHandler(new SilentHandler());
    named.put("", root);
  }

  public static SilentLogManager getLogManager() {
    return INSTANCE;
  }

  public SilentLogger getLogger(String name) {
    SilentLogger logger = named.get(name);
    if (logger == null) {
      String parent = name.substring(0, Math.max(0, name.lastIndexOf('.')));
      logger = new SilentLogger(name, getLogger(parent));
      named.put(name, logger);
    }
    return logger;
  }

  public void reset() {
    named.forEach((name, logger) -> logger.reset(name.isEmpty() ? Level.INFO : null));
  }
}
