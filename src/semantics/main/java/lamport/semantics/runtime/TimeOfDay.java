package lamport.semantics.runtime;

import java.time.Clock;
import java.time.Instant;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.util.Calendar;
import java.util.Objects;
import java.util.function.LongSupplier;
import java.util.function.Supplier;
import org.checkerframework.checker.nullness.qual.Nullable;

/**
 * The time of day as a protocol sees it. The loader sends the protocol's calls for the time here,
 * so that the checker chooses each reading.
 */
public final class TimeOfDay {
  /** The first reading, in milliseconds since 1970. It is round, and as large as a real one. */
  public static final long START = 2_000_000_000_000L;

  private static final long NANOS_IN_A_MILLI = 1_000_000;

  /** Real values of {@code nanoTime} are seldom 0, so code may use 0 for "never". */
  private static final long FIRST_NANO_TIME = 1_000_000_000;

  private static final ThreadLocal<@Nullable LongSupplier> SOURCE = new ThreadLocal<>();

  private TimeOfDay() {}

  /** Runs code on this thread, and takes the readings that it asks for from a source. */
  public static <T> T from(LongSupplier source, Supplier<T> code) {
    LongSupplier outer = SOURCE.get();
    SOURCE.set(source);
    try {
      return code.get();
    } finally {
      SOURCE.set(outer);
    }
  }

  public static long currentTimeMillis() {
    LongSupplier source = SOURCE.get();
    return source == null ? START : source.getAsLong();
  }

  public static long nanoTime() {
    return FIRST_NANO_TIME + (currentTimeMillis() - START) * NANOS_IN_A_MILLI;
  }

  public static Clock system(ZoneId zone) {
    return new ChosenClock(Objects.requireNonNull(zone));
  }

  public static Clock systemUTC() {
    return system(ZoneOffset.UTC);
  }

  public static Clock systemDefaultZone() {
    return system(ZoneId.systemDefault());
  }

  /** Replaces the real time in a new calendar. */
  public static void setToNow(Calendar calendar) {
    calendar.setTimeInMillis(currentTimeMillis());
  }

  private static final class ChosenClock extends Clock {
    private final ZoneId zone;

    ChosenClock(ZoneId zone) {
      this.zone = zone;
    }

    @Override
    public ZoneId getZone() {
      return zone;
    }

    @Override
    public Clock withZone(ZoneId other) {
      return system(other);
    }

    @Override
    public Instant instant() {
      return Instant.ofEpochMilli(currentTimeMillis());
    }

    @Override
    public boolean equals(@Nullable Object other) {
      return other instanceof ChosenClock && zone.equals(((ChosenClock) other).zone);
    }

    @Override
    public int hashCode() {
      return zone.hashCode();
    }

    @Override
    public String toString() {
      return "SystemClock[" + zone + "]";
    }
  }
}
