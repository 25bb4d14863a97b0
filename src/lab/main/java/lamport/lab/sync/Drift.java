package lamport.lab.sync;

import java.util.Locale;

/** How the clocks' rates, the messages' delays and the times of sending are chosen. */
public enum Drift {
  RANDOM,
  ADVERSARIAL;

  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT);
  }
}
