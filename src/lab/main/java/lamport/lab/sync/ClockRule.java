package lamport.lab.sync;

import java.util.Locale;
import lamport.model.physical.NoLeastDelayClock;
import lamport.model.physical.NoMaxClock;
import lamport.model.physical.PhysicalClock;

/** How a clock is set when a message arrives: by the paper's rule IR2′, or by a faulty variant. */
public enum ClockRule {
  PAPER,
  NO_LEAST_DELAY,
  NO_MAX;

  PhysicalClock start(long reading) {
    return switch (this) {
      case PAPER -> new PhysicalClock(reading);
      case NO_LEAST_DELAY -> new NoLeastDelayClock(reading);
      case NO_MAX -> new NoMaxClock(reading);
    };
  }

  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT).replace('_', '-');
  }
}
