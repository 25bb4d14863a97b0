package lamport.lab.sync;

import java.util.Locale;

/** Who decides what the theorem leaves open: rates, delays, and when in each period to send. */
public enum Drift {
  RANDOM,
  ADVERSARIAL;

  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT);
  }
}
