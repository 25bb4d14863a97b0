package lamport.prover;

import java.util.function.LongSupplier;

/** What is left of the time limit. */
public record Deadline(LongSupplier millisLeft) {
  public static final Deadline NONE = new Deadline(() -> Integer.MAX_VALUE);

  public static Deadline after(double seconds) {
    long start = System.nanoTime();
    return new Deadline(() -> (long) (seconds * 1e3 - (System.nanoTime() - start) / 1e6));
  }

  /** At least 1, since both provers take less for no limit at all. */
  public int timeout() {
    return (int) Math.max(1, Math.min(Integer.MAX_VALUE, millisLeft.getAsLong()));
  }

  public boolean hasPassed() {
    return millisLeft.getAsLong() <= 0;
  }
}
