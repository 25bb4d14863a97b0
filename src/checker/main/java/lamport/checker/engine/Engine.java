package lamport.checker.engine;

import java.util.Locale;

/** The engine that explored a scope. */
public enum Engine {
  EMBEDDED,
  JPF,
  RANDOM;

  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT);
  }
}
